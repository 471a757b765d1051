// One high and one low wander over the world, and the weather of a sector follows from its distance to each.
#include <clash/plugin.hpp>

#include "common/fields.hpp"
#include "common/pressure.hpp"

namespace empire {
namespace {

constexpr Field<Square, int> pressure_field{"pressure", "The barometer; below 0 is foul", {.range = {-20, 20}}};

/// What the weather means to a stack that has farms in place of sectors.
struct Harvests {
  Setup setup;
  Per<Weather> loss{{0, setup.param("stormLoss", 0.05, zero_to_one, "Share of a square's harvest that a storm spoils"),
                     setup.param("monsoonLoss", 0.15, zero_to_one, "The same for a monsoon"),
                     setup.param("hurricaneLoss", 0.4, zero_to_one, "The same for a hurricane")}};
  Reads<sector::weather> weather{setup};
  Reads<province::squares> squares{setup};
  Contributes<province::harvest> harvest{setup};

  void spoil() const {
    for (const Province province : harvest.rows()) {
      double spoilt = 0;
      for (const Square square : squares[province]) spoilt += loss[weather[square]];
      harvest[province] = std::max(0.0, 1 - ratio(spoilt, static_cast<double>(squares[province].size())));
    }
  }
};

struct WeatherModel {
  Setup setup;
  Sets<Climate> climate{setup};
  Harvests harvests{setup.group("harvests")};
  SkyColumns<Owns> sky{setup};
  Reads<calendar::turn_length> turn_length{setup};
  Owns<pressure_field> pressure{setup};
  Owns<sector::weather> weather{setup};
  Luck<> first_sky{setup, "first sky"};
  Raises hurricane{setup, "hurricane"};

  void init(Turn& turn) const {
    climate.show();
    if (sky.read().seed == 0) sky.write(draw_sky(turn.grid()));
    chart(turn.grid(), sky.read());
  }

  void step(Turn& turn) const {
    climate.show();
    const Grid& grid = turn.grid();
    Sky now = sky.read();
    const bool was_blowing = blows(grid, now);
    now.pass(turn_length[the_world], grid, climate);
    sky.write(now);
    chart(grid, now);
    harvests.spoil();
    if (!was_blowing && blows(grid, now)) {
      const Square eye = now.low.square(grid);
      hurricane(
          {.square = eye, .text = sentence("The low deepens to a hurricane over ", grid.x(eye), ",", grid.y(eye))});
    }
  }

  bool blows(const Grid& grid, const Sky& now) const {
    return climate.weather(now.pressure_at(grid, now.low.square(grid))) == Weather::hurricane;
  }

  Sky draw_sky(const Grid& grid) const {
    Dice dice = first_sky();
    const auto draw_centre = [&](int sign) {
      Centre centre{};
      for (int* speed : {&centre.row_speed, &centre.column_speed})
        *speed = dice.below(2 * Sky::fastest + 1) - Sky::fastest;
      centre.row = dice.below(4 * grid.height);
      centre.column = dice.below(4 * grid.width);
      centre.pressure = sign * (5 + dice.below(6));
      return centre;
    };
    return {draw_centre(1), draw_centre(-1), 1 + dice.below(Sky::last_seed)}; // braces draw in order
  }

  void chart(const Grid& grid, const Sky& now) const {
    const Square high = now.high.square(grid);
    const Square low = now.low.square(grid);
    std::vector<std::pair<int, int>> across; // squared distances from each column to the high and the low
    across.reserve(grid.width);
    for (int x = 0; x < grid.width; ++x)
      across.emplace_back(squared_distance(grid, high, grid.at(x, grid.y(high))),
                          squared_distance(grid, low, grid.at(x, grid.y(low))));
    for (int y = 0; y < grid.height; ++y) {
      const int below_high = squared_distance(grid, high, grid.at(grid.x(high), y));
      const int below_low = squared_distance(grid, low, grid.at(grid.x(low), y));
      for (int x = 0; x < grid.width; ++x) {
        const Square square{y * grid.width + x};
        pressure[square] = now.pressure(grid, across[x].first + below_high, across[x].second + below_low);
        weather[square] = climate.weather(pressure[square]);
      }
    }
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::WeatherModel, "empire.weather", "weather",
            "Two wandering pressure centres bring storms, monsoons and hurricanes, which also spoil harvests")
