// All the ways in which a country finds things out.
#include <clash/plugin.hpp>

#include "common/pressure.hpp"
#include "watch.hpp"

namespace empire {
namespace {

struct Spies {
  Setup setup;
  const Intelligence& intelligence;
  const Sectors& sectors = intelligence.sectors;
  int vigilance = setup.param("spyFactor", 150, {1, 1000}, "The garrison that would catch every spy");
  Relations relations{setup};
  Raises caught{setup, "spy_caught"};

  void spy(const Command& command, Dice& dice) const {
    const Square target = given(command.to, "sector `to`");
    require(sectors.is_foreign(target, command.civ), sectors.describe(target), " is no other country's");
    const Square home = base_beside(target, command.civ);
    const Civ host = sectors.owner[target];
    if (relations.is_ally(host, command.civ) || dice.below(vigilance) >= sectors.stock(target, Commodity::military))
      return intelligence.note(command.civ, target, Detail::stocks);
    const bool shot = relations.at_war(host, command.civ);
    caught({host, command.civ, target, 0,
            sentence(sectors.name[command.civ], "'s spy is ", shot ? "shot in " : "deported from ",
                     sectors.describe(target))});
    if (!shot) return;
    sectors.take(home, Commodity::military, 1);
    sectors.abandon_if_empty(home);
  }

  Square base_beside(Square target, Civ civ) const {
    for (const Square square : sectors.grid().neighbours(target))
      if (sectors.owner[square] == civ && sectors.stock(square, Commodity::military) > 0) return square;
    throw Refusal{sentence("it has no soldiers beside ", sectors.place(target))};
  }
};

struct Forecasts {
  Setup setup;
  const Sectors& sectors;
  Sees<Climate> climate{setup};
  SkyColumns<Reads> sky{setup};
  Raises forecast_made{setup, "forecast"};

  /// For `to`, or else the station's own sector, `size` half hours ahead.
  void forecast(const Command& command) const {
    const Square station = own_sector(sectors, command);
    require_working(sectors, station, Designation::weather_station);
    const Square place = command.to ? command.to : station;
    const int reach = 70 * sectors.efficiency[station];
    require(sectors.distance2(station, place) <= reach * reach / 1'000'000, sectors.place(place), " is out of range");
    const int horizon = std::min(sectors.technology_factor_at(station), sectors.stock(station, Commodity::civilians));
    require(command.size <= horizon, "the station sees only ", horizon, " half hours ahead");
    const int ahead = command.size_or_all(horizon);
    Sky future = sky.read();
    require(future.seed != 0, "this world has no weather");
    future.pass(ahead, sectors.grid(), climate);
    const int pressure = future.pressure_at(sectors.grid(), place);
    forecast_made({command.civ,
                   {},
                   place,
                   static_cast<double>(pressure),
                   sentence("The forecast for ", sectors.place(place), " in ", ahead,
                            " half hours: ", climate.weather(pressure), ", pressure ", pressure)});
  }
};

struct ScoutingModel {
  Setup setup;
  Sees<Naval> naval{setup};
  Sectors sectors{setup};
  ShipView ships{setup, naval};
  Intelligence intelligence{setup, sectors, ships};
  Watch watch{setup.group("miscellaneous"), intelligence};
  Spies spies{setup.group("miscellaneous"), intelligence};
  Forecasts forecasts{setup, sectors};
  Orders orders{setup,
                {{"radar", by(watch, &Watch::radar)},
                 {"lookout", by(watch, &Watch::lookout)},
                 {"spy", by(spies, &Spies::spy)},
                 {"forecast", by(forecasts, &Forecasts::forecast)}}};

  void step(Turn& turn) {
    naval.look();
    forecasts.climate.look();
    intelligence.today = turn.number();
    orders.obey(turn.grid());
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::ScoutingModel, "empire.scouting", "scouting", "Empire's radar, lookouts, spies and forecasts")
