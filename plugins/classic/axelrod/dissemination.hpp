// Runs the lattice on the map, with each square's four sides as its neighbours.
#pragma once

#include "customs.hpp"

namespace classic_axelrod {

inline constexpr Field<World, int> regions_field{
    "cultural_regions", "How many stretches of squares have one culture throughout", {.range = not_negative}};
inline constexpr Field<World, bool> settled_field{"cultures_settled",
                                                  "Whether all neighbours are the same or share nothing"};

struct Dissemination {
  Setup setup;
  double sweeps = setup.param("sweeps", 2.0, {0, 1000}, "How often each square meets a neighbour in a turn");
  double innovation = setup.param("innovation", 0.002, {0, 1}, "Chance a turn that a square draws one trait anew");
  Customs customs{setup};
  Owns<regions_field> regions{setup};
  Owns<settled_field> settled{setup};
  Luck<> meetings{setup, "meetings"};
  Luck<> novelty{setup, "novelty"};

  void survey(const Turn& turn) const { publish(Lattice{sites(inhabited(), turn.grid()), customs.features}); }

  void spread(const Turn& turn) const {
    const std::vector<Square> squares = inhabited();
    innovate(squares);
    Lattice lattice{sites(squares, turn.grid()), customs.features};
    Dice dice = meetings();
    lattice.run(sweeps, dice);

    for (std::size_t index = 0; index < squares.size(); ++index)
      std::copy_n(lattice.sites()[index].traits.begin(), customs.features, customs.of_square[squares[index]].begin());
    publish(lattice);
  }

private:
  void publish(const Lattice& lattice) const {
    regions[the_world] = lattice.regions();
    settled[the_world] = lattice.settled();
  }

  std::vector<Square> inhabited() const {
    std::vector<Square> squares;
    for (const Square square : customs.pop.rows())
      if (customs.is_site(square)) squares.push_back(square);
    return squares;
  }

  void innovate(const std::vector<Square>& squares) const {
    Dice dice = novelty();
    const int count = static_cast<int>(squares.size());
    for (int left = static_cast<int>(innovation * count + dice.uniform()); left > 0; --left) {
      const Square square = squares[dice.below(count)];
      const int feature = dice.below(customs.features);
      customs.of_square[square][feature] = customs.draw(dice);
    }
  }

  std::vector<Site> sites(const std::vector<Square>& squares, const Grid& grid) const {
    Scratch<Square, int> site_of{grid.size(), -1};
    for (std::size_t index = 0; index < squares.size(); ++index) site_of[squares[index]] = static_cast<int>(index);
    std::vector<Site> all(squares.size());
    for (const Square square : squares) {
      Site& site = all[site_of[square]];
      std::copy_n(customs.of_square[square].begin(), customs.features, site.traits.begin());
      for (const Square side : grid.sides(square))
        if (side != square && site_of[side] >= 0) site.neighbours[site.degree++] = site_of[side];
    }
    return all;
  }
};

} // namespace classic_axelrod
