// Tribes with a culture of their own and no civ.
#pragma once

#include <set>

#include "common/names.hpp"
#include "heritage.hpp"

namespace clash_start {

struct Natives {
  Setup setup;
  const Heritage& heritage;
  double share = setup.param("natives", 0.15, zero_to_one, "Share of the land that natives hold");
  double density = setup.param("native_density", 0.3, {0.01, 5}, "Thousands of natives for each farm site");
  int tribe_size = setup.param("tribe_size", 16, {1, 1000}, "Most squares that one tribe holds");
  int elbow_room = setup.param("elbow_room", 3, {0, 20}, "Squares round each civ's seat that are free of natives");
  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::province> province_of{setup};
  Luck<> luck{setup, "natives"};

  void scatter(const Grid& grid, const std::vector<Square>& seats, std::set<std::string>& names) const {
    Scratch<Square, bool> open{grid.size()};
    std::vector<Square> hearths;
    int land = 0;
    for (const Square square : terrain.rows()) {
      if (terrain[square] == Terrain::ocean) continue;
      ++land;
      open[square] = !province_of[square] && sites[square][Sector::farm] > 0;
      if (open[square]) hearths.push_back(square);
    }
    for (const Square seat : seats) grid.within(seat, elbow_room, [&](Square near) { open[near] = false; });
    Dice dice = luck();
    dice.shuffle(hearths);
    int left = static_cast<int>(share * land);
    for (const Square hearth : hearths) {
      if (left == 0 || !open[hearth]) continue;
      const auto name = clash_family::unused_name(dice, [&](const auto& tried) { return !names.insert(tried).second; });
      left -=
          spread(grid, heritage.new_culture(grid, name, hearth, {}), hearth, std::min(left, tribe_size), open, dice);
    }
  }

private:
  /// Grows a ragged patch, and returns how many squares it took.
  int spread(const Grid& grid, Culture tribe, Square hearth, int most, Scratch<Square, bool>& open, Dice& dice) const {
    int held = 0;
    for (std::vector<Square> edge{hearth}; held < most && !edge.empty();) {
      std::swap(edge[dice.below(static_cast<int>(edge.size()))], edge.back());
      const Square square = edge.back();
      edge.pop_back();
      if (!std::exchange(open[square], false)) continue;
      heritage.people(square, tribe, density * sites[square][Sector::farm]);
      ++held;
      for (const Square next : grid.sides(square))
        if (open[next]) edge.push_back(next);
    }
    return held;
  }
};

} // namespace clash_start
