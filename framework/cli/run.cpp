#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "cli/result_folder.hpp"
#include "cli/summary.hpp"
#include "session/play.hpp"

namespace clashlab::cli {
namespace {

std::string run_json(Session& session, const std::vector<double>& values) {
  Json metrics = Json::object();
  for (std::size_t at = 0; at < values.size(); ++at) metrics.set(session.scenario().metrics[at].name, values[at]);
  Json seconds = Json::object();
  for (const auto& slot : session.game().slots()) seconds.set(slot->config.name, slot->seconds);
  return Json::object({{"turn", session.turn()},
                       {"seed", session.game().seed()},
                       {"hash", hex(session.world().hash())},
                       {"metrics", metrics},
                       {"seconds", seconds},
                       {"check_seconds", session.game().check_seconds}})
      .pretty();
}

std::string run_text(Session& session, const HistorySummary& summary, const std::vector<double>& values) {
  std::vector<Names> lines;
  for (std::size_t at = 0; at < values.size(); ++at)
    lines.push_back({session.scenario().metrics[at].name, rounded(values[at], 4)});
  lines.push_back({"hash", hex(session.world().hash())});
  return fmt::format("{}: seed {}, turn {}\n{}\n{}", printable(session.scenario().name), session.game().seed(),
                     session.turn(), summary.text(session), aligned(lines));
}

Status report_expectations(const Session& session) {
  Status status = Status::done;
  int open = 0;
  for (const Session::Outcome& outcome : session.outcomes()) {
    open += outcome.state == Session::Outcome::State::open ? 1 : 0;
    if (outcome.state != Session::Outcome::State::failed) continue;
    complain(outcome.message);
    status = Status::check_failed;
  }
  if (open > 0)
    complain(fmt::format(
        "{} of the expectations could not be judged, as the game ended before the scenario's own last turn", open));
  return status;
}

/// Ctrl-C ends the game after the turn at hand.
void play_with_progress(Session& session, Recording recording, HistorySummary& summary, const Interrupt& interrupt) {
  Recorder record{session, std::move(recording)};
  Progress progress{"turn", session.turn(), session.scenario().turns};
  const int first = session.turn();
  play(session, {.to_turn = session.scenario().turns,
                 .until = [&] { return static_cast<bool>(interrupt); },
                 .observe =
                     [&](bool last) {
                       record(last);
                       if (session.turn() > first) progress.show(session.turn());
                       summary.look(session.world());
                     }});
}

Status run(const Arguments& arguments) {
  if (!arguments.has("SCENARIO") && !arguments.has("--from"))
    throw bad_input("run needs a SCENARIO, such as clash, or --from SAVE");
  const fs::path out = arguments.text("--out");
  SessionOptions options = session_options(arguments);
  options.keep_log = arguments.has("--out");
  const Interrupt interrupt;
  HistorySummary summary;
  const std::unique_ptr<Session> session =
      open_session(arguments.text("SCENARIO"), arguments.text("--from"), settings_of(arguments), options, &summary);
  if (session->turn() > session->scenario().turns)
    throw bad_input("the save is at turn {}, past turn {}; give a later one with --turns", session->turn(),
                    session->scenario().turns);
  session->metrics(); // now, so that a faulty one shows before turn 1
  std::optional<ResultFolder> folder;
  if (arguments.has("--out")) {
    claim_folder(out, arguments.has("--overwrite"));
    folder.emplace(out, *session);
  }
  play_with_progress(*session, folder ? folder->recording() : Recording{}, summary, interrupt);
  const std::vector<double> metrics = session->metrics();
  if (folder) folder->finish();
  if (!interrupt) session->finish();
  if (folder) session->write_scenario(out / "scenario.yaml", "files");
  if (interrupt) {
    const std::string resume =
        fmt::format("; go on with: clashlab run --from {} --out DIR", shell_word((out / "final.save").string()));
    throw Error{Status::interrupted, fmt::format("Interrupted at turn {}{}", session->turn(), folder ? resume : "")};
  }
  say(arguments.has("--json") ? run_json(*session, metrics) : run_text(*session, summary, metrics));
  return report_expectations(*session);
}

} // namespace

Command run_command() {
  return {"run",
          "Play a scenario, and print its history in brief",
          {"run clash --turns 500", "run clash --set research=basic.research --set ruler.aggression@Rome=0.9",
           "run my.yaml --seed 7 --out result", "run clash --from result/final.save --turns 800 --json"},
          {{"SCENARIO", "", options::scenario.help + "; optional with --from"},
           options::seed,
           options::turns,
           options::set,
           options::threads,
           {"--from", "SAVE", "Go on from a save, with whatever the scenario and flags say anew"},
           {"--out", "DIR", "Write the metrics, the events, a save and a report here"},
           options::overwrite,
           options::json},
          run};
}

} // namespace clashlab::cli
