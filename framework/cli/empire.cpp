#include <csignal>
#include <unistd.h>

#include "cli/command.hpp"
#include "console/piped_lines.hpp"
#include "dialin/limits.hpp"
#include "dialin/lines.hpp"
#include "dialin/server.hpp"

namespace clashlab::cli {
namespace {

constexpr int usual_empire_port = 6665;

/// Never from a flag, which other users of the machine can read.
std::string ask_host_password(const std::string& which) {
  static PipedLines piped;
  std::string typed;
  if (isatty(STDIN_FILENO) != 0) {
    const auto ask = [](const std::string& question) -> std::string {
      const char* answer = getpass(question.c_str());
      return answer != nullptr ? answer : "";
    };
    typed = ask(fmt::format("Choose {}: ", which));
    if (typed != ask("The same again: ")) throw bad_input("the two differ");
  } else if (const std::optional<std::string> line = piped.next()) {
    typed = *line;
  } else {
    throw bad_input("{} is missing: run this at a terminal, or give the Deity's password and then the creation "
                    "password as two lines on standard input",
                    which);
  }
  if (typed.size() > dialin::longest_line)
    throw bad_input("{} is over the limit of {} bytes", which, dialin::longest_line);
  // As it will be when it is typed over the line.
  dialin::LineReader reader;
  reader.feed(typed + "\n");
  return reader.lines.empty() ? "" : reader.lines.front().text;
}

std::string recipe_of(const Arguments& arguments) {
  Names words;
  for (const char* flag : {"--scenario", "--from", "--seed", "--set", "--people", "--every"})
    for (const std::string& value : arguments.all(flag)) words.push_back(fmt::format("{} {}", flag, shell_word(value)));
  return joined(words, " ");
}

Status host_empire(const Arguments& arguments) {
  if (arguments.text("ACTION") != "host")
    throw bad_input("empire has no action '{}'; write: clashlab empire host DIR", arguments.text("ACTION"));
  const std::string address = arguments.has("--listen") ? arguments.text("--listen") : "127.0.0.1";
  std::signal(SIGPIPE, SIG_IGN); // the game goes on if nobody reads its log
  SessionOptions session = session_options(arguments);
  session.keep_log = true;
  session.colour = false;
  session.print = [](const std::string& text) { complain(trimmed(text)); };
  const auto open = [&](const SessionOptions& given) {
    const bool is_named = arguments.has("--scenario") || arguments.has("--from");
    return open_session(is_named ? arguments.text("--scenario") : "empire", arguments.text("--from"),
                        settings_of(arguments), given);
  };
  const auto ready = [&](int port, bool on_loopback) {
    say(fmt::format("{} {}\n", address, port));
    if (arguments.has("--listen"))
      complain(
          fmt::format("warning: the line is not encrypted{}. Players can come through ssh; see docs/empire-host.md",
                      on_loopback ? "" : ", so whoever is on the way can read passwords and orders"));
    complain(fmt::format("Players, and the Deity, dial in with: nc {} {}\nCtrl-C ends it; the same command carries on.",
                         address == "0.0.0.0" || address == "::" ? "THIS-MACHINE" : address, port));
  };
  dialin::run_host({arguments.text("DIR"), address, arguments.whole("--port", usual_empire_port, 0, 65'535), session,
                    open, recipe_of(arguments),
                    arguments.has("--people") ? std::optional{arguments.whole("--people", 0, 0)} : std::nullopt,
                    arguments.has("--every") ? at_place(std::string{"--every"},
                                                        [&] { return dialin::seconds_in(arguments.text("--every")); })
                                             : 0,
                    arguments.has("--new-passwords"), ask_host_password, ready});
  return Status::done;
}

} // namespace

Command empire_command() {
  return {"empire",
          "Host a game of Empire that people dial in to, with nc or telnet",
          {"empire host game --people 2 --every 10m", "empire host game --scenario mine.yaml --port 7000"},
          {{"ACTION", "", "host", Option::Count::required},
           {"DIR", "", "The game's folder. If it has a game, that goes on", Option::Count::required},
           {"--port", "N", "6665 by default; 0 takes a free one"},
           {"--listen", "ADDRESS", "An address of this machine, in place of 127.0.0.1. The line is not encrypted"},
           {"--scenario", "SCENARIO", "For a new game: any that extends empire"},
           {"--from", "SAVE", "For a new game: begin where this one stands"},
           {"--people", "N",
            "For a new game: N countries wait for people, and the ruler plays the rest; by default all wait"},
           {"--every", "TIME", "For a new game: a turn every 90s, 15m or 12h; by default when the Deity says"},
           options::seed,
           options::set,
           {"--new-passwords", "", "Ask again for the Deity's password and the creation password", Option::Count::flag},
           options::threads},
          host_empire};
}

} // namespace clashlab::cli
