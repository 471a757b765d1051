// Ships under way, and what the sea does to them: mines, hurricanes and time.
#pragma once

#include <clash/paths.hpp>

#include "navy.hpp"

namespace empire {

struct Seas {
  static constexpr int swept_at_once = 5;
  static constexpr int percent_risk_a_mine = 5;
  static constexpr int shortest_update = 3;

  Setup setup;
  const Navy& navy;
  const Sectors& sectors = navy.sectors;
  const Ships& ships = navy.ships;
  int work_scale = setup.group("scales").param("shipWorkScale", 100, {1, 1000}, "Percent scale on what ships regain");
  int ageing = setup.group("later").param("shipTechDecreaser", 10, {1, 1000},
                                          "Ten-thousandths of a ship's technology that are lost in a day");
  Roll hurricane{setup.group("updates"), "hurricaneSea", 10, 21, "percent of hurricane damage to a ship"};
  Roll mine{setup.group("sea"), "mine", 20, 10, "percent of damage by a mine"};
  Reads<calendar::turn_length> turn_length{setup};
  Reads<country::status> status{setup};
  Owns<ship::pending> pending{setup};
  Luck<Ship> luck{setup, "hurricane"};
  Raises mined{setup, "mine"};

  /// A submarine is always below the weather.
  Weather weather_for(Ship ship, Square square) const {
    return ships.is(ship, ShipType::submarine) ? Weather::fair : sectors.weather[square];
  }

  void update(Ship ship) const {
    if (!ships.afloat(ship)) return;
    if (status[ships.owner[ship]] == Status::dead) return ships.sink(ship, {}, "its crew, who have no country left");
    if (ships.efficiency[ship] < sound) return ships.sink(ship, {}, "its own leaks");
    const int half_hours = pending[ship] + turn_length[the_world];
    pending[ship] = half_hours < shortest_update ? half_hours : 0;
    if (half_hours < shortest_update) return;
    const Weather weather = weather_for(ship, ships.square[ship]);
    if (weather == Weather::hurricane) {
      Dice dice = luck(ship);
      batter(ship, dice);
    } else if (weather != Weather::monsoon) {
      mend(ship, (weather == Weather::storm ? half_hours / 2 : half_hours) * work_scale / 100);
    }
  }

  void enter(Ship ship, Square square, Dice& dice) const {
    ships.square[ship] = square;
    if (weather_for(ship, square) == Weather::hurricane) batter(ship, dice);
    if (ships.afloat(ship) && sectors.is(square, Designation::sea)) meet_mines(ship, square, dice);
  }

  void lay_mines(const Command& command) const {
    const Ship ship = ships.own_and_fit(command);
    require(ships.is(ship, ShipType::destroyer), "only a destroyer lays mines");
    require(sectors.is(ships.square[ship], Designation::sea), "mines are laid in open sea");
    int& shells = ships.cargo[Commodity::shells][ship];
    require(shells > 0, ships.describe(ship), " has no shells");
    shells -= sectors.receive(ships.square[ship], Commodity::shells, command.size_or_all(shells));
  }

private:
  void mend(Ship ship, int work) const {
    ships.efficiency[ship] = std::min(100, ships.efficiency[ship] + work);
    ships.mobility[ship] = std::min(full, ships.mobility[ship] + work);
    int& levels = ships.technology[ship];
    levels -= static_cast<int>(std::min<Wide>(levels, Wide{levels} * work * ageing / (10000 * half_hours_a_day)));
  }

  void batter(Ship ship, Dice& dice) const {
    const int kept = 100 - std::min(100, ships.frailty(ship) * hurricane(dice));
    ships.efficiency[ship] = ships.efficiency[ship] * kept / 100;
    if (ships.mobility[ship] > 0) ships.mobility[ship] = ships.mobility[ship] * kept / 100;
    if (ships.efficiency[ship] < sound) ships.sink(ship, {}, "a hurricane");
  }

