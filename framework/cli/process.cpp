#include "cli/process.hpp"

#include <csignal>

#include "base/shared_object.hpp"
#include "base/threads.hpp"
#include "cli/crashes.hpp"

namespace clashlab::cli {

void set_up_process() {
  report_crashes();
  std::signal(SIGXFSZ, SIG_IGN);     // a limit on file size should be an error like a full disk
  constexpr int most_threads = 1024; // or --threads would give no more than there are cores
  Threads::allow_in_process(most_threads);
  static const std::terminate_handler usual = std::set_terminate([] {
    const fs::path* library = SharedObject::being_loaded();
    if (library == nullptr) return usual();
    std::fprintf(stderr, "%s threw an exception while it was being loaded\n", library->c_str());
    std::_Exit(static_cast<int>(Status::bad_input));
  });
}

} // namespace clashlab::cli
