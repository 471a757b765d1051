// A player that looks ahead, to choose between two ways of culling.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

struct Chief {
  Setup setup;
  int sight = setup.param("sight", 4, {1, 20}, "How many turns it looks ahead");
  Player player{setup};
  LookAhead look{setup};

  double score_with(double slaughter) const {
    const Future future = look(7).value();
    future.set_lever(player.civ(), "slaughter", slaughter);
    future.play(sight);
    return future.scores()[player.civ().index] + future.number("sum(herd.head)");
  }

  void step(Turn& turn) const {
    if (turn.number() % 3 != 1) return;
    player.set_lever(player.civ(), "slaughter", score_with(0.1) > score_with(0.9) ? 0.1 : 0.9);
    for (const LeverInfo& lever : player.levers())
      if (lever.name == "dykes" && !player.lever(player.civ(), lever.name))
        player.set_lever(player.civ(), lever.name, lever.min);
  }
};

CLASH_MODEL(Chief, "frozen.chief", "players", "Culls as little or as much as pays")