  void meet_mines(Ship ship, Square square, Dice& dice) const {
    const int mines = sectors.stock(square, Commodity::shells);
    if (mines == 0 || ships.is(ship, ShipType::submarine)) return;
    if (ships.is(ship, ShipType::minesweeper)) return sectors.take(square, Commodity::shells, swept_at_once);
    if (dice.below(100) >= percent_risk_a_mine * mines) return;
    sectors.take(square, Commodity::shells, 1);
    const int damage = std::min(100, ships.frailty(ship) * mine(dice));
    mined({ships.owner[ship],
           {},
           square,
           static_cast<double>(damage),
           sentence(ships.describe(ship), " strikes a mine for ", damage, "%")});
    ships.damage(ship, damage, dice, {}, "a mine");
  }
};

/// Ships take the shortest open way to `to`, and go as far along it as the slowest can.
struct Sailing {
  static constexpr std::size_t largest_convoy = 32;
  static constexpr double longest_voyage = 200;

  const Navy& navy;
  const Seas& seas;
  const Sectors& sectors = navy.sectors;
  const Ships& ships = navy.ships;
  Paths paths = {};

  void sail(const Command& command, Dice& dice) {
    const Square to = given(command.to, "sector `to`");
    require(sectors.is_navigable(to, command.civ, command.code), sectors.describe(to), " is no water open to it");
    std::vector<Ship> waiting = command.fleet ? fit_members(command) : std::vector{ships.own_and_fit(command)};
    std::erase_if(waiting, [&](Ship ship) { return ships.square[ship] == to; });
    require(!waiting.empty(), "it has no ship that is fit to sail and not already there");
    waiting.resize(std::min(waiting.size(), largest_convoy));

    std::vector<Square> starts;
    for (const Ship ship : waiting)
      if (std::find(starts.begin(), starts.end(), ships.square[ship]) == starts.end())
        starts.push_back(ships.square[ship]);
    std::vector<std::pair<std::vector<Ship>, std::vector<Square>>> convoys;
    for (const Square start : starts) {
      convoys.emplace_back(waiting, route(command, start));
      std::erase_if(convoys.back().first, [&](Ship ship) { return ships.square[ship] != start; });
    }
    bool moved = false;
    for (const auto& [convoy, way] : convoys) moved = follow(convoy, way, dice) || moved;
    require(moved, "there is not the mobility for one step");
  }

private:
  /// Minesweepers lead.
  std::vector<Ship> fit_members(const Command& command) const {
    auto members =
        navy.ships_where(command.civ, [&](Ship ship) { return ships.fleet[ship] == command.fleet && ships.fit(ship); });
    std::stable_partition(members.begin(), members.end(),
                          [&](Ship ship) { return ships.is(ship, ShipType::minesweeper); });
    return members;
  }

  std::vector<Square> route(const Command& command, Square start) {
    const auto cost = [&](Square, Square next, Direction direction) {
      return !sectors.is_navigable(next, command.civ, command.code) ? unbounded : is_diagonal(direction) ? 1.41 : 1.0;
    };
    const Square end =
        paths.search(sectors.grid(), {&start, 1}, longest_voyage, cost, [&](Square at) { return at == command.to; });
    require(static_cast<bool>(end), "no water within ", longest_voyage, " sectors leads from ", sectors.place(start),
            " to ", sectors.place(command.to));
    return paths.route_to(end);
  }

  /// Returns whether the ships moved at all. One that is crippled on the way stays behind.
  bool follow(const std::vector<Ship>& convoy, const std::vector<Square>& way, Dice& dice) const {
    std::vector<int> change(convoy.size()); // tenths left over from mobility already paid

    for (std::size_t step = 1; step < way.size(); ++step) {
      const bool diagonal = sectors.distance2(way[step - 1], way[step]) == 2;
      const auto left_after = [&](std::size_t place) {
        const Ship ship = convoy[place];
        return 10 * ships.mobility[ship] + change[place] -
               navy.naval.step(ships.type[ship], ships.technology[ship], diagonal, seas.weather_for(ship, way[step]));
      };
      for (std::size_t place = 0; place < convoy.size(); ++place)
        if (ships.fit(convoy[place]) && left_after(place) < 0) return step > 1;
      for (std::size_t place = 0; place < convoy.size(); ++place) {
        if (!ships.fit(convoy[place])) continue;
        const int tenths = left_after(place);
        ships.mobility[convoy[place]] = tenths / 10;
        change[place] = tenths % 10;
        seas.enter(convoy[place], way[step], dice);
      }
    }
    return true;
  }
};

} // namespace empire
