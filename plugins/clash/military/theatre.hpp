// The world as armies meet it: who holds a square, who is at war with whom, and where people come from.
#pragma once

#include <clash/plugin.hpp>

namespace clash_military {
using namespace clash;

struct Theatre {
  Setup setup;
  int period = setup.param("review_turns", 4, {1, 50}, "Turns between two reviews of a civ's army and borders");
  double doubling = setup.param("quality_levels", 40.0, {5, 1000}, "Military levels that double the quality of troops");
  Rows<Civ> civs{setup};
  Reads<civ::name> name{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::tech> tech{setup};
  Reads<civ::culture> culture{setup};
  Changes<civ::alive> alive{setup};
  Owns<civ::war_losses> war_losses{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::seat> seat{setup};
  Changes<province::name> province_name{setup};
  Reads<province::squares> squares{setup};
  Reads<province::pop> province_pop{setup};
  Reads<province::unrest> unrest{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Changes<square::province> province_of{setup};
  Changes<square::pop> pop{setup};
  Reads<square::roads> roads{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::coast> coast{setup};
  Reads<square::move_cost> move_cost{setup};
  Reads<square::defence> defence{setup};
  Reads<square::cultures> cultures{setup};
  Reads<relation::civ> party{setup};
  Reads<relation::other> other_party{setup};
  Reads<relation::war> war{setup};
  Reads<relation::allied> allied{setup};
  Finds<culture_attitude::culture, culture_attitude::other> views{setup};
  Reads<culture_attitude::attitude> attitude{setup};

  /// What is worked out for a civ once in a step.
  struct Stance {
    std::vector<Civ> enemies;
    std::vector<Civ> allies;
    double quality = 1;
  };
  std::vector<Stance> stances{};
  Grid grid{};
  int now = 0;

  void begin(const Turn& turn) {
    grid = turn.grid();
    now = turn.number();
    stances.assign(civs.size() + 1, {});
    for (const Civ civ : civs)
      stances[civ.index + 1].quality = clash::exp(std::numbers::ln2 * std::min(level(civ) / doubling, 50.0));
    for (const Relation relation : war.rows()) {
      if (!war[relation] && !allied[relation]) continue;
      const Civ one = party[relation];
      const Civ other = other_party[relation];
      if (!lives(one) || !lives(other) || one == other) continue;
      if (!war[relation]) {
        stances[one.index + 1].allies.push_back(other);
      } else if (!at_war(one, other)) {
        stances[one.index + 1].enemies.push_back(other);
        stances[other.index + 1].enemies.push_back(one);
      }
    }
  }

  static bool among(const std::vector<Civ>& list, Civ civ) { return std::ranges::find(list, civ) != list.end(); }
  const Stance& stance(Civ civ) const { return stances[civ.index + 1]; }
  bool lives(Civ civ) const { return civ && alive[civ]; }
  bool at_war(Civ civ) const { return !stance(civ).enemies.empty(); }
  bool at_war(Civ civ, Civ other) const { return among(stance(civ).enemies, other); }
  double level(Civ civ) const { return tech[civ][Tech::military]; }
  /// Civs take turns, so that no turn bears all the work.
  bool due(Civ civ) const { return (now + civs.id(civ)) % period == 0; }

  Civ holder(Square square) const { return civ_of[province_of[square]]; }
  bool is_sea(Square square) const { return terrain[square] == Terrain::ocean; }
  bool is_seat(Square square) const { return seat[province_of[square]] == square; }

  /// Land that is nobody's, its own, an enemy's or an ally's.
  bool may_enter(Civ civ, Square square) const {
    if (is_sea(square)) return false;
    const Civ owner = holder(square);
    return owner == civ || !owner || at_war(civ, owner) || among(stance(civ).allies, owner);
  }

  bool hostile_natives(Civ civ, Square square) const {
    if (province_of[square] || pop[square] <= 0 || !cultures[square][0] || !culture[civ]) return false;
    return attitude[views.find(cultures[square][0], culture[civ])] < 0;
  }

  double step_cost(Square from, Square to, Direction direction) const {
    if (is_sea(to)) return 1;
    return std::max(0.1, move_cost[to] / (1 + 0.5 * std::max(0, roads[from][direction])));
  }

  /// Added to the cost of a step, it leads a search almost straight to a goal that is known.
  double detour(Square from, Square to, Square goal) const {
    const auto length = [&](Square square) {
      const Grid::Line way = grid.line(square, goal);
      return std::sqrt(way.x * way.x + way.y * way.y);
    };
    return length(to) - length(from);
  }

  double walls(Square square) const {
    return is_seat(square) ? infrastructure[province_of[square]][Infra::fortification] : 0;
  }

  /// A coastal square of the province, or none.
  Square port_of(Province province) const {
    if (coast[seat[province]]) return seat[province];
    for (const Square square : squares[province])
      if (coast[square] && province_of[square] == province) return square;
    return {};
  }

  std::string place_name(Square square) const {
    const std::string_view region = province_name[province_of[square]];
    if (!region.empty()) return sentence(is_seat(square) ? "at " : "near ", region);
    return sentence(is_sea(square) ? "at sea near " : "at ", grid.x(square), ",", grid.y(square));
  }

  /// Takes up to half the people of a province, evenly from its squares, and says how many it got.
  double draw(Province province, double wanted) const {
    double people = 0;
    for (const Square square : squares[province]) people += pop[square];
    const double share = std::min(0.5, ratio(wanted, people));
    for (const Square square : squares[province]) pop[square] -= share * pop[square];
    return share * people;
  }

  /// Gives people back to a province, or else to a square. Says whether there was anywhere to go.
  bool give_back(Province province, Square otherwise, double heads) const {
    double people = 0;
    for (const Square square : squares[province]) people += pop[square];
    if (people > 0) {
      for (const Square square : squares[province]) pop[square] += heads * (pop[square] / people);
      return true;
    }
    const Square square = seat[province] ? seat[province] : otherwise;
    if (!square || is_sea(square)) return false;
    pop[square] += heads;
    return true;
  }

  void mourn(Civ civ, double dead) const {
    if (civ) war_losses[civ] += dead;
  }
};

} // namespace clash_military
