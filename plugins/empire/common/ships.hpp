// The ships: `ShipView` to look at them, and `Ships` to change them.
#pragma once

#include "naval.hpp"
#include "orders.hpp"
#include "sectors.hpp"

namespace empire {

template <template <const auto&> class Bind> struct ShipColumns {
  Setup setup;
  const Naval& naval;
  Rows<Ship> rows{setup};
  Bind<ship::type> type{setup};
  Bind<ship::civ> owner{setup};
  Bind<ship::square> square{setup};
  Bind<ship::fleet> fleet{setup};
  Bind<ship::price> price{setup};
  Bind<ship::efficiency> efficiency{setup};
  Bind<ship::mobility> mobility{setup};
  Bind<ship::technology> technology{setup};
  Stocks<Bind, ship::civilians, ship::military, ship::shells, ship::guns, ship::planes, ship::ore, ship::bars> cargo{
      setup};
  Reads<civ::name> name{setup};

  bool afloat(Ship ship) const { return owner[ship] && square[ship]; }
  bool fit(Ship ship) const { return afloat(ship) && efficiency[ship] >= working; }
  bool is(Ship ship, ShipType sort) const { return type[ship] == sort; }
  int frailty(Ship ship) const { return naval.damage[type[ship]]; }
  int room(Ship ship, Commodity what) const {
    return std::max(0, naval.capacity[type[ship]][what] - cargo[what][ship]);
  }

  /// How many guns it can fire now.
  int battery(Ship ship) const {
    if (!fit(ship) || one_of(type[ship], ShipType::freighter, ShipType::submarine)) return 0;
    return std::min(
        {cargo[Commodity::guns][ship], cargo[Commodity::shells][ship], is(ship, ShipType::tender) ? 1 : full});
  }

  /// For `Gunnery::reaches`.
  int gun_power(Ship ship) const { return naval.gun_range[type[ship]] * technology_factor(technology[ship]) / 2; }

  /// "Avalon's destroyer 7"
  std::string describe(Ship ship) const { return sentence(name[owner[ship]], "'s ", type[ship], " ", rows.id(ship)); }

  /// A ship that an order names in `field`.
  Ship named(Ship ship, const char* field) const {
    require(afloat(given(ship, field)), "ship ", rows.id(ship), " is not afloat");
    return ship;
  }

  /// The order's `ship`, which must be its country's.
  Ship own(const Command& command) const {
    const Ship ship = named(command.ship, "ship");
    require(owner[ship] == command.civ, "it does not command ", describe(ship));
    return ship;
  }

  /// The same, fit to sail or fight.
  Ship own_and_fit(const Command& command) const {
    const Ship ship = own(command);
    require(fit(ship), describe(ship), " is below ", working, "% efficiency");
    return ship;
  }

  /// The order's `target`, which must be another country's.
  Ship foreign_target(const Command& command) const {
    const Ship ship = named(command.target, "target");
    require(owner[ship] != command.civ, describe(ship), " is its own");
    return ship;
  }
};

using ShipView = ShipColumns<Reads>;

class Ships : public ShipColumns<Changes> {
public:
  Ships(const Setup& given, const Naval& types);

  Adds<Ship> table{setup};

  /// `percent_lost` already includes the ship's frailty.
  void damage(Ship ship, int percent_lost, Dice& dice, Civ attacker, std::string_view cause) const;
  void sink(Ship ship, Civ attacker, std::string_view cause) const;

  void hand_over(Ship ship, Civ to) const {
    owner[ship] = to;
    fleet[ship] = {};
    price[ship] = 0;
  }

private:
  Raises sinking_{setup, "sinking"};
};

} // namespace empire
