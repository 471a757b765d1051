// clashlab-civ2: answers a scenario designer's questions from a rules.txt.
#include <cstring>
#include <filesystem>
#include <fstream>

#include <CLI/CLI.hpp>

#include "commands.hpp"
#include "common/reader.hpp"

namespace civ2 {
namespace {

constexpr const char* examples = R"(Examples:
  clashlab civ2 units rules.txt --json
  clashlab civ2 lint rules.txt --ignore unreachable
  clashlab civ2 solve --moves 4/3 --road-multiplier 3
  clashlab civ2 solve --hit-points 22
  clashlab civ2 solve --costs 5,10,25
  clashlab civ2 odds rules.txt Legion Phalanx --fortified

Exit status: 0 done; 1 lint found a problem, or there is no solution; 2 bad input.)";

/// Stops a little past the reader's limit, so that a huge file is refused at once.
std::string bytes_of(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw std::invalid_argument{path + " is a folder, not a rules.txt"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw std::invalid_argument{fmt::format("cannot read {}: {}", path, std::strerror(errno))};
  std::string bytes(most_bytes + 1, '\0');
  bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

/// For an answer that a damaged row would make wrong, and an unknown code would not.
Rules usable_rules(const std::string& path) {
  Rules rules = read_rules(bytes_of(path));
  refuse(rules, Check::short_row);
  for (const Finding& finding : rules.findings)
    if (finding.check == Check::unknown_code)
      fmt::print(stderr, "{}:{}: warning: {}\n", path, finding.line, finding.text);
  return rules;
}

void add_solve_options(CLI::App& solve, SolveOptions& options) {
  const CLI::Range positive{1, 1'000'000};
  auto* moves = solve.add_option("--moves", options.moves, "Squares a turn, as 4/3, '1 1/3' or 1.2");
  solve.add_option("--road-multiplier", options.road_multiplier, "The first line of @COSMIC")
      ->check(CLI::Range(1, 10))
      ->capture_default_str()
      ->needs(moves);
  auto* hit_points =
      solve.add_option("--hit-points", options.hit_points, "Hit points, in ones")->check(positive)->excludes(moves);
  solve.add_option("--costs", options.costs, "Costs in shields, as 5,10,25")
      ->delimiter(',')
      ->check(positive)
      ->excludes(moves, hit_points);
}

void add_odds_options(CLI::App& odds, OddsOptions& options) {
  for (const auto& [part, fighter] : {std::pair{"attacker", &options.attacker}, {"defender", &options.defender}}) {
    odds.add_option(in_capitals(part), fighter->unit, "A unit's name, or its row from 0")->required();
    odds.add_flag(fmt::format("--{}-veteran", part), fighter->veteran, fmt::format("The {} is a veteran", part));
    odds.add_option(fmt::format("--{}-hit-points", part), fighter->hit_points, "What it has left, if damaged")
        ->check(CLI::Range(1, 2550));
  }
  Situation& at = options.situation;
  odds.add_option("--moves-left", options.moves_left, "The attacker's, as 2/3");
  odds.add_flag("--paradrop", at.paradrop, "The attacker has just dropped");
  odds.add_option("--terrain", options.terrain, "The defender's, by name or code; else grassland, or ocean for a ship");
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
  CLI::App app{"Answers a Civilization II scenario designer's questions from a rules.txt.", "clashlab civ2"};
  app.footer(examples)->require_subcommand(0, 1);
  std::string file;
  bool json = false;
  const auto command = [&](const char* name, const char* summary, bool reads_file = true) {
    CLI::App* added = app.add_subcommand(name, summary);
    if (reads_file) added->add_option("FILE", file, "A rules.txt of any version")->required();
    added->add_flag("--json", json, "Print one JSON document");
    return added;
  };
  std::vector<std::string> ignored;
  SolveOptions wanted;
  OddsOptions battle;
  const CLI::App* units = command("units", "List the units: what was typed, and what the game will use");
  CLI::App* lint = command("lint", "Find overflows, unknown codes, missing rows, cycles and unreachable advances");
  lint->add_option("--ignore", ignored, "Checks to leave out, as named in brackets")
      ->delimiter(',')
      ->allow_extra_args(false);
  CLI::App* solve = command("solve", "Find what to type for a movement, hit points or a set of costs", false);
  add_solve_options(*solve, wanted);
  CLI::App* odds = command("odds", "Give the exact chance that one unit beats another");
  add_odds_options(*odds, battle);

  try {
    app.parse(argc, argv);
    if (*units) return units_command(usable_rules(file), json);
    if (*lint) return lint_command(file, read_rules(bytes_of(file)), ignored, json);
    if (*solve) return solve_command(wanted, json);
    if (*odds) return odds_command(usable_rules(file), battle, json);
    fmt::print(stderr, "{}", app.help());
  } catch (const CLI::ParseError& error) {
    if (app.exit(error) == 0) return done;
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
