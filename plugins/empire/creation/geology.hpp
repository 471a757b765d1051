// Iron and gold, with the rich deposits shared fairly among the starts.
#pragma once

#include "common/rules.hpp"
#include "relief.hpp"
#include "starts.hpp"

namespace empire {

class Geology {
public:
  /// `metal` is "iron", and `title` the same as it stands inside a parameter's name.
  Geology(const Setup& setup, const std::string& metal, const std::string& title)
      : level_{setup.param((metal + "Level").c_str(), 20, {0, 100},
                           ("Sectors in a thousand rich in " + metal).c_str())},
        spread_{setup.param(("max" + title + "Spread").c_str(), 4, {0, 1000},
                            ("Greatest gap between starts in sectors rich in " + metal).c_str())},
        rich_{setup, "good" + title, 32, 96, metal + " in a rich sector"},
        usual_{setup, "norm" + title, 0, 96, metal + " in any other sector"} {}

  /// Returns false if even the fairest of the tries is outside the spread.
  bool lay(const Land& land, const Claims& claims, int tries, const Out<Square, int>& deposit, Dice& dice) const {
    std::vector<bool> rich = draw_rich(land, dice);
    while (--tries > 0 && gap(rich, claims) > spread_)
      if (std::vector<bool> other = draw_rich(land, dice); gap(other, claims) < gap(rich, claims)) rich = other;
    for (const Square square : deposit.rows()) deposit[square] = (rich[square.index] ? rich_ : usual_)(dice);
    return gap(rich, claims) <= spread_;
  }

private:
  /// Half of the rich sectors lie together, and half are scattered.
  std::vector<bool> draw_rich(const Land& land, Dice& dice) const {
    std::vector<bool> rich(land.grid.size());
    const auto mark = [&](const std::vector<Square>& candidates, int count) {
      for (const Square square : candidates)
        if (count > 0 && land.is_wild(square) && !rich[square.index]) {
          rich[square.index] = true;
          --count;
        }
    };
    const int wanted = land.grid.size() * level_ / 1000;
    mark(highest_first(land.grid, ore_roughness, dice), wanted / 2);
    std::vector<Square> anywhere = land.wilderness();
    dice.shuffle(anywhere);
    mark(anywhere, wanted - wanted / 2);
    return rich;
  }

  static int gap(const std::vector<bool>& rich, const Claims& claims) {
    std::vector<int> counts;
    for (const std::vector<Square>& claim : claims)
      counts.push_back(std::count_if(claim.begin(), claim.end(), [&](Square square) { return rich[square.index]; }));
    if (counts.empty()) return 0;
    const auto [least, most] = std::minmax_element(counts.begin(), counts.end());
    return *most - *least;
  }

  int level_;
  int spread_;
  Roll rich_;
  Roll usual_;
};

} // namespace empire
