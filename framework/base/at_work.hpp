// Whose native code a thread is running, so that a crash can be laid at its door.
#pragma once

#include <string_view>
#include <unistd.h>
#include <utility>

namespace clashlab {

/// Lives on the stack for the length of a call. A signal handler may read it.
class AtWork {
public:
  static constexpr int constructing = -1;
  /// How the report of a crash begins.
  static constexpr std::string_view report_start = "model ";
  /// The file descriptor that the report goes to.
  static inline int report_to = STDERR_FILENO;

  AtWork(std::string_view slot_name, std::string_view model_name, int turn_number)
      : slot{slot_name}, model{model_name}, turn{turn_number}, outer_{std::exchange(innermost, this)} {}
  AtWork(const AtWork&) = delete;
  ~AtWork() { innermost = outer_; }

  /// On this thread; null if it is in no model.
  static const AtWork* now() { return innermost; }

  const std::string_view slot;
  const std::string_view model;
  const int turn;

private:
  static inline thread_local const AtWork* innermost = nullptr;
  const AtWork* outer_; // a model that looks ahead has others called
};

} // namespace clashlab
