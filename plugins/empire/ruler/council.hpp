// What the ruler knows, and the desk at which it writes its orders. It changes nothing itself.
#pragma once

#include <span>

#include <clash/paths.hpp>

#include "common/aviation.hpp"
#include "common/costs.hpp"
#include "common/invasion.hpp"
#include "common/ships.hpp"

namespace empire {

/// One country's affairs in one turn.
struct Agenda {
  Civ civ;
  int turn;
  std::span<const Square> held;
  int btus;
  double money;
  std::vector<Civ> foes = {};
  /// Foreign ships that its lookouts and radar saw last turn.
  std::vector<Ship> contacts = {};
  /// Sectors that an order already draws on, or fills, so that their numbers are out of date.
  std::vector<Square> busy = {};
  /// BTUs that the minister at work must leave for those who follow.
  int reserved = 0;

  bool can_spend(int cost = 2) const { return btus - cost >= reserved; }
  bool fights(Civ other) const { return std::find(foes.begin(), foes.end(), other) != foes.end(); }
  bool is_busy(Square square) const { return std::find(busy.begin(), busy.end(), square) != busy.end(); }
  template <class Test> std::vector<Square> held_where(const Test& test) const {
    std::vector<Square> found;
    std::copy_if(held.begin(), held.end(), std::back_inserter(found), test);
    return found;
  }
  /// Spreads slow business over the turns.
  bool is_due(int row, int period) const { return (row + turn) % period == 0; }
};

class Desk {
public:
  explicit Desk(const Setup& setup) : setup_{setup} {}

  /// Returns false if the BTUs do not allow it.
  bool give(Agenda& agenda, std::string_view kind, Command command) const {
    if (!agenda.can_spend(btu_cost(kind))) return false;
    agenda.btus -= btu_cost(kind);
    command.civ = agenda.civ;
    const Order row = orders_.add(civs_.key(agenda.civ));
    columns_.kind[row] = words_.at(place_of_kind(kind));
    columns_.size[row] = command.size;
    if (!command.text.empty()) columns_.text.set(row, command.text);
    columns_.pair_up(row, command, [](auto& cell, const auto& member) { cell = member; });
    return true;
  }

private:
  Setup setup_;
  std::vector<Word> words_ = known_words(setup_);
  Adds<Order> orders_{setup_};
  Rows<Civ> civs_{setup_};
  OrderColumns<Changes> columns_{setup_};
};

/// The ruler's plan.yaml.
struct Programme {
  std::vector<Designation> sectors;
  std::vector<ShipType> ships;
  Per<Designation, Per<Commodity, int>> stores{};

  void read(const Value& plan) {
    if (!plan) plan.fail("the plan is empty; for a ruler that builds nothing, write {sectors: []}");
    plan.allow({"sectors", "ships", "stores"});
    for (const Value& item : plan["sectors"].items()) {
      sectors.push_back(item.as<Designation>());
      if (sectors.back() <= Designation::capital || sectors.back() == Designation::bridge_span)
        item.fail(sentence("a ruler cannot plan to build a ", sectors.back()));
    }
    for (const Value& item : plan["ships"].items()) ships.push_back(item.as<ShipType>());
    for (const Value& kind : plan["stores"].items())
      for (const Value& item : kind.items())
        stores[kind.key_as<Designation>()][item.key_as<Commodity>()] = item.whole(up_to_full);
  }
};

/// The place of the first wish in a list that `owned` does not cover, or the length of the list.
template <class Kind> std::size_t first_missing(const std::vector<Kind>& wishes, Per<Kind, int> owned) {
  std::size_t place = 0;
  while (place < wishes.size() && owned[wishes[place]]-- > 0) ++place;
  return place;
}

struct Council {
  Setup setup;
  Sees<Mobilities> mobilities{setup};
  Sees<Fighting> fighting{setup};
  Sees<Gunnery> gunnery{setup};
  Sees<Naval> naval{setup};
  Sees<Aviation> aviation{setup};
  SectorView sectors{setup};
  ShipView ships{setup, naval};
  Desk desk{setup};
  Programme programme = {};
  Paths paths = {};

  void look() {
    mobilities.look();
    fighting.look();
    gunnery.look();
    naval.look();
    aviation.look();
  }

  int soldiers(Square square) const { return sectors.stock(square, Commodity::military); }

  bool is_prey(const Agenda& agenda, Square square) const {
    return sectors.owner[square] && agenda.fights(sectors.owner[square]) && !sectors.is(square, Designation::sanctuary);
  }

  /// The soldiers whom it takes to be fairly sure of a sector, against defenders of this percent weight.
  int force_needed(Square target, const Fighting::Strongholds& strongholds, int percent_weight) const {
    const int weight = soldier_weight(strongholds.of(sectors.designation[target]), sectors.efficiency[target]);
    const int margin = sectors.is(target, Designation::fortress) ? 150 : 125;
    return soldiers(target) * weight * percent_weight / 100 * margin / 100 + 6;
  }

  /// Moves goods to the nearest of `wanting`, if the mobility of `from` reaches it by a fairly straight way.
  bool send(Agenda& agenda, Square from, Commodity what, int amount, const std::vector<Square>& wanting) {
    if (amount <= 0 || !agenda.can_spend() || agenda.is_busy(from)) return false;
    const Square to = nearest(agenda, from, wanting);
    if (!to) return false;
    const Grid grid = sectors.grid();
    const int longest = grid.distance(from, to) + 2;
    const int load = mobilities.load(what, amount, sectors.designation[from]);
    const auto cost = [&](Square, Square next, Direction direction) {
      if (sectors.is(next, Designation::sea) || sectors.is_foreign(next, agenda.civ) ||
          grid.distance(from, next) + grid.distance(next, to) > longest)
        return unbounded;
      return static_cast<double>(mobilities.step(load, is_diagonal(direction), sectors.designation[next],
                                                 sectors.efficiency[next], sectors.weather[next]));
    };
    if (!paths.search(grid, {&from, 1}, 10 * sectors.mobility[from], cost, [&](Square at) { return at == to; }))
      return false;
    agenda.busy.insert(agenda.busy.end(), {from, to});
    return desk.give(agenda, "move", {.square = from, .to = to, .size = amount, .commodity = what});
  }

private:
  Square nearest(const Agenda& agenda, Square from, const std::vector<Square>& squares) const {
    constexpr int longest_haul = 10;
    Square best;
    int least = longest_haul * longest_haul;
    for (const Square square : squares)
      if (const int distance2 = sectors.distance2(from, square);
          distance2 < least && square != from && !agenda.is_busy(square)) {
        best = square;
        least = distance2;
      }
    return best;
  }
};

} // namespace empire
