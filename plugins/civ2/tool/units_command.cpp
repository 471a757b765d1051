#include "commands.hpp"

namespace civ2 {
namespace {

constexpr clash::Per<Version, std::string_view> version_titles{
    {"Classic", "Fantastic Worlds or Multiplayer Gold Edition", "Test of Time", "Test of Time Patch Project"}};

Json described(const Rules& rules, const UnitType& unit) {
  const int points = std::max(0, unit.stored.movement);
  return Json::object({{"index", unit.row},
                       {"line", unit.line},
                       {"name", unit.name},
                       {"domain", clash::Per<Domain, int>{{0, 2, 1}}[unit.domain]},
                       {"movement_as_typed", unit.typed.movement},
                       {"hit_points_as_typed", unit.typed.hit_points},
                       {"moves", Json::decimal(static_cast<double>(points) / rules.steps.square)},
                       {"moves_exact", as_moves(points, rules.steps.square)},
                       {"movement_stored", unit.stored.movement},
                       {"hit_points", std::max(0, unit.stored.hit_points)},
                       {"hit_points_stored", unit.stored.hit_points},
                       {"attack", unit.stored.attack},
                       {"defense", unit.stored.defense},
                       {"firepower", unit.stored.firepower},
                       {"cost", unit.cost},
                       {"shields", shield_cost(rules, unit)},
                       {"ignored", unit.row >= rules.unit_slots}});
}

std::string_view remark(const Rules& rules, const UnitType& unit) {
  if (unit.row >= rules.unit_slots) return "  ignored by the game";
  if (unit.stored.hit_points <= 0) return "  no hit points";
  return unit.stored.movement <= 0 && unit.typed.movement != 0 ? "  cannot move" : "";
}

void print_units(const Rules& rules) {
  fmt::print("{}: {} movement points a square, {} advances, {} terrains\n\n", version_titles[rules.version],
             rules.steps.square, rules.advances.size(), rules.terrains.size());
  std::size_t width = 4;
  for (const UnitType& unit : rules.units) width = std::clamp<std::size_t>(unit.name.size(), width, 40);
  const auto print_row = [&](const auto& row, std::string_view name, const auto&... cells) {
    fmt::print("{:>3}  {:<{}}", row, name, width);
    fmt::print("  {:<6} {:>6} {:>6} {:>6} {:>10} {:>7} {:>7} {:>9} {:>7}{}\n", cells...);
  };
  print_row("row", "name", "domain", "typed", "moves", "typed", "hit points", "attack", "defense", "firepower",
            "shields", "");
  for (const UnitType& unit : rules.units)
    print_row(unit.row, unit.name, name_of(unit.domain), fmt::format("{}.", unit.typed.movement),
              as_moves(std::max(0, unit.stored.movement), rules.steps.square),
              fmt::format("{}h", unit.typed.hit_points), std::max(0, unit.stored.hit_points), unit.stored.attack,
              unit.stored.defense, unit.stored.firepower, shield_cost(rules, unit), remark(rules, unit));
}

} // namespace

int units_command(const Rules& rules, bool json) {
  if (!json) {
    print_units(rules);
    return done;
  }
  Json units = Json::array();
  for (const UnitType& unit : rules.units) units.add(described(rules, unit));
  print_json(Json::object({{"version", clash::name_of(rules.version)},
                           {"road_multiplier", rules.cosmic.front()},
                           {"points_per_square", rules.steps.square},
                           {"cosmic_lines", rules.cosmic.size()},
                           {"advance_lines", rules.advance_lines},
                           {"advances_read", rules.advances.size()},
                           {"base_terrains", rules.terrains.size()},
                           {"units", units}}));
  return done;
}

} // namespace civ2
