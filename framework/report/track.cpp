#include "report/track.hpp"

#include <utility>

namespace clashlab::report {
namespace {

constexpr int longest_stride = 1 << 29;
constexpr int frames_between_packed = 8;
constexpr std::size_t most_budgets_unpacked = 16;
constexpr std::size_t least_bytes_with_patterns = 2000;

/// A field that follows the map's columns, say, has no runs, but repeats itself.
Search search_for(std::string_view planes) {
  const bool repeats = 3 * deflated(planes, Search::patterns).size() < 2 * deflated(planes, Search::runs).size();
  return repeats ? Search::patterns : Search::runs;
}

/// As base64, with its quotes, its turn and their commas.
std::size_t written_size(std::size_t packed) { return (4 * packed + 2) / 3 + 15; }

} // namespace

void Track::add(int turn, std::vector<float> values, bool exact) {
  if (!exact) coarsen(values);
  const std::uint64_t hash = hash_of({reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)});
  if (std::exchange(last_hash_, hash) == hash) return;
  if (!frames_.empty() && frames_.back().turn == turn) {
    frames_.pop_back();
    count_bytes();
  }
  std::string planes = planes_of(values);
  const std::size_t size = planes.size();
  const auto guess = static_cast<std::size_t>(packs_to_ * static_cast<double>(size));
  Frame& frame = frames_.emplace_back(Frame{turn, std::move(planes), {}, written_size(guess)});
  const bool will_last = frames_.size() == 1 || turn / stride_ % frames_between_packed == 0;
  const bool is_unlike_the_sample = size > 2 * sample_size_; // and thinning on a bad guess cannot be undone
  if (will_last || is_unlike_the_sample || ++guesses_in_a_row_ >= frames_between_packed ||
      unpacked_bytes_ + size > most_budgets_unpacked * budget_)
    pack(frame);
  bytes_ += frame.written_size;
  unpacked_bytes_ += frame.planes.size();
  fit_budget();
}

void Track::finish() {
  for (Frame& frame : frames_)
    if (frame.packed.empty()) pack(frame);
  count_bytes();
  if (frames_.size() > 2) fit_budget();
}

void Track::pack(Frame& frame) {
  const std::string planes = std::exchange(frame.planes, {});
  if (planes.size() >= least_bytes_with_patterns && ++packed_count_ == next_trial_) {
    next_trial_ *= 8;
    search_ = search_for(planes);
  }
  frame.packed = deflated(planes, search_);
  frame.written_size = written_size(frame.packed.size());
  packs_to_ = static_cast<double>(frame.packed.size()) / static_cast<double>(planes.size() + 1);
  sample_size_ = planes.size();
  guesses_in_a_row_ = 0;
}

void Track::count_bytes() {
  bytes_ = unpacked_bytes_ = 0;
  for (const Frame& frame : frames_) {
    bytes_ += frame.written_size;
    unpacked_bytes_ += frame.planes.size();
  }
}

void Track::fit_budget() {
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
  kept.reserve(frames_.size());
  // Each turn that is still due keeps the frame that stood then.
  for (std::size_t at = 0; at < frames_.size(); ++at) {
    if (at > 0 && at + 1 < frames_.size() && due_turn(frames_[at]) == due_turn(frames_[at + 1])) continue;
    kept.push_back(std::move(frames_[at]));
  }
  frames_ = std::move(kept);
  count_bytes();
  return true;
}

Json Track::add_to(Json object) const {
  Json turns = Json::array();
  Json frames = Json::array();
  for (const Frame& frame : frames_) {
    turns.add(frame.turn);
    frames.add(base64(frame.packed));
  }
  return object.set("every", stride_).set("turns", std::move(turns)).set("frames", std::move(frames));
}

} // namespace clashlab::report
