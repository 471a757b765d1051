#include "cli/progress.hpp"

#include <cstdlib>
#include <unistd.h>

#include <fmt/core.h>

namespace clashlab::cli {

Progress::Progress(std::string unit, int done, int total)
    : unit_{std::move(unit)}, first_{done}, total_{total}, on_terminal_{isatty(STDERR_FILENO) != 0},
      as_lines_{std::getenv("CLASHLAB_PROGRESS") != nullptr} {}

void Progress::show(int done) {
  if ((!on_terminal_ && !as_lines_) || total_ <= 0 || Clock::now() < due_) return;
  constexpr int cells = 30;
  due_ = Clock::now() + std::chrono::milliseconds{100};
  if (as_lines_) return fmt::print(stderr, "progress {} {}\n", done, total_);
  const double spent = std::chrono::duration<double>(Clock::now() - start_).count();
  const auto left = static_cast<long>(done > first_ ? spent * (total_ - done) / (done - first_) : 0);
  const auto filled = static_cast<int>(std::min<std::int64_t>(std::int64_t{cells} * done / total_, cells));
  fmt::print(stderr, "\r\x1b[K[{:#<{}}{:.<{}}] {} {}/{}{}", "", filled, "", cells - filled, unit_, done, total_,
             done > first_ ? fmt::format(", {}:{:02} left", left / 60, left % 60) : "");
  drawn_ = true;
}

void Progress::clear() {
  if (drawn_) std::fputs("\r\x1b[K", stderr);
  drawn_ = false;
}

} // namespace clashlab::cli
