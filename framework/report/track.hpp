// One field through time, within a budget of bytes. A field that seldom changes keeps every change;
// one that always does keeps every second, fourth or eighth turn, as its budget allows.
#pragma once

#include <cstdint>

#include "base/json.hpp"
#include "report/frames.hpp"

namespace clashlab::report {

class Track {
public:
  explicit Track(std::size_t budget) : budget_{budget} {}

  bool is_due(int turn) const { return frames_.empty() || turn % stride_ == 0; }
  /// Unless `exact`, the values keep about three digits, which packs far better.
  void add(int turn, std::vector<float> values, bool exact);
  /// After the last turn. Until then many frames lie unpacked, at a guessed size, since half will be thinned away.
  void finish();
  /// Keeps half as many turns. False if only the first and the last are left.
  bool thin();

  /// No less than its turns and frames take as JSON.
  std::size_t bytes() const { return bytes_; }
  /// How much of its budget it has used.
  double fullness() const { return static_cast<double>(bytes_) / static_cast<double>(budget_); }
  /// Sets "every", "turns" and "frames"; a frame is base64 of its deflated planes.
  Json add_to(Json object) const;

private:
  struct Frame {
    int turn;
    std::string planes; // until it is packed
    std::string packed;
    std::size_t written_size;
  };

  void pack(Frame& frame);
  void count_bytes();
  void fit_budget();

  std::size_t budget_;
  std::size_t bytes_ = 0;
  std::size_t unpacked_bytes_ = 0;
  double packs_to_ = 1;         // as the latest frame did
  std::size_t sample_size_ = 0; // of that frame
  int guesses_in_a_row_ = 0;
  Search search_ = Search::runs;
  std::int64_t packed_count_ = 0; // of those that might have patterns
  std::int64_t next_trial_ = 1;   // of the other search
  int stride_ = 1;
  std::uint64_t last_hash_ = 0;
  std::vector<Frame> frames_;
};

} // namespace clashlab::report
