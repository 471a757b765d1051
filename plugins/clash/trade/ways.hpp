// What it costs a merchant to go from one square to the next.
#pragma once

#include "common/transport.hpp"

namespace trade {
using namespace clash;

struct Ways {
  Setup setup;
  Setup tuning = setup.group("ways");
  double road_gain = tuning.param("road_gain", 0.5, {0, 5}, "Speed that each grade of road adds");
  double river_cost =
      tuning.param("river_cost", 0.5, {0.05, 10}, "Cost of a link on a small river; half on the largest");
  double sea_cost = tuning.param("sea_cost", 0.3, {0.05, 10}, "Cost of a link at sea");
  double doubling = tuning.param("tech_doubling", 60.0, {20, 1000}, "Levels of transport that halve every cost");
  clash_family::TransportSkill sailing{
      setup, "sea_travel", tuning.param("sailing_level", 10.0, {0, 200}, "Level of transport that opens the sea")};
  Reads<square::terrain> terrain{setup};
  Reads<square::move_cost> move_cost{setup};
  Reads<square::roads> roads{setup};
  Reads<square::rivers> rivers{setup};
  Reads<civ::tech> tech{setup};

  double cost(Square from, Square to, Direction direction, bool sails) const {
    if (terrain[to] == Terrain::ocean) return sails ? sea_cost : unbounded;
    const double overland = move_cost[to] / (1 + road_gain * std::max(0, roads[from][direction]));
    const int river = rivers[from][direction];
    return river > 0 ? std::min(overland, river_cost * 2 / (1 + river)) : overland;
  }

  double speed(Civ civ) const { return clash_family::gain_from(tech[civ][Tech::transport], doubling); }
};

} // namespace trade
