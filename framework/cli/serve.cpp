#include <fcntl.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "serve/server.hpp"

namespace clashlab::cli {
namespace {

/// If there is no browser to open, the address is on the terminal anyway.
void open_in_browser(const std::string& address) {
  if (fork() != 0) return;
  setsid();
  const int nowhere = open("/dev/null", O_RDWR);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nowhere, stream);
  closefrom(STDERR_FILENO + 1);
  execlp("xdg-open", "xdg-open", address.c_str(), nullptr);
  _exit(0);
}

Status serve_workbench(const Arguments& arguments) {
  if (!arguments.has("SCENARIO") && !settings_of(arguments).empty())
    throw bad_input("--set, --seed and --turns need a scenario or a save, as: serve clash --seed 7");
  const auto ready = [&](const std::string& address) {
    say(address + "\n");
    complain("The workbench is at that address. Ctrl-C ends it, and saves what is unsaved.");
    if (!arguments.has("--no-open")) open_in_browser(address);
  };
  serve::run_server({arguments.text("SCENARIO"), settings_of(arguments), arguments.whole("--port", 0, 0, 65'535),
                     [&] { return session_options(arguments); }, ready});
  return Status::done;
}

} // namespace

Command serve_command() {
  return {"serve",
          "Open the workbench in a browser: watch a game, turn its dials, and ask it questions",
          {"serve", "serve clash --seed 7", "serve result/final.save --port 8080 --no-open"},
          {{"SCENARIO", "", "A scenario or a save; without one, the page offers those that there are"},
           {"--port", "N", "The port on 127.0.0.1; by default, or with 0, a free one"},
           {"--no-open", "", "Only print the address", Option::Count::flag},
           options::seed,
           options::turns,
           options::set,
           options::threads},
          serve_workbench};
}

} // namespace clashlab::cli
