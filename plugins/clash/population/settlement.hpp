// Pioneers take the best free square beside their own, and it joins their province.
#pragma once

#include "common/expansion.hpp"
#include "moves.hpp"

namespace population {

struct Settlement {
  Setup setup;
  Setup tuning = setup.group("settlement");
  double chance = tuning.param("settle_chance", 0.2, zero_to_one, "Chance a turn that a square sends out pioneers");
  double party = tuning.param("pioneers", 1.0, {0.1, 10}, "Thousands in a party of pioneers");
  double stay = tuning.param("stay_at_home", 2.0, {0, 100}, "Thousands who must be left when a party goes");
  double poorest = tuning.param("poorest_land", 1.0, {0, 50}, "Worth in farm sites below which land is left empty");
  double resource_worth = tuning.param("resource_worth", 0.3, {0, 10}, "Worth to pioneers of a resource site");
  double special_worth = tuning.param("special_worth", 2.0, {0, 10}, "Worth to pioneers of a special site");
  clash_family::Expansion expansion{setup};
  Rows<Civ> civs{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::site_adjustment> adjustment{setup};
  Reads<square::move_cost> move_cost{setup};
  Reads<square::cultures> cultures{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::culture> ruling_culture{setup};
  Finds<culture_attitude::culture, culture_attitude::other> attitudes{setup};
  Reads<culture_attitude::attitude> attitude{setup};
  Changes<square::pop> pop{setup};
  Changes<square::province> province_of{setup};
  Luck<Square> luck{setup, "settlement"};

  void step(const Turn& turn, const Moves& moves) const {
    if (chance <= 0) return;
    // A square looks about only every few turns, and is then that much likelier to send a party.
    const int period = static_cast<int>(std::min(4.0, 1 / chance));
    std::vector<Move> parties = look_about(turn, period, 0);
    // One look cannot be more than certain, so an eager civ takes a second between two of the usual.
    if (period > 1 && expansion.any_eager(civs))
      std::ranges::copy(look_about(turn, period, 1), std::back_inserter(parties));
    std::vector<Move> arrived;
    for (const Move& move : parties) {
      if (province_of[move.to]) continue;
      province_of[move.to] = province_of[move.from];
      arrived.push_back(move);
    }
    moves.make(arrived);
  }

  bool can_spare_party(Square square) const { return civ_of[province_of[square]] && pop[square] >= party + stay; }

  /// 0 for a square that the civ cannot or would not settle. Natives who dislike it must be conquered.
  double worth(Square square, Civ civ) const {
    if (province_of[square] || terrain[square] == Terrain::ocean) return 0;
    const auto open = [&](Sector sector) { return std::max(0.0, sites[square][sector] + adjustment[square][sector]); };
    const double yield =
        open(Sector::farm) + resource_worth * open(Sector::resources) + special_worth * open(Sector::special);
    const double score = yield / std::sqrt(std::max(0.1, move_cost[square]));
    if (score < poorest) return 0;
    return pop[square] > 0 && attitude[attitudes.find(cultures[square][0], ruling_culture[civ])] < 0 ? 0 : score;
  }

private:
  std::vector<Move> look_about(const Turn& turn, int period, int earlier_looks) const {
    const auto propose = [&](Square square) {
      const Square to = can_spare_party(square) ? best_neighbour(turn.grid(), square) : Square{};
      if (!to) return Move{};
      const double due = chance * period * expansion.eagerness(civ_of[province_of[square]]);
      return luck(square).chance(due - earlier_looks) ? Move{square, to, party} : Move{};
    };
    return canvass(turn, period, propose, earlier_looks * period / 2);
  }

  Square best_neighbour(const Grid& grid, Square from) const {
    const Per<Direction, Square> around = grid.around(from);
    // Most squares have no free land beside them, which is seen soonest without a branch.
    int free = 0;
    for (const Square square : around) free += int{!province_of[square]} & int{terrain[square] != Terrain::ocean};
    if (free == 0) return {};
    Square best;
    double most = 0;
    for (const Square square : around) {
      const double score = worth(square, civ_of[province_of[from]]);
      if (score <= most) continue;
      most = score;
      best = square;
    }
    return best;
  }
};

} // namespace population
