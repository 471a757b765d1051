// Orders that decide what a sector is and does: designations, contracts, enlistment and bridges.
#pragma once

#include "common/orders.hpp"
#include "common/sectors.hpp"

namespace empire {

struct Works {
  Setup setup;
  const Sectors& sectors;
  int span_cost = setup.group("costs").param("bridgeCost", 2000, {0, 32767}, "Dollars for a bridge span");
  int contract_scale =
      setup.group("miscellaneous").param("contractScale", 100, {1, 1000}, "Percent scale on the contracts offered");
  Changes<civ::treasury> treasury{setup};
  Changes<civ::origin> origin{setup};
  Raises contracted{setup, "contract"};
  Raises bridged{setup, "bridge"};
  Raises collapsed{setup, "collapse"};

  void designate(const Command& command) const {
    using enum Designation;
    const Square square = own_sector(sectors, command);
    const Designation kind = command.designation;
    require(kind != sea, "the order gives no designation, or sea, which only the Deity can make");
    require(!one_of(kind, mountain, sanctuary, bridge_span), "only the Deity can designate a ", kind);
    require(!one_of(sectors.designation[square], sea, mountain, bridge_span), "only the Deity can change ",
            sectors.describe(square));
    if (!sectors.is(square, kind)) sectors.redesignate(square, kind);
    if (kind == capital) origin[command.civ] = square;
    sectors.abandon_if_empty(square);
  }

  /// `size` is the least price to take. Turning an offer down ends the contract that there was.
  void contract(const Command& command, Dice& dice) const {
    const Square square = own_sector(sectors, command);
    const Designation kind = sectors.designation[square];
    require(is_factory(kind) || one_of(kind, Designation::iron_mine, Designation::gold_mine), sectors.describe(square),
            " produces nothing to sell");
    const int price = std::clamp(offer(dice) * contract_scale / 100, 1, static_cast<int>(byte.max));
    const bool taken = price >= command.size;
    sectors.contract[square] = taken ? price : 0;
    contracted(
        {command.civ,
         {},
         square,
         static_cast<double>(price),
         sentence(sectors.describe(square), taken ? " takes" : " turns down", " a contract at ", price, " nickels")});
  }

  void enlist(const Command& command) const {
    const Square square = own_sector(sectors, command);
    const int bundle = sectors.bundle(square, Commodity::civilians);
    const int most =
        std::min(sectors.stock(square, Commodity::civilians) / 2, sectors.room(square, Commodity::military));
    const int recruits = command.size_or_all(most) / bundle * bundle;
    require(recruits > 0, sectors.describe(square), " has no civilians to spare, or no room for soldiers");
    sectors.take(square, Commodity::civilians, recruits);
    sectors.receive(square, Commodity::military, recruits);
  }

  void build_span(const Command& command) const {
    const Square head = own_sector(sectors, command);
    const Square water = given(command.to, "sector `to`");
    require(sectors.is(head, Designation::bridge_head), sectors.describe(head), " is no bridge head");
    require(sectors.production[head] >= full, "a span takes ", full, " production units, and there are ",
            sectors.production[head]);
    require(sectors.is(water, Designation::sea) && sectors.distance2(head, water) == 1,
            "a span stands on sea to the north, east, south or west of its head");
    pay(treasury, command.civ, span_cost);
    sectors.production[head] -= full;
    sectors.flood(water);
    sectors.designation[water] = Designation::bridge_span;
    sectors.efficiency[water] = 100;
    bridged(
        {command.civ, {}, water, 0, sentence(sectors.name[command.civ], " bridges the sea at ", sectors.place(water))});
  }

  void test_span(Square span) const {
    const Neighbours sides = sectors.grid().sides(span);
    const bool held_up = std::any_of(sides.begin(), sides.end(), [&](Square head) {
      return sectors.is(head, Designation::bridge_head) && sectors.efficiency[head] >= sound;
    });
    if (held_up && sectors.efficiency[span] >= sound) return;
    collapsed(
        {sectors.owner[span],
         {},
         span,
         0,
         sentence("The span at ", sectors.place(span), held_up ? " falls, ruined" : " falls for want of a head")});
    sectors.flood(span);
  }

private:
  /// In nickels.
  static int offer(Dice& dice) {
    const int market = dice.below(100);
    if (market < 2) return 1 + dice.below(40);
    return market < 98 ? 40 + dice.below(60) : 100 + dice.below(140);
  }
};

} // namespace empire
