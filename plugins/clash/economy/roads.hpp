// A province spends its transport bundles on the road along its busiest trade route, or else to the capital.
#pragma once

#include <vector>

#include "common/transport.hpp"
#include "fields.hpp"

namespace economy {

struct Roads {
  struct Link {
    Square from;
    Square to;
    Direction direction = {};
  };

  Setup setup;
  Setup tuning = setup.group("roads");
  double cost =
      tuning.param("road_cost", 5.0, {0.1, 1000}, "Bundles for one grade of one link, per move that it costs");
  int period = tuning.param("road_period", 8, {1, 100}, "Turns between a province's spells of road building");
  int longest = tuning.param("longest_road", 12, {0, 100}, "Links that a province builds out from its seat");
  clash_family::TransportSkill paving{
      setup, "paved_roads", tuning.param("paving_level", 25.0, {0, 200}, "Level of transport for roads of grade 3")};
  Rows<Province> provinces{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::move_cost> move_cost{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::merchants> merchants{setup};
  Reads<civ::capital> capital{setup};
  Reads<merchant::source> source{setup};
  Reads<merchant::cargo> cargo{setup};
  Tracked<Owns<square::roads>> roads{setup};
  Owns<road_works_field> road_works{setup};
  std::vector<Link> way = {};

  void step(const Turn& turn) {
    for (const Province province : provinces) {
      if ((turn.number() + provinces.id(province)) % period != 0 || road_works[province] <= 0) continue;
      plan(turn.grid(), province, seat[destination(province)]);
      build(province);
    }
  }

private:
  Province destination(Province province) const {
    Merchant busiest;
    for (const Merchant merchant : merchants[province])
      if (cargo[merchant] > cargo[busiest]) busiest = merchant;
    return busiest ? source[busiest] : capital[civ_of[province]];
  }

  /// The way ends at the sea or at another civ's land.
  void plan(const Grid& grid, Province province, Square goal) {
    way.clear();
    for (Square at = seat[province]; at && goal && at != goal && std::ssize(way) < longest;) {
      const Link link = next_link(grid, at, goal, civ_of[province]);
      if (!link.to) return;
      way.push_back(link);
      if (grade(link) < 0) set_grade(link, 0);
      at = link.to;
    }
  }

  /// Of the links that lead nearer: an existing road, else the easiest ground, else the straightest.
  Link next_link(const Grid& grid, Square at, Square goal, Civ civ) const {
    const Offset left = grid.offset(at, goal);
    const Per<Direction, Square> around = grid.around(at);
    Link best;
    std::tuple<bool, double, double> least{true, unbounded, 0};
    for (const Direction direction : grid.directions()) {
      const Offset rest = grid.between(grid.toward(direction), left);
      const Square to = around[direction];
      if (grid.steps(rest) >= grid.steps(left)) continue;
      const auto [east, south] = grid.line(rest);
      if (terrain[to] == Terrain::ocean || (province_of[to] && civ_of[province_of[to]] != civ)) continue;
      const std::tuple effort{roads.read(at)[direction] < 0, move_cost[to], east * east + south * south};
      if (effort >= least) continue;
      least = effort;
      best = {at, to, direction};
    }
    return best;
  }

  /// The whole way reaches one grade before any of it gets the next.
  void build(Province province) const {
    const int top = paving.known_to(civ_of[province]) ? 3 : 2;
    for (int next = 1; next <= top; ++next)
      for (const Link& link : way) {
        if (grade(link) >= next) continue;
        const double price = cost * move_cost[link.to];
        if (road_works[province] < price) return;
        road_works[province] -= price;
        set_grade(link, next);
      }
    road_works[province] = 0; // with nothing to build, it all went on upkeep
  }

  int grade(const Link& link) const { return roads.read(link.from)[link.direction]; }
  void set_grade(const Link& link, int to) const {
    roads[link.from][link.direction] = roads[link.to][opposite(link.direction)] = to;
  }
};

} // namespace economy
