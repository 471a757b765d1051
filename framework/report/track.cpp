#include "report/track.hpp"

#include <utility>

#include "report/frames.hpp"

namespace clashlab::report {
namespace {

constexpr int longest_stride = 1 << 29;

/// As base64, with its quotes, its turn and their commas.
std::size_t written_size(std::string_view packed) { return (4 * packed.size() + 2) / 3 + 15; }

} // namespace

void Track::add(int turn, const std::vector<float>& values, bool exact) {
  const std::string planes = planes_of(values, exact);
  if (const std::uint64_t hash = hash_of(planes); std::exchange(last_hash_, hash) == hash) return;
  if (!frames_.empty() && frames_.back().turn == turn) {
    bytes_ -= written_size(frames_.back().packed);
    frames_.pop_back();
  }
  bytes_ += written_size(frames_.emplace_back(Frame{turn, deflated(planes)}).packed);
  while (bytes_ > budget_ && thin()) {
  }
}

bool Track::thin() {
  if (frames_.size() <= 2) {
    // The first and the last are over budget by themselves, so let the next come less often.
    if (bytes_ > budget_) stride_ = std::min(2 * stride_, longest_stride);
    return false;
  }
  stride_ = std::min(2 * stride_, longest_stride);
  const auto due_turn = [&](const Frame& frame) {
    return stride_ == longest_stride ? 0 : (std::int64_t{frame.turn} + stride_ - 1) / stride_;
  };
  std::vector<Frame> kept;
  bytes_ = 0;
  // Each turn that is still due keeps the frame that stood then.
  for (std::size_t at = 0; at < frames_.size(); ++at) {
    if (at > 0 && at + 1 < frames_.size() && due_turn(frames_[at]) == due_turn(frames_[at + 1])) continue;
    bytes_ += written_size(frames_[at].packed);
    kept.push_back({frames_[at].turn, std::move(frames_[at].packed)});
  }
  frames_ = std::move(kept);
  return true;
}

Json Track::add_to(Json object) const {
  Json turns = Json::array();
  Json frames = Json::array();
  for (const Frame& frame : frames_) {
    turns.add(frame.turn);
    frames.add(base64(frame.packed));
  }
  return object.set("every", stride_).set("turns", turns).set("frames", frames);
}

} // namespace clashlab::report
