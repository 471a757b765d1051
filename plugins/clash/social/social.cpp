// The order of a turn of clash.social. README.md gives the rules.
#include "assimilation.hpp"
#include "attitudes.hpp"
#include "cohesion.hpp"
#include "effects.hpp"
#include "heritage.hpp"
#include "migrants.hpp"
#include "secession.hpp"
#include "tidings.hpp"
#include "traits.hpp"
#include "unrest.hpp"

namespace clash_social {

struct Model {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Rows<Civ> civs{setup};
  Rows<Province> provinces{setup};
  NewRows<Province> new_provinces{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<province::civ> civ_of{setup};
  clash_family::Rota rota{setup};
  Heritage heritage{setup};
  Migrants migrants{setup};
  Assimilation assimilation{setup};
  Classes classes{setup};
  Census census{setup};
  Traits traits{setup};
  Attitudes attitudes{setup};
  Cohesion cohesion{setup};
  Unrest unrest{setup};
  Agents agents{setup};
  Effects effects{setup};
  Revolt revolt{setup};
  Secession secession{setup};
  Tidings tidings{setup};
  Tallies tallies{}; ///< scratch, filled by the census

  void init(Turn& turn) {
    heritage.init(turn);
    // Later provinces wait for the next step, since their people may still be on the road.
    if (turn.number() > 0 && !new_provinces.has(Province{0})) return;
    census.take(turn, tallies);
    for (const Civ civ : civs)
      if (!provinces_of[civ].empty()) classes.sum_up(civ, classes.of(civ), tallies);
  }

  void step(Turn& turn) {
    count_people(turn);
    tidings.begin(turn);
    traits.drift(tallies);
    meet_neighbours(turn);
    const int heard = tidings.spread(turn, 0);

    revolt.subside(turn.number());
    secession.settle(turn);
    act(turn, weigh_grievances(turn));
    revolt.rise(turn.number());

    // Our own events are gone by our next step, so they spread now.
    tidings.spread(turn, heard);
    attitudes.drift(turn);
  }

private:
  void count_people(Turn& turn) {
    migrants.carry(turn);
    heritage.part_ways(turn);
    assimilation.melt(turn);
    turn.parallel(provinces, 1024, [&](Province province) { classes.shift(province); });
    census.take(turn, tallies);
  }

  void meet_neighbours(const Turn& turn) const {
    const auto look = [&](Province province) {
      Attitudes::Contacts contacts = attitudes.look_round(province, turn.grid());
      cohesion.temper(province, contacts.frontier, turn.grid());
      return contacts;
    };
    for (const auto& [province, contacts] : rota.survey(turn, look))
      attitudes.mingle(province, contacts, tallies[province.index], turn);
  }

  ClassRows weigh_grievances(const Turn& turn) {
    ClassRows rows{civs.size()};
    Scratch<Civ, Unrest::Politics> politics{civs.size()};
    for (const Civ civ : civs)
      if (!provinces_of[civ].empty()) rows[civ] = classes.of(civ);
    turn.parallel(civs, civs_per_piece, [&](Civ civ) {
      if (provinces_of[civ].empty()) return;
      classes.judge(civ, rows[civ]);
      classes.sum_up(civ, rows[civ], tallies);
      politics[civ] = unrest.politics(civ, rows[civ]);
    });
    turn.parallel(provinces, 256, [&](Province province) {
      unrest.stir(province, politics[civ_of[province]], turn.number(), tallies[province.index]);
    });
    return rows;
  }

  void act(const Turn& turn, const ClassRows& rows) {
    Scratch<Province, Deeds> deeds{provinces.size()};
    agents.rouse(turn, rows, tallies, deeds);
    turn.parallel(civs, civs_per_piece, [&](Civ civ) {
      if (provinces_of[civ].empty()) return;
      cohesion.sum_up(civ);
      effects.apply(civ);
    });
    turn.parallel(provinces, 1024, [&](Province province) { effects.apply(province, deeds[province]); });
    for (const Province province : provinces) effects.report_riot(province, deeds[province], turn.number());
  }
};

} // namespace clash_social

CLASH_MODEL(clash_social::Model, "clash.social", "social",
            "Cultures, classes and agents, whose grievances grow into riots, revolts and new nations")
