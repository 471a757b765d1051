// The minister of war attacks where he is sure to win, bombs and shells what is in reach, and mans the front.
#pragma once

#include "council.hpp"

namespace empire {

struct Army {
  static constexpr int largest_raid = 6;
  static constexpr int raiding_radius = 5;

  Council& council;
  const SectorView& sectors = council.sectors;

  void fight(Agenda& agenda) const {
    if (agenda.foes.empty()) return;
    std::vector<std::pair<int, Square>> targets; // the best first
    std::vector<Square> front;
    for (const Square square : agenda.held) {
      for (const Square side : sectors.grid().sides(square))
        if (council.is_prey(agenda, side)) {
          targets.emplace_back(council.soldiers(side) - allure(side), side);
          if (front.empty() || front.back() != square) front.push_back(square);
        }
      if (sectors.works_as(square, Designation::airport)) raid(agenda, square);
    }
    std::sort(targets.begin(), targets.end());
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
    for (const auto& target : targets) attack(agenda, target.second);
    for (const Square square : front)
      if (sectors.works_as(square, Designation::fortress)) shell(agenda, square);
    reinforce(agenda, front);
  }

private:
  int allure(Square square) const {
    if (square == sectors.origin[sectors.owner[square]]) return 200;
    return is_factory(sectors.designation[square]) || sectors.is(square, Designation::bank) ? 40 : 0;
  }

  void attack(Agenda& agenda, Square target) const {
    const int needed = council.force_needed(target, council.fighting.attacked, 100);
    const int funerals = needed * council.fighting.death_cost / 100 + 1;
    if (!agenda.can_spend(2 + funerals)) return;
    const Neighbours sides = sectors.grid().sides(target);
    int force = 0;
    for (const Square side : sides) {
      if (sectors.owner[side] != agenda.civ) continue;
      if (agenda.is_busy(side)) return;
      const int cost =
          council.mobilities.attack[ground_of(sectors.designation[side])][ground_of(sectors.designation[target])];
      force += std::min(council.soldiers(side), 1000 * sectors.mobility[side] / cost);
    }
    if (force < needed) return;
    council.desk.give(agenda, "attack", {.to = target});
    agenda.btus -= funerals;
    agenda.busy.insert(agenda.busy.end(), sides.begin(), sides.end());
  }

  /// The foe's sector within `radius` that is most worth hitting, of those for which `reachable` holds.
  template <class Reachable>
  Square best_mark(const Agenda& agenda, Square from, int radius, const Reachable& reachable) const {
    Square best;
    int best_worth = 20;
    sectors.grid().within(from, radius, [&](Square square) {
      if (!council.is_prey(agenda, square)) return;
      const int worth = council.soldiers(square) + allure(square) * sectors.efficiency[square] / 100;
      if (worth > best_worth && reachable(square)) {
        best = square;
        best_worth = worth;
      }
    });
    return best;
  }

  void shell(Agenda& agenda, Square fort) const {
    const int guns = std::min(sectors.stock(fort, Commodity::guns), council.gunnery.most_guns);
    if (agenda.is_busy(fort) || guns == 0 || sectors.stock(fort, Commodity::shells) < 5 ||
        council.soldiers(fort) < Forts::gun_crew)
      return;
    const Square target = best_mark(agenda, fort, 2, [&](Square square) {
      return council.gunnery.reaches(guns * sectors.technology_factor_at(fort), sectors.distance2(fort, square));
    });
    if (target) council.desk.give(agenda, "fire", {.square = fort, .to = target});
  }

  void raid(Agenda& agenda, Square airport) const {
    const int mobility = sectors.mobility[airport];
    const int planes = std::min({sectors.stock(airport, Commodity::planes), council.soldiers(airport) / Aviation::crew,
                                 sectors.stock(airport, Commodity::shells), largest_raid,
                                 mobility * council.aviation.richness / std::max(1, council.aviation.tank)});
    if (planes < 2 || sectors.weather[airport] != Weather::fair) return;
    const int fuel = sectors.technology_factor_at(airport) * council.aviation.fuel_drawn(mobility, planes) / 10;
    const auto in_reach = [&](Square goal) {
      return fuel_needed(sectors, airport, goal, 1) + fuel_needed(sectors, goal, airport, 0) <= fuel;
    };
    Command sortie{.square = airport, .size = planes, .bombs = 1};
    for (const Ship ship : agenda.contacts)
      if (!council.ships.is(ship, ShipType::submarine) && in_reach(council.ships.square[ship])) sortie.target = ship;
    if (!sortie.target) sortie.to = best_mark(agenda, airport, raiding_radius, in_reach);
    if ((sortie.target || sortie.to) && council.desk.give(agenda, "fly", sortie)) agenda.busy.push_back(airport);
  }

  void reinforce(Agenda& agenda, const std::vector<Square>& front) const {
    constexpr int company = 40;
    std::vector<Square> thin = front;
    std::erase_if(thin, [&](Square square) { return council.soldiers(square) > full - company; });
    if (agenda.money <= 0 || thin.empty()) return;
    for (const Square square : thin)
      if (sectors.stock(square, Commodity::civilians) >= 2 * company && square != sectors.origin[agenda.civ])
        council.desk.give(agenda, "enlist", {.square = square});
    for (const Square square : agenda.held) {
      const int idle =
          council.soldiers(square) - council.programme.stores[sectors.designation[square]][Commodity::military];
      if (idle >= company / 2 && agenda.is_due(square.index, 3) && square != sectors.origin[agenda.civ] &&
          std::find(front.begin(), front.end(), square) == front.end())
        council.send(agenda, square, Commodity::military, std::min(idle, company), thin);
    }
  }
};

} // namespace empire
