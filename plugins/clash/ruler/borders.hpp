// A ruler's survey of his frontier: who is within reach, how they stand, and what land is left.
#pragma once

#include "relations.hpp"

namespace clash_ruler {

struct Borders {
  Setup setup;
  const Realm& realm;
  const Relations& relations;
  int reach = setup.param("reach", 4, {1, 20}, "Squares from its own land within which a civ has neighbours");
  double seafaring = setup.param("seafaring", 10.0, {0, 100}, "Transport level at which that reach crosses water");
  double arable = setup.param("arable", 5.0, {0, 50}, "Farm sites that make a free square worth settling");
  Owns<own::closeness> closeness{setup};
  Owns<own::kin> kin{setup};
  Owns<own::border_edge> border_edge{setup};
  Owns<own::purchases> purchases{setup};
  Owns<own::free_land> free_land{setup};
  Owns<own::exposure> exposure{setup};
  Reads<civ::tech> tech{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::merchants> merchants{setup};
  Reads<province::price> price{setup};
  Reads<merchant::source> source{setup};
  Reads<merchant::good> good{setup};
  Reads<merchant::cargo> cargo{setup};
  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::pop> pop{setup};
  Reads<square::cultures> cultures{setup};
  Reads<square::culture_shares> culture_shares{setup};
  Reads<square::military_power> might{setup};
  Reads<square::front_line> front_line{setup};
  Reads<square::foreign_neighbours> foreign_neighbours{setup};

  /// The civs look about in parallel, since only writing down what they saw may add relations.
  void survey(const Turn& turn, std::span<const Civ> civs) const {
    std::vector<Tally> tallies(civs.size());
    turn.parallel_pieces(static_cast<int>(civs.size()), 8, [&](int first, int end) {
      for (int place = first; place < end; ++place) tallies[place] = ride(turn.grid(), civs[place]);
    });
    for (const Tally& tally : tallies) record(tally);
  }

private:
  struct Front {
    Civ other;
    int gap = 0;
    double people = 0;
    double kin = 0;
    double our_might = 0;
    double their_might = 0;
  };

  struct Tally {
    Civ civ;
    bool sails = false;
    double land_edges = 0;
    double free_edges = 0;
    double open_edges = 0;
    std::vector<Front> fronts = {};
  };

  Tally ride(const Grid& grid, Civ civ) const {
    Tally tally{.civ = civ, .sails = tech[civ][Tech::transport] >= seafaring};
    for (const Province province : realm.provinces_of[civ])
      for (const Square square : squares_of[province]) look_round(grid, square, tally);
    return tally;
  }

  void record(const Tally& tally) const {
    const Civ civ = tally.civ;
    free_land[civ] = std::min(1.0, ratio(2 * tally.free_edges, tally.land_edges));
    exposure[civ] = std::min(1.0, ratio(tally.open_edges, tally.land_edges));
    for (const Relation relation : relations.of[civ]) closeness[relation] = purchases[relation] = 0;
    for (const Front& front : tally.fronts) {
      const Relation relation = relations.between(civ, front.other)[0];
      closeness[relation] = 1.0 / front.gap;
      kin[relation] = std::min(1.0, ratio(front.kin, front.people));
      border_edge[relation] = ratio(front.our_might - front.their_might, front.our_might + front.their_might);
    }
    count_purchases(civ);
  }

  void look_round(const Grid& grid, Square square, Tally& tally) const {
    if (front_line[square]) tally.open_edges += foreign_neighbours[square];
    const Per<Direction, Square> around = grid.around(square);
    for (const Direction direction : every<Direction>) {
      const Square next = around[direction];
      if (!next || realm.holder(next) == tally.civ) continue;
      if (terrain[next] != Terrain::ocean) {
        ++tally.land_edges;
        if (!realm.province_of[next] && pop[next] == 0 && sites[next][Sector::farm] >= arable) ++tally.free_edges;
      }
      look_out(grid, square, direction, tally);
    }
  }

  void look_out(const Grid& grid, Square from, Direction direction, Tally& tally) const {
    for (int gap = 1; gap <= reach; ++gap) {
      const Square at = grid.shifted(from, grid.toward(direction, gap));
      if (!at) return;
      if (const Civ other = realm.holder(at)) {
        if (relations.is_pair(tally.civ, other)) face(from, at, gap, tally);
        return;
      }
      if (terrain[at] == Terrain::ocean && !tally.sails) return;
    }
  }

  void face(Square ours, Square theirs, int gap, Tally& tally) const {
    auto front = std::ranges::find(tally.fronts, realm.holder(theirs), &Front::other);
    if (front == tally.fronts.end()) front = tally.fronts.insert(front, {realm.holder(theirs), gap});
    front->gap = std::min(front->gap, gap);
    front->people += pop[theirs];
    front->our_might += might[ours];
    front->their_might += might[theirs];
    for (std::size_t place = 0; place < cultures[theirs].size(); ++place)
      if (cultures[theirs][place] && cultures[theirs][place] == realm.culture[tally.civ])
        front->kin += pop[theirs] * culture_shares[theirs][place];
  }

  void count_purchases(Civ civ) const {
    for (const Province province : realm.provinces_of[civ])
      for (const Merchant merchant : merchants[province]) {
        const Civ seller = realm.civ_of[source[merchant]];
        if (const Relation relation = seller == civ ? Relation{} : relations.all.find(civ, seller))
          purchases[relation] += cargo[merchant] * price[source[merchant]][good[merchant]];
      }
  }
};

} // namespace clash_ruler
