// Each service building sends its next walker when the last is home and rested.
#pragma once

#include <clash/plugin.hpp>

#include "common/roaming.hpp"
#include "footsteps.hpp"

namespace caesar3 {
using namespace clash;

CLASH_ENUM(Turning, tile, chance);

inline constexpr Field<Structure, int> busy_until_field{
    "busy_until", "The day on which its last walker ends his walk", {.range = not_negative}};

struct Dispatch {
  static constexpr int ticks_a_day = 50;
  static constexpr int ticks_a_step = 15;
  static constexpr int children_at_once = 4;

  Setup setup;
  Turning turning = setup.param("turning", Turning::tile, "What picks the way at a junction: its byte, or real chance");
  int rest = setup.param("rest", 3, {0, 200}, "Days between one walker's return and the next one's leaving");

  Rows<Structure> buildings{setup};
  Reads<field::random> random{setup};
  Reads<field::road> road{setup};
  Reads<field::cover> cover{setup};
  Reads<field::building> building_at{setup};
  Reads<field::type> type{setup};
  Reads<field::north> north{setup};
  Reads<field::size> size{setup};
  Reads<field::lane_along_x> lane_along_x{setup};
  Changes<field::next_direction> next_direction{setup};
  Owns<busy_until_field> busy_until{setup};
  Adds<Footstep> footsteps{setup};
  Owns<footstep::walker> walker_of{setup};
  Owns<footstep::square> square_of{setup};
  Owns<footstep::day> day_of{setup};
  Owns<footstep::sender> sender{setup};
  Luck<Structure> whims{setup, "whims"};

  // A cache, and the versions of the columns that it was made from.
  std::optional<Streets> surveyed = {};
  std::array<std::uint64_t, 7> surveyed_at = {};

  void step(const Turn& turn) {
    for (const Structure building : buildings) {
      const std::optional<Walker> walker = service_of(type[building]);
      if (!walker || !north[building] || turn.number() - rest <= busy_until[building]) continue;
      for (int i = 0; i < (walker == Walker::school_child ? children_at_once : 1); ++i)
        send(turn, building, *walker, i);
    }
  }

  void send(const Turn& turn, Structure building, Walker walker, int number) {
    Dice dice = whims(building, number);
    const Whim whim = turning == Turning::chance ? Whim{[&] { return dice.below(256); }} : Whim{};
    const Building described = describe(turn.grid(), building);
    const std::optional<Walk> walk = plan_walk(streets(turn.grid()), described, walker, whim);
    if (!walk) return;
    next_direction[building] = static_cast<Heading>(following(described.next_direction) / 2);

    int steps = 0;
    for (const Route& route : {walk->outbound, walk->random, walk->home.value_or(Route{})})
      for (const Tile tile : route) {
        const Footstep footstep = footsteps.add();
        walker_of[footstep] = walker;
        square_of[footstep] = turn.grid().at(tile.x, tile.y);
        day_of[footstep] = turn.number() + ++steps * ticks_a_step / (ticks_a_day * habits(walker).speed);
        sender[footstep] = building;
        busy_until[building] = std::max(busy_until[building], day_of[footstep]);
      }
  }

  Building describe(const Grid& grid, Structure building) const {
    if (!north[building]) return {};
    return {.type = type[building],
            .north = {grid.x(north[building]), grid.y(north[building])},
            .size = size[building],
            .next_direction = 2 * static_cast<int>(next_direction[building]),
            .lane_along_x = lane_along_x[building]};
  }

  const Streets& streets(const Grid& grid) {
    const std::array versions{random.version(), road.version(),  cover.version(),       building_at.version(),
                              type.version(),   north.version(), lane_along_x.version()};
    if (!surveyed || versions != surveyed_at) surveyed.emplace(survey(grid));
    surveyed_at = versions;
    return *surveyed;
  }

  City survey(const Grid& grid) const {
    City city{grid.width, grid.height};
    for (const Structure building : buildings) city.buildings.push_back(describe(grid, building));
    for (const Square square : random.rows()) {
      const int made = (road[square] ? terrain::road : 0) | (building_at[square] ? terrain::building : 0);
      city.cells[square.index] = {random[square], bit_of[cover[square]] | made, building_at[square].index + 1};
    }
    return city;
  }
};

} // namespace caesar3
