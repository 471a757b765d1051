// The features of squares and of cultures, and where a square first gets its own.
#pragma once

#include <clash/plugin.hpp>

#include "lattice.hpp"

namespace classic_axelrod {
using namespace clash;

CLASH_ENUM(Sites, peopled, all);

using Features = std::array<int, most_features>;

inline constexpr Field<Square, Features> square_features{
    "features", "Its trait in each feature of culture, from 1; 0 for none yet", {.range = {0, 255}}};
inline constexpr Field<Culture, Features> culture_features{
    "features", "The traits of its most populous square", {.range = {0, 255}}};

struct Customs {
  Setup setup;
  int features = setup.param("features", 5, {1, most_features}, "F: the features that make up a culture");
  int traits = setup.param("traits", 10, {2, 255}, "q: the traits that each feature may have");
  Sites sites = setup.param("sites", Sites::peopled, "Which squares have a culture: those with people, or all");
  Owns<square_features> of_square{setup};
  Owns<culture_features> of_culture{setup};
  Reads<square::pop> pop{setup};
  Reads<square::cultures> cultures{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> migrants{setup};
  Luck<Square> local_ways{setup, "ways of a square"};
  Luck<Culture> first_ways{setup, "ways of a culture"};
  Luck<Square> arrival{setup, "arrival"};

  bool is_site(Square square) const { return sites == Sites::all || pop[square] > 0; }
  int draw(Dice& dice) const { return 1 + dice.below(traits); }

  bool is_whole(const Features& some) const {
    return std::all_of(some.begin(), some.begin() + features, [](int trait) { return trait > 0; });
  }

  /// The share of features in which the two differ.
  double distance(const Features& one, const Features& other) const {
    int apart = 0;
    for (int feature = 0; feature < features; ++feature) apart += one[feature] != other[feature] ? 1 : 0;
    return static_cast<double>(apart) / features;
  }

  /// A new site has the ways of its culture, or random ones if it has no culture.
  void fill_in() const {
    for (const Culture culture : of_culture.rows()) complete(of_culture[culture], {}, first_ways(culture));
    for (const Square square : of_square.rows())
      if (is_site(square) && !is_whole(of_square[square]))
        complete(of_square[square], of_culture[cultures[square][0]], local_ways(square));
  }

  /// Settlers bring all their ways. Elsewhere each feature takes hold with a chance equal to their share.
  void carry() const {
    for (const Migration row : migrants.rows()) {
      if (!from[row] || !to[row] || !is_whole(of_square[from[row]])) continue;
      const Features& brought = of_square[from[row]];
      Features& found = of_square[to[row]];
      Dice dice = arrival(to[row], from[row].index);
      for (int feature = 0; feature < features; ++feature) {
        if (found[feature] == brought[feature]) continue;
        if (found[feature] == 0 || dice.chance(ratio(migrants[row], pop[to[row]]))) found[feature] = brought[feature];
      }
    }
  }

private:
  void complete(Features& some, const Features& usual, Dice dice) const {
    for (int feature = 0; feature < features; ++feature)
      if (some[feature] == 0) some[feature] = usual[feature] > 0 ? usual[feature] : draw(dice);
  }
};

} // namespace classic_axelrod
