#include "cli/command.hpp"
#include "console/console.hpp"
#include "session/save_path.hpp"

namespace clashlab::cli {
namespace {

Status deity(const Arguments& arguments) {
  const std::string start = arguments.text("SAVE");
  const bool is_save = start.ends_with(".save") || Archive::looks_like_one(start) ||
                       (fs::is_directory(start) && fs::exists(save_path(start)));
  const auto open = [&](const SessionOptions& options) {
    return open_session(is_save ? "" : start, is_save ? start : "", settings_of(arguments), options);
  };
  return run_console(open, session_options(arguments), arguments.has("--json"));
}

} // namespace

Command deity_command() {
  return {"deity",
          "Examine, edit and step a game at a console, or by commands on standard input",
          {"deity result/final.save", "deity clash --seed 7", "deity clash < commands.txt"},
          {{"SAVE", "", "A save, or a scenario to begin", Option::Count::required},
           options::seed,
           options::turns,
           options::set,
           options::threads,
           {"--json", "", "Answer each command with one line of JSON", Option::Count::flag}},
          deity};
}

} // namespace clashlab::cli
