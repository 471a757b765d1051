#include "cli/contests.hpp"
#include "report/tournament_report.hpp"

namespace clashlab::cli {
namespace {

constexpr int usual_tournament_seeds = 30;
constexpr std::size_t most_tournament_players = 100;

Status tournament(const Arguments& arguments) {
  if (!arguments.has("--player")) throw bad_input("tournament needs --player, as --player ./miser.lua");
  const int seeds = arguments.whole("--seeds", usual_tournament_seeds, 1, lab::Tournament::most_games);
  std::vector<lab::Player> players;
  for (const std::string& text : arguments.all("--player")) players.push_back({text});
  if (players.size() > most_tournament_players)
    throw bad_input("a tournament takes at most {} players", most_tournament_players);
  const lab::Arena arena = arena_for(arguments, players);
  warn_of(arena.loose_ends);
  const int games = lab::games_of_tournament(arena, static_cast<int>(players.size()), seeds);
  lab::JobLog log = log_for("tournament", arena, arguments);
  lab::Referee referee{arena, log};
  lab::Tournament played;
  with_progress(log, games, [&] { played = lab::play_tournament(referee, players, seeds); });
  if (log.output() != nullptr) report::write_tournament(*log.output(), played, referee);
  log.commit();
  say(arguments.has("--json") ? report::tournament_json(played, referee).pretty()
                              : notes_text(referee) + report::tournament_text(played));
  return referee.failures() > 0 ? Status::model_failed : Status::done;
}

} // namespace

Command tournament_command() {
  return {"tournament",
          "Find how often players win, against the rulers and each other, with the seats rotated",
          {"tournament clash --player ./miser.lua --player '{levers: {tax: 0.2}}' --seeds 20 --out cup"},
          contest_options(
              {{"--player", "P...", "A Lua file, a model's id, or a map as under `players`", Option::Count::many},
               {"--seeds", "N", "Play every seat on this many seeds; 30 by default"}}),
          tournament};
}

} // namespace clashlab::cli
