#include "entries.hpp"
#include "race.hpp"

namespace standings {

/// Keeps the score of a game, and touches nothing in it.
struct Standings {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Entries entries{setup};
  Race race{setup};

  void init(Turn& turn) const {
    entries.enter(turn);
    // A civ that arises in mid-turn waits for the turn's end, when the figures of all are in.
    if (turn.number() == entries.began[the_world]) step(turn);
  }

  void step(Turn& turn) const {
    entries.take_stock();
    race.judge(turn, entries.contenders());
  }
};

} // namespace standings

CLASH_MODEL(standings::Standings, "clash.standings", "standings",
            "Watches the race: lead changes, runaway leaders, survival and the fairness of starts")
