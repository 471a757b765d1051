// clashlab-civ2: answers a scenario designer's questions from a rules.txt.
#include "base/command_line.hpp"
#include "base/files.hpp"
#include "commands.hpp"
#include "common/reader.hpp"

namespace civ2 {
namespace {

using clashlab::CommandLine;

constexpr const char* examples = R"(Examples:
  clashlab civ2 units rules.txt --json
  clashlab civ2 lint rules.txt --ignore unreachable
  clashlab civ2 solve --moves 4/3 --road-multiplier 3
  clashlab civ2 solve --hit-points 22
  clashlab civ2 solve --costs 5,10,25
  clashlab civ2 odds rules.txt Legion Phalanx --fortified

Exit status: 0 done; 1 lint found a problem, or there is no solution; 2 bad input.)";

Rules rules_in(const std::string& path) { return read_rules(clashlab::read_file(path, most_bytes)); }

/// For an answer that a damaged row would make wrong, and an unknown code would not.
Rules usable_rules(const std::string& path) {
  Rules rules = rules_in(path);
  refuse(rules, Check::short_row);
  for (const Finding& finding : rules.findings)
    if (finding.check == Check::unknown_code)
      fmt::print(stderr, "{}:{}: warning: {}\n", path, finding.line, finding.text);
  return rules;
}

void add_solve_options(CommandLine& solve, SolveOptions& options) {
  constexpr int most = 1'000'000;
  const auto moves = solve.add_option("--moves", &options.moves, "Squares a turn, as 4/3, '1 1/3' or 1.2");
  solve.add_option("--road-multiplier", &options.road_multiplier, "The first line of @COSMIC")
      .within(1, 10)
      .show_default()
      .needs(moves);
  const auto hit_points =
      solve.add_option("--hit-points", &options.hit_points, "Hit points, in ones").within(1, most).excludes(moves);
  solve.add_option("--costs", &options.costs, "Costs in shields, as 5,10,25")
      .split_at_commas()
      .within(1, most)
      .excludes(moves)
      .excludes(hit_points);
}

void add_odds_options(CommandLine& odds, OddsOptions& options) {
  for (const auto& [part, fighter] : {std::pair{"attacker", &options.attacker}, {"defender", &options.defender}}) {
    odds.add_option(in_capitals(part), &fighter->unit, "A unit's name, or its row from 0").required();
    odds.add_flag(fmt::format("--{}-veteran", part), fighter->veteran, fmt::format("The {} is a veteran", part));
    odds.add_option(fmt::format("--{}-hit-points", part), &fighter->hit_points, "What it has left, if damaged")
        .within(1, 2550);
  }
  Situation& at = options.situation;
  odds.add_option("--moves-left", &options.moves_left, "The attacker's, as 2/3");
  odds.add_flag("--paradrop", at.paradrop, "The attacker has just dropped");
  odds.add_option("--terrain", &options.terrain,
                  "The defender's, by name or code; else grassland, or ocean for a ship");
  odds.add_flag("--river", at.river, "The defender's square has a river");
  odds.add_flag("--fortified", at.fortified, "The defender is fortified");
  odds.add_flag("--fortress", at.fortress, "The defender is in a fortress");
  odds.add_flag("--city", at.city, "The defender is in a city");
  odds.add_flag("--walls", at.walls, "In a city with walls, or the Great Wall");
  odds.add_flag("--coastal-fortress", at.coastal_fortress, "In a city with a coastal fortress");
  odds.add_flag("--sam", at.sam, "In a city with a SAM battery");
  odds.add_flag("--sdi", at.sdi, "In a city with SDI");
  odds.add_flag("--simplified", options.simplified, "The game's simplified combat: one round decides");
}

int run(int argc, char** argv) {
  CommandLine line{"clashlab civ2", "Answers a Civilization II scenario designer's questions from a rules.txt."};
  line.set_footer(examples);
  std::string file;
  bool json = false;
  const auto command = [&](const char* name, const char* summary, bool reads_file = true) {
    CommandLine added = line.add_command(name, summary);
    if (reads_file) added.add_option("FILE", &file, "A rules.txt of any version").required();
    added.add_flag("--json", json, "Print one JSON document");
    return added;
  };
  std::vector<std::string> ignored;
  SolveOptions wanted;
  OddsOptions battle;
  const CommandLine units = command("units", "List the units: what was typed, and what the game will use");
  CommandLine lint = command("lint", "Find overflows, unknown codes, missing rows, cycles and unreachable advances");
  lint.add_option("--ignore", &ignored, "Checks to leave out, as named in brackets")
      .split_at_commas()
      .one_word_at_a_time();
  CommandLine solve = command("solve", "Find what to type for a movement, hit points or a set of costs", false);
  add_solve_options(solve, wanted);
  CommandLine odds = command("odds", "Give the exact chance that one unit beats another");
  add_odds_options(odds, battle);

  if (const auto status = line.parse(argc, argv)) return *status;
  try {
    if (units.was_given()) return units_command(usable_rules(file), json);
    if (lint.was_given()) return lint_command(file, rules_in(file), ignored, json);
    if (solve.was_given()) return solve_command(wanted, json);
    if (odds.was_given()) return odds_command(usable_rules(file), battle, json);
    fmt::print(stderr, "{}", line.help());
  } catch (const NotRules& error) {
    fmt::print(stderr, "{}:{}: {}\n", file, error.line, error.what());
  }
  return bad_input;
}

} // namespace
} // namespace civ2

int main(int argc, char** argv) {
  try {
    return civ2::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "clashlab civ2: %s\n", error.what());
    return civ2::bad_input;
  }
}
