#include "commands.hpp"
#include "common/codes.hpp"
#include "solve.hpp"

namespace civ2 {
namespace {

/// By name in any case, or by row, since names can repeat.
const UnitType& unit_called(const Rules& rules, const std::string& name) {
  const auto units = std::span{rules.units}.first(std::min<std::size_t>(rules.unit_slots, rules.units.size()));
  std::vector<int> rows;
  std::vector<std::string_view> names;
  for (const UnitType& unit : units) {
    if (name == std::to_string(unit.row)) return unit;
    if (in_capitals(unit.name) == in_capitals(trimmed(name, blanks))) rows.push_back(unit.row);
    names.push_back(unit.name);
  }
  if (rows.size() == 1) return units[rows.front()];
  if (rows.empty())
    throw std::invalid_argument{fmt::format("no unit is called '{}'{}", name, clash::suggestion(name, names))};
  throw std::invalid_argument{
      fmt::format("rows {} are each called '{}'; give the row in place of the name", joined(rows, " and "), name)};
}

/// By the file's name for it, its code, or its standard name.
int terrain_called(const Rules& rules, const std::string& name) {
  std::vector<std::string_view> names;
  names.reserve(rules.terrains.size());
  for (const TerrainType& terrain : rules.terrains) names.push_back(terrain.name);
  const std::string wanted = in_capitals(name);
  for (int row = 0; row < std::ssize(names); ++row)
    if (in_capitals(names[row]) == wanted || in_capitals(terrain_codes[row]) == wanted) return row;
  for (const clash::Terrain terrain : clash::every<clash::Terrain>)
    if (in_capitals(name_of(terrain)) == wanted) return terrain_row[terrain];
  throw std::invalid_argument{fmt::format("no terrain is called '{}'{}", name, clash::suggestion(name, names))};
}

Fighter fighter_of(const Rules& rules, const FighterOptions& options) {
  const UnitType& type = unit_called(rules, options.unit);
  const int full = std::max(0, type.stored.hit_points);
  if (options.hit_points > full)
    throw std::invalid_argument{
        fmt::format("{} has at most {} hit points, not {}", type.name, full, *options.hit_points)};
  return {&type, options.hit_points.value_or(full), options.veteran};
}

int points_in(const std::string& text, int per_square) {
  const auto moves = fraction_in(text);
  if (moves && moves->above > 0 && moves->is_whole_times(per_square)) return moves->times(per_square);
  throw std::invalid_argument{
      fmt::format("--moves-left must be a multiple of {} above 0, not '{}'", as_moves(1, per_square), text)};
}

Situation situation_of(const Rules& rules, const OddsOptions& options, const Fighter& attacker,
                       const Fighter& defender) {
  Situation at = options.situation;
  at.city = at.city || at.walls || at.coastal_fortress || at.sam || at.sdi;
  if (options.terrain)
    at.terrain = terrain_called(rules, *options.terrain);
  else if (defender.type->domain == Domain::sea && !at.city)
    at.terrain = terrain_row[clash::Terrain::ocean];
  // A unit with less than one move always attacks tired.
  const int fresh = allowance(*attacker.type, attacker.hit_points, rules.steps.square);
  if (options.moves_left)
    at.points_left = points_in(*options.moves_left, rules.steps.square);
  else if (fresh > 0)
    at.points_left = fresh;
  return at;
}

Json side_json(const Fighter& fighter, const Side& side) {
  return Json::object({{"name", fighter.type->name},
                       {"strength", side.strength},
                       {"hit_points", side.hit_points},
                       {"firepower", side.firepower}});
}

void print_side(std::string_view part, const Fighter& fighter, const Side& side) {
  fmt::print("{}: {}{}, strength {}, hit points {}, firepower {}\n", part, fighter.veteran ? "veteran " : "",
             fighter.type->name, side.strength, side.hit_points, side.firepower);
}

} // namespace

int odds_command(const Rules& rules, const OddsOptions& options, bool json) {
  const Fighter attacker = fighter_of(rules, options.attacker);
  const Fighter defender = fighter_of(rules, options.defender);
  const Situation at = situation_of(rules, options, attacker, defender);
  const Duel duel = duel_of(rules, attacker, defender, at);
  const double chance = options.simplified && !duel.foregone ? hit_chance(duel) : win_chance(duel);
  if (json) {
    print_json(Json::object({{"attacker_wins", Json::decimal(chance)},
                             {"hit_chance", duel.foregone ? Json{} : Json::decimal(hit_chance(duel))},
                             {"terrain", rules.terrains[at.terrain].name},
                             {"attacker", side_json(attacker, duel.attacker)},
                             {"defender", side_json(defender, duel.defender)}}));
    return done;
  }
  fmt::print("{} beats {} on {} with chance {:.6f} ({:.1f}%)\n", attacker.type->name, defender.type->name,
             rules.terrains[at.terrain].name, chance, 100 * chance);
  print_side("attacker", attacker, duel.attacker);
  print_side("defender", defender, duel.defender);
  if (duel.foregone)
    fmt::print("no round is fought\n");
  else
    fmt::print("the attacker hits in a round with chance {:.6f}\n", hit_chance(duel));
  return done;
}

} // namespace civ2
