// A player that notes the roll that it foresees, and gives each lever whichever end scores better three turns on.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

inline constexpr Field<Civ, double> foreseen_field{"foreseen", "The roll of this turn, as it saw it"};

struct Seer {
  Setup setup;
  std::string act = setup.param("act", "plan", "What to try");
  Player player{setup};
  LookAhead look_ahead{setup};
  Owns<foreseen_field> foreseen{setup};

  double score_with(const std::string& lever, double value) const {
    const Future future = look_ahead().value();
    future.set_lever(player.civ(), lever, value);
    future.play(3);
    return future.scores()[player.civ().index];
  }

  void step(Turn&) const {
    const Future future = look_ahead().value();
    if (act == "write") future.number("local c = civ(1); c.treasury = 0; return 1");
    if (act == "stale") look_ahead();
    future.play(1);
    foreseen[player.civ()] = future.number("civ(1).roll");
    for (const LeverInfo& lever : player.levers()) {
      const bool high = score_with(lever.name, lever.max) > score_with(lever.name, lever.min);
      if (act == "plan") player.set_lever(player.civ(), lever.name, high ? lever.max : lever.min);
    }
  }
};

CLASH_MODEL(Seer, "test.seer", "players", "Looks ahead")
