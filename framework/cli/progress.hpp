// A bar on standard error, if that is a terminal. With CLASHLAB_PROGRESS set, lines for a program to read.
#pragma once

#include <chrono>
#include <string>

namespace clashlab::cli {

class Progress {
public:
  /// `done` of the `total` were done before.
  Progress(std::string unit, int done, int total);
  Progress(const Progress&) = delete;
  ~Progress() { clear(); }

  void show(int done);
  void clear();

private:
  using Clock = std::chrono::steady_clock;

  std::string unit_;
  int first_;
  int total_;
  bool on_terminal_;
  bool as_lines_;
  bool drawn_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point due_ = start_;
};

} // namespace clashlab::cli
