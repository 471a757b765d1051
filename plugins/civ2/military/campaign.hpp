// Where the units go. One guards each city. The others go to their goal if they have one; else at
// the nearest enemy city, invader or rising; else home. Those with one aim share one search.
#pragma once

#include "march.hpp"

namespace civ2 {

struct Campaign {
  Setup setup;
  Army& army;
  const March& march;
  int reach = setup.param("reach", 20, {1, 200}, "Moves within which a unit looks for an enemy or a home");
  int council =
      setup.param("council", 4, {1, 20}, "Turns between fresh orders to resting units, unless the land is invaded");
  Obeys attacks{setup, "attack"};
  const Realm& realm = army.realm;
  const Ways& ways = march.ways;
  Paths paths = {};
  std::vector<bool> acted = {}; ///< this turn, by unit

  void step(const Turn& turn) {
    Scratch<Civ, std::vector<Unit>> units_of{realm.civs.size()};
    Scratch<Civ, std::vector<Square>> targets{realm.civs.size()};
    for (const Unit unit : army.units) {
      if (!army.serves(unit)) continue;
      units_of[army.civ[unit]].push_back(unit);
      const Civ ruler = realm.ruler_of(army.place(unit));
      if (ruler && realm.hostile(ruler, army.civ[unit])) targets[ruler].push_back(army.place(unit));
    }
    Scratch<Civ, bool> roused{realm.civs.size()};
    for (const Civ civ : realm.civs)
      roused[civ] = !targets[civ].empty() || (turn.number() + realm.civs.id(civ)) % council == 0;
    list_enemy_cities(targets);
    for (const News& order : attacks())
      if (order.civ && order.square) obey(units_of[order.civ], order.square);

    acted.assign(army.units.size(), false);
    for (const Civ civ : realm.civs)
      if (realm.alive[civ]) command(turn, civ, units_of[civ], targets[civ], roused[civ]);
    for (const Unit unit : army.units)
      if (army.serves(unit) && !acted[unit.index]) march.rest(unit);
  }

  void list_enemy_cities(Scratch<Civ, std::vector<Square>>& targets) const {
    for (const Relation relation : realm.relations) {
      if (!realm.war[relation] || !realm.other[relation]) continue;
      for (const Province province : realm.provinces_of[realm.other[relation]])
        if (realm.seat[province]) targets[realm.viewer[relation]].push_back(realm.seat[province]);
    }
  }

  bool is_free(Unit unit) const {
    return army.type(unit).stored.attack > 0 && march.points_of(unit) > 0 && army.guard_of(army.place(unit)) != unit;
  }

  /// The guards go too if there is no one else.
  void obey(const std::vector<Unit>& units, Square square) const {
    const bool any_free = std::ranges::any_of(units, [&](Unit unit) { return is_free(unit); });
    for (const Unit unit : units)
      if (!any_free || is_free(unit)) army.goal[unit] = square;
  }

  void command(const Turn& turn, Civ civ, const std::vector<Unit>& units, std::vector<Square>& targets, bool roused) {
    std::map<std::pair<int, Domain>, std::vector<Unit>> by_aim;
    for (const Unit unit : units) {
      if (!army.serves(unit)) continue;
      if (realm.ruler_of(army.place(unit)) != civ) march.conquest.occupy(turn, unit);
      const bool idle =
          (army.fortified[unit] && !roused) || (targets.empty() && realm.is_city_of(civ, army.place(unit)));
      if (army.goal[unit] || (!idle && is_free(unit)))
        by_aim[{army.goal[unit].index, army.type(unit).domain}].push_back(unit);
    }
    std::erase_if(targets, [&](Square square) {
      const bool enemy_city = realm.is_city(square) && realm.hostile(civ, realm.ruler_of(square));
      return !enemy_city && !army.enemy_at(square, civ);
    });
    for (auto& [aim, party] : by_aim) {
      if (const Square goal{aim.first})
        go_to(turn, party, goal);
      else
        roam(turn, civ, party, targets);
    }
  }

  void go_to(const Turn& turn, std::vector<Unit>& party, Square goal) {
    constexpr int detour = 4; // how much longer than over open ground a way may be
    int farthest = 0;
    for (const Unit unit : party) farthest = std::max(farthest, turn.grid().distance(army.place(unit), goal));
    if (realm.may_cross(army.civ[party.front()], realm.ruler_of(goal)))
      lead(turn, party, {&goal, 1}, reach + detour * farthest, false);
    for (const Unit stranded : party) army.goal[stranded] = {};
  }

  void roam(const Turn& turn, Civ civ, std::vector<Unit>& party, std::span<const Square> targets) {
    lead(turn, party, targets, reach, false);
    std::erase_if(party, [&](Unit unit) { return realm.is_city_of(civ, army.place(unit)); });
    std::vector<Square> cities;
    for (const Province province : realm.provinces_of[civ])
      if (realm.seat[province] && realm.is_city_of(civ, realm.seat[province])) cities.push_back(realm.seat[province]);
    lead(turn, party, cities, reach, true);
  }

  /// Marches those of the party that have a way to an aim, and leaves the rest in it. A unit on its
  /// way home has leave to cross any land.
  void lead(const Turn& turn, std::vector<Unit>& party, std::span<const Square> aims, int moves, bool homeward) {
    if (party.empty() || aims.empty()) return;
    search(turn.grid(), party, aims, static_cast<double>(moves) * march.per_square(), homeward);
    std::vector<Unit> stranded;
    for (const Unit unit : party) {
      if (paths.cost_to(army.place(unit)) == unbounded) {
        stranded.push_back(unit);
      } else if (march.advance(turn, unit, paths)) {
        acted[unit.index] = true;
        army.fortified[unit] = false;
      }
    }
    party = std::move(stranded);
  }

  /// Spreads backward from the aims until it has met the whole party.
  void search(const Grid& grid, const std::vector<Unit>& party, std::span<const Square> aims, double limit,
              bool homeward) {
    const Civ civ = army.civ[party.front()];
    const Domain domain = army.type(party.front()).domain;
    const auto cost = [&](Square to, Square from, Direction back) {
      if (!ways.suits(domain, civ, from)) return unbounded;
      const Civ ruler = realm.ruler_of(from);
      if (!homeward && ruler != realm.ruler_of(to) && !realm.may_cross(civ, ruler)) return unbounded;
      return static_cast<double>(ways.cost(domain, from, to, opposite(back)));
    };
    auto unmet = std::ssize(party);
    paths.search(grid, aims, limit, cost, [&](Square square) {
      for (Unit unit = army.first_at(square); unit; unit = army.next(unit))
        if (std::ranges::binary_search(party, unit.index, {}, &Unit::index)) --unmet;
      return unmet == 0;
    });
  }
};

} // namespace civ2
