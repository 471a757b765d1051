// The two pressure centres. They draw on a sequence of their own, whose state is in the world, so
// that a weather station can run it ahead and forecast exactly.
#pragma once

#include "rules.hpp"

namespace empire {

/// Set by empire.weather.
struct Climate {
  int high_min, high_max, low_min, low_max;
  int storm, monsoon, hurricane;

  std::vector<Rule> rules() {
    const char* limits = "weather classes";
    return {{&high_min, "weather", "hiMin", 5, {0, 20}, "Floor of the high pressure"},
            {&high_max, "weather", "hiMax", 15, {0, 20}, "Ceiling of the high pressure"},
            {&low_min, "weather", "loMin", -15, {-20, 0}, "Floor of the low pressure"},
            {&low_max, "weather", "loMax", -5, {-20, 0}, "Ceiling of the low pressure"},
            {&storm, limits, "stormAt", -2, {-21, 0}, "Pressure at or below which there is a storm"},
            {&monsoon, limits, "monsoonAt", -6, {-21, 0}, "Pressure at or below which there is a monsoon"},
            {&hurricane, limits, "hurricaneAt", -9, {-21, 0}, "Pressure at or below which there is a hurricane"}};
  }

  Weather weather(int pressure) const {
    if (pressure <= hurricane) return Weather::hurricane;
    if (pressure <= monsoon) return Weather::monsoon;
    return pressure <= storm ? Weather::storm : Weather::fair;
  }
};

/// Positions and speeds are in quarter sectors.
struct Centre {
  int row_speed, column_speed, row, column, pressure;

  Square square(const Grid& grid) const { return grid.at(column / 4 % grid.width, row / 4 % grid.height); }
  /// Its share of the pressure at a sector, in tenths.
  int felt(const Grid& grid, int distance2) const { return 10 * grid.height * pressure / (distance2 + grid.height); }
};

class Sky {
public:
  static constexpr int fastest = 4;
  static constexpr int last_seed = 2'000'000'000;

  Centre high;
  Centre low;
  int seed;

  void pass(int half_hours, const Grid& grid, const Climate& climate) {
    for (int left = half_hours; left > 0; --left) {
      seed = seed % last_seed + 1;
      std::uint64_t chance = mixed(seed);
      for (Centre* centre : {&high, &low}) drift(*centre, grid, chance);
      high.pressure = between(high.pressure + nudge(chance, 5), climate.high_min, climate.high_max);
      low.pressure = between(low.pressure - nudge(chance, 5), climate.low_min, climate.low_max);
    }
  }

  int pressure(const Grid& grid, int from_high2, int from_low2) const {
    return (high.felt(grid, from_high2) + low.felt(grid, from_low2)) / 10;
  }

  int pressure_at(const Grid& grid, Square square) const {
    return pressure(grid, squared_distance(grid, high.square(grid), square),
                    squared_distance(grid, low.square(grid), square));
  }

private:
  /// The SplitMix64 finaliser.
  static std::uint64_t mixed(std::uint64_t bits) {
    bits *= 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// Once in `odds` a step up or down, else 0. Uses up a digit of `chance`.
  static int nudge(std::uint64_t& chance, std::uint64_t odds) {
    const std::uint64_t digit = chance % (2 * odds);
    chance /= 2 * odds;
    return digit < 2 ? 1 - 2 * static_cast<int>(digit) : 0;
  }

  /// The Deity may have crossed the bounds.
  static int between(int value, int one, int other) {
    return std::clamp(value, std::min(one, other), std::max(one, other));
  }

  static void drift(Centre& centre, const Grid& grid, std::uint64_t& chance) {
    centre.row = (centre.row + centre.row_speed + 4 * grid.height) % (4 * grid.height);
    centre.column = (centre.column + centre.column_speed + 4 * grid.width) % (4 * grid.width);
    for (int* speed : {&centre.row_speed, &centre.column_speed})
      *speed = std::clamp(*speed + nudge(chance, 10), -fastest, fastest);
  }
};

namespace sky {
using Value = Field<World, int>;
inline constexpr FieldOptions<int> speed{.unit = "quarter sectors a half hour", .range = {-Sky::fastest, Sky::fastest}};
inline constexpr FieldOptions<int> position{.unit = "quarter sectors", .range = {0, 65535}};

inline constexpr Value high_row_speed{"hiRowInc", "Speed of the high to the south", speed};
inline constexpr Value high_column_speed{"hiColInc", "Speed of the high to the east", speed};
inline constexpr Value low_row_speed{"loRowInc", "Speed of the low to the south", speed};
inline constexpr Value low_column_speed{"loColInc", "Speed of the low to the east", speed};
inline constexpr Value high_row{"hiRow", "Row of the high", position};
inline constexpr Value high_column{"hiCol", "Column of the high", position};
inline constexpr Value low_row{"loRow", "Row of the low", position};
inline constexpr Value low_column{"loCol", "Column of the low", position};
inline constexpr Value high_pressure{"hiPressure", "Strength of the high", {.range = {0, 20}}};
inline constexpr Value low_pressure{"loPressure", "Strength of the low", {.range = {-20, 0}}};
inline constexpr Value seed{
    "weatherSeed", "State of the weather's own chance; 0 before there is weather", {.range = {0, Sky::last_seed}}};
} // namespace sky

template <template <const auto&> class Bind> struct SkyColumns {
  Setup setup;
  Bind<sky::high_row_speed> high_row_speed{setup};
  Bind<sky::high_column_speed> high_column_speed{setup};
  Bind<sky::low_row_speed> low_row_speed{setup};
  Bind<sky::low_column_speed> low_column_speed{setup};
  Bind<sky::high_row> high_row{setup};
  Bind<sky::high_column> high_column{setup};
  Bind<sky::low_row> low_row{setup};
  Bind<sky::low_column> low_column{setup};
  Bind<sky::high_pressure> high_pressure{setup};
  Bind<sky::low_pressure> low_pressure{setup};
  Bind<sky::seed> seed{setup};

  Sky read() const {
    Sky now{};
    pair_up(now, [](const int& cell, int& member) { member = cell; });
    return now;
  }

  void write(Sky now) const {
    pair_up(now, [](int& cell, const int& member) { cell = member; });
  }

private:
  template <class Visit> void pair_up(Sky& now, const Visit& visit) const {
    visit(high_row_speed[the_world], now.high.row_speed);
    visit(high_column_speed[the_world], now.high.column_speed);
    visit(high_row[the_world], now.high.row);
    visit(high_column[the_world], now.high.column);
    visit(high_pressure[the_world], now.high.pressure);
    visit(low_row_speed[the_world], now.low.row_speed);
    visit(low_column_speed[the_world], now.low.column_speed);
    visit(low_row[the_world], now.low.row);
    visit(low_column[the_world], now.low.column);
    visit(low_pressure[the_world], now.low.pressure);
    visit(seed[the_world], now.seed);
  }
};

} // namespace empire
