#include "base/interrupt.hpp"
#include "base/json.hpp"
#include "cli/command.hpp"
#include "cli/progress.hpp"
#include "cli/result_folder.hpp"
#include "cli/scoreboard.hpp"
#include "cli/summary.hpp"
#include "lab/running/earlier_result.hpp"
#include "lab/running/game_maker.hpp"
#include "session/play.hpp"
#include "session/save_path.hpp"

namespace clashlab::cli {
namespace {

std::string run_json(Session& session, const std::vector<double>& values, const wiring::LooseEnds& ends) {
  Json metrics = Json::object();
  for (std::size_t at = 0; at < values.size(); ++at) metrics.set(session.scenario().metrics[at].name, values[at]);
  Json seconds = Json::object();
  for (const auto& slot : session.game().slots()) seconds.set(slot->config.name, slot->seconds);
  Json result = Json::object({{"turn", session.turn()},
                              {"seed", session.game().seed()},
                              {"hash", hex(session.world().hash())},
                              {"metrics", metrics},
                              {"seconds", seconds},
                              {"check_seconds", session.game().check_seconds}});
  Scoreboard{session}.add_to(result);
  return result.set("warnings", wiring::warnings_json(ends)).pretty();
}

std::string run_text(Session& session, const HistorySummary& summary, const std::vector<double>& values) {
  std::vector<Names> lines;
  for (std::size_t at = 0; at < values.size(); ++at)
    lines.push_back({session.scenario().metrics[at].name, rounded(values[at], 4)});
  lines.push_back({"hash", hex(session.world().hash())});
  return fmt::format("{}: seed {}, turn {}\n{}\n{}{}", printable(session.scenario().name), session.game().seed(),
                     session.turn(), summary.text(session), Scoreboard{session}.text(), aligned(lines));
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

std::unique_ptr<Session> open_game(const Arguments& arguments, Observer& observer) {
  if (!arguments.has("SCENARIO") && !arguments.has("--from"))
    throw bad_input("run needs a SCENARIO, such as clash, or --from SAVE{}",
                    arguments.has("--try") ? "; put it before --try, which takes all the words after it" : "");
  SessionOptions options = session_options(arguments);
  options.keep_log = arguments.has("--out");
  const auto rewind = arguments.has("--rewind") ? std::optional{arguments.whole("--rewind", 0, 0)} : std::nullopt;
  std::unique_ptr<Session> session = open_session(arguments.text("SCENARIO"), arguments.text("--from"),
                                                  settings_of(arguments), options, &observer, rewind);
  if (session->turn() > session->scenario().turns)
    throw bad_input("the save is at turn {}, past turn {}; give a later one with --turns", session->turn(),
                    session->scenario().turns);
  for (const std::string& text : arguments.all("--try"))
    lab::try_commands(*session, {text, Place::named("--try " + text)});
  session->metrics(); // now, so that a faulty one shows before turn 1
  return session;
}

/// A game that has been played is kept, even if an expectation at its end cannot be computed.
void finish_game(Session& session, std::optional<ResultFolder>& folder, bool cut_short) {
  if (folder) folder->draft_game();
  std::exception_ptr failure;
  try {
    if (!cut_short) session.finish();
  } catch (const Error&) {
    failure = std::current_exception();
  }
  if (folder) folder->commit();
  if (failure) std::rethrow_exception(failure);
}

Status run(const Arguments& arguments) {
  const fs::path out = arguments.text("--out");
  const Interrupt interrupt;
  HistorySummary summary;
  std::optional<OutputFolder> output; // first, as the script may save there at turn 0
  if (arguments.has("--out"))
    lab::replace_earlier_result(output.emplace(out), arguments.has("--overwrite"), {arguments.text("SCENARIO")});
  const std::unique_ptr<Session> session = open_game(arguments, summary);
  const wiring::LooseEnds ends = wiring::loose_ends(*session);
  warn_of(ends);
  std::optional<ResultFolder> folder;
  if (output) folder.emplace(*output, *session);
  play_with_progress(*session, folder ? folder->recording() : Recording{}, summary, interrupt);
  const std::vector<double> metrics = session->metrics();
  finish_game(*session, folder, static_cast<bool>(interrupt));
  if (interrupt) {
    const std::string resume =
        fmt::format("; go on with: clashlab run --from {} --out DIR", shell_word((out / final_save).string()));
    throw Error{Status::interrupted, fmt::format("Interrupted at turn {}{}", session->turn(), folder ? resume : "")};
  }
  say(arguments.has("--json") ? run_json(*session, metrics, ends) : run_text(*session, summary, metrics));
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
           options::rewind,
           {"--try", "COMMAND...", "Give these console commands first", Option::Count::many},
           {"--out", "DIR", "Write the metrics, the events, a save and a report here"},
           options::overwrite,
           options::json},
          run};
}

} // namespace clashlab::cli
