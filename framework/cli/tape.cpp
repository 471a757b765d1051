#include "history/tape.hpp"
#include "cli/command.hpp"

namespace clashlab::cli {
namespace {

Status tape(const Arguments& arguments) {
  const fs::path path = arguments.text("--out");
  const auto claim = claim_file(path, arguments);
  SessionOptions options = session_options(arguments);
  options.print = nullptr;
  Session session{load_scenario(arguments.text("SCENARIO")), settings_of(arguments), options};
  const int calls = record_tape(session, arguments.text("--slot"), path);
  say(fmt::format("{}: {} calls of {} over {} turns, {:.1f} MB\n", path.string(), calls, arguments.text("--slot"),
                  session.turn(), static_cast<double>(fs::file_size(path)) / 1e6));
  return Status::done;
}

} // namespace

Command tape_command() {
  return {"tape",
          "Record what one slot sees and does in a game",
          {"tape clash --slot economy --turns 100 --out economy.tape"},
          {options::scenario,
           {"--slot", "SLOT", "The slot to record", Option::Count::required},
           {"--out", "FILE", "The tape", Option::Count::required},
           options::seed,
           options::turns,
           options::set,
           options::threads,
           options::overwrite},
          tape};
}

} // namespace clashlab::cli
