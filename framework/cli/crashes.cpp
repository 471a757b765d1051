#include "cli/crashes.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstring>

#include <fmt/core.h>

#include "base/at_work.hpp"

namespace clashlab::cli {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
std::array<struct sigaction, fatal_signals.size()> former_actions;

/// It allocates nothing, since the heap may be what is broken.
void write_crash_report(const AtWork& work, int signal) {
  std::array<char, 1024> line{};
  char* end = line.data();
  const auto room = [&] { return static_cast<std::size_t>(&line.back() - end); };
  end = fmt::format_to_n(end, room(), "{}{} ({}) died of signal {} ({}) ", AtWork::report_start, work.slot, work.model,
                         signal, sigdescr_np(signal))
            .out;
  end = work.turn == AtWork::constructing ? fmt::format_to_n(end, room(), "while it was being constructed").out
                                          : fmt::format_to_n(end, room(), "in turn {}", work.turn).out;
  std::replace_if(
      line.data(), end, [](unsigned char sign) { return sign < ' '; }, '?');
  *end++ = '\n';
  [[maybe_unused]] const ssize_t written = write(AtWork::report_to, line.data(), end - line.data());
}

void on_fatal_signal(int signal, siginfo_t* info, void*) {
  static std::atomic_flag taken;
  while (taken.test_and_set()) pause(); // the pieces of a parallel loop crash together, and the first speaks for all
  if (const AtWork* work = AtWork::now()) write_crash_report(*work, signal);
  for (std::size_t at = 0; at < fatal_signals.size(); ++at) sigaction(fatal_signals[at], &former_actions[at], nullptr);
  // A faulting instruction is run again on return, but a signal that was sent must be sent again.
  if (info->si_code <= 0) raise(signal);
}

/// A model that recurses without end leaves no stack for the handler.
void set_spare_stack() {
  static std::array<char, 1 << 16> spare;
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return; // a sanitizer has its own
  stack = {spare.data(), 0, spare.size()};
  sigaltstack(&stack, nullptr);
}

} // namespace

void report_crashes() {
  set_spare_stack();
  struct sigaction action {};
  action.sa_sigaction = on_fatal_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigemptyset(&action.sa_mask);
  for (const int signal : fatal_signals) sigaddset(&action.sa_mask, signal);
  for (std::size_t at = 0; at < fatal_signals.size(); ++at) sigaction(fatal_signals[at], &action, &former_actions[at]);
}

} // namespace clashlab::cli
