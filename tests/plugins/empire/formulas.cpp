// The formulas against worked examples, and against the figures in Empire's manuals of 1990.
#include "board.hpp"
#include "empire/common/aviation.hpp"
#include "empire/common/costs.hpp"
#include "empire/common/invasion.hpp"
#include "empire/common/naval.hpp"
#include "empire/common/pressure.hpp"
#include "empire/plague/sickness.hpp"

namespace {
using namespace empire;

template <class Group> Group usual() {
  Group group{};
  for (const Rule& rule : group.rules()) *rule.value = rule.usual;
  return group;
}

TEST_CASE("the technology factor runs from a quarter to about one") {
  for (const auto& [level, factor] :
       {std::pair{0, 25}, {10, 29}, {50, 42}, {100, 53}, {200, 66}, {1000, 90}, {65535, 101}})
    CHECK(technology_factor(level) == factor);
}

TEST_CASE("pressure falls off with distance from each centre") {
  const Grid grid{32, 32, Wrap::xy};
  const Sky sky{{0, 0, 16, 16, 10}, {0, 0, 80, 80, -12}, 1};
  CHECK(sky.pressure_at(grid, grid.at(20, 20)) == -11);
  CHECK(sky.pressure_at(grid, grid.at(23, 20)) == -8);
  CHECK(sky.pressure_at(grid, grid.at(26, 20)) == -4);
  CHECK(sky.pressure_at(grid, grid.at(12, 12)) == 0);
  CHECK(sky.pressure_at(grid, grid.at(4, 4)) == 9);
  const auto climate = usual<Climate>();
  for (const auto& [pressure, weather] : {std::pair{-1, Weather::fair},
                                          {-2, Weather::storm},
                                          {-5, Weather::storm},
                                          {-6, Weather::monsoon},
                                          {-8, Weather::monsoon},
                                          {-9, Weather::hurricane}})
    CHECK(climate.weather(pressure) == weather);
}

TEST_CASE("the centres wander within their bounds, and change at the stated odds") {
  const Grid grid{32, 16, Wrap::xy};
  const auto climate = usual<Climate>();
  Sky sky{{0, 0, 0, 0, 10}, {0, 0, 5, 5, -10}, 7};
  const int steps = 20000;
  int turns = 0, swells = 0, strays = 0;
  for (int step = 0; step < steps; ++step) {
    const Centre before = sky.low;
    sky.pass(1, grid, climate);
    turns += sky.low.row_speed != before.row_speed;
    swells += sky.low.pressure != before.pressure;
    strays += sky.low.row != (before.row + before.row_speed + 64) % 64 || std::abs(sky.low.row_speed) > 4 ||
              sky.low.pressure < -15 || sky.low.pressure > -5 || sky.high.pressure < 5 || sky.high.pressure > 15;
  }
  CHECK(strays == 0);
  // One step in 9, or in 11, is stopped by a bound.
  CHECK_THAT(turns, WithinRel(steps / 10.0 * 8 / 9, 0.1));
  CHECK_THAT(swells, WithinRel(steps / 5.0 * 10 / 11, 0.1));
}

TEST_CASE("plague factor and death rate") {
  CHECK(Hygiene{254, 50, 100, 0, 60, 20}.plague_factor(100) == 138);
  CHECK(Hygiene{107, 0, 100, 0, 66, 34}.plague_factor(100) == 42);
  CHECK(Hygiene{254, 50, 100, 0, 100, 127}.death_rate(227) == 49);
  CHECK(Hygiene{254, 50, 100, 0, 60, 20}.death_rate(227) == 100);
}

TEST_CASE("the cost of a step over land") {
  using enum Commodity;
  const auto costs = usual<Mobilities>();
  CHECK(costs.load(civilians, 23, Designation::capital) == 5);
  CHECK(costs.step(5, true, Designation::wilderness, 0, Weather::storm) == 212);
  const auto straight = [&](Commodity what, int amount, Designation onto) {
    return costs.step(costs.load(what, amount, Designation::capital), false, onto, 100, Weather::fair) / 10;
  };
  for (const Commodity what : {civilians, military, ore}) CHECK(straight(what, 5, Designation::harbor) == 1);
  CHECK(straight(shells, 5, Designation::harbor) == 2);
  CHECK(straight(guns, 1, Designation::harbor) == 2);
  CHECK(straight(planes, 1, Designation::harbor) == 4);
  CHECK(straight(bars, 1, Designation::harbor) == 10);
  CHECK(straight(bars, 100, Designation::highway) == 0);
  CHECK(costs.load(bars, 4, Designation::bank) == 20);
  CHECK(costs.load(shells, 50, Designation::warehouse) == 2);
}

TEST_CASE("the manual's mobility for an attacking soldier") {
  const double manual[4][4]{
      {.125, .208, .291, 21.3}, {.167, .250, .333, 21.3}, {.208, .291, .375, 21.4}, {10.7, 10.8, 10.9, 31.9}};
  const auto costs = usual<Mobilities>();
  for (int from = 0; from < 4; ++from)
    for (int to = 0; to < 4; ++to) CHECK(costs.attack.values[from].values[to] / 1000.0 == Approx(manual[from][to]));
}

TEST_CASE("advantages count by efficiency") {
  const auto fighting = usual<Fighting>();
  for (const auto& [efficiency, weight] : {std::pair{33, 1}, {34, 2}, {67, 3}, {100, 4}})
    CHECK(soldier_weight(fighting.attacked.fortress, efficiency) == weight);
  for (const int advantage : {fighting.attacked.capital, fighting.attacked.bank, fighting.from_fortress})
    CHECK(soldier_weight(advantage, 100) == 2);
}

TEST_CASE("the cost of sailing, and the manual's table of ships") {
  using enum ShipType;
  const auto naval = usual<Naval>();
  for (const auto& [type, early, late] :
       {std::tuple{ptBoat, 76, 62}, {destroyer, 109, 89}, {battleship, 153, 125}, {freighter, 192, 156}}) {
    CHECK(naval.step(type, 0, false, Weather::fair) == early);
    CHECK(naval.step(type, 100, false, Weather::fair) == late);
  }
  const Per<ShipType, int> ratings{{50, 25, 25, 35, 20, 20, 30, 25}};
  const Per<ShipType, int> views{{4, 3, 6, 4, 3, 3, 3, 4}};
  for (const ShipType type : every<ShipType>) {
    CHECK(24000 / naval.speed[type] == ratings[type]);
    CHECK(naval.lookout_range[type] / 10 == views[type]);
  }
}

TEST_CASE("fuel for a flight") {
  CHECK(usual<Aviation>().fuel_drawn(60, 5) == 32);
  CHECK(Aviation::step(2, false, Weather::fair) == 24);
  CHECK(Aviation::step(0, true, Weather::hurricane) == 43);
}

} // namespace
