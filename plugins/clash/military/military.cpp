// The military model of the Clash thread. This file gives the order of a turn; README.md gives the rules.
#include "allegiance.hpp"
#include "deployment.hpp"
#include "navy.hpp"
#include "rebellion.hpp"
#include "supply.hpp"

namespace clash_military {

struct Military {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Paths paths{};
  Theatre theatre{setup};
  Forces forces{setup.group("battle"), theatre, types};
  Allegiance allegiance{setup, theatre, forces};
  Recruitment recruitment{setup.group("recruitment"), theatre, forces};
  Frontier frontier{setup.group("militia"), theatre, forces};
  Recon recon{theatre, forces, frontier};
  Orders orders{setup.group("campaign"), theatre, forces};
  Deployment deployment{setup.group("campaign"), theatre, forces, frontier, recon, orders};
  Array array{setup.group("battle"), theatre, forces, frontier};
  Retreat retreat{setup.group("battle"), theatre, forces};
  Engagement engagement{setup.group("battle"), theatre, forces, array, retreat};
  Conquest conquest{setup.group("conquest"), theatre, forces};
  Marches marches{setup.group("campaign"), theatre, forces, engagement, conquest, orders};
  Campaign campaign{setup.group("campaign"), theatre, forces, recon, orders, marches, paths};
  Navy navy{setup.group("campaign"), theatre, forces, recon, campaign, paths};
  Rebellion rebellion{setup.group("rebels"), theatre, forces, engagement};
  Supply supply{setup.group("supply"), theatre, forces, recruitment, paths};
  NewRows<Unit> new_units{setup};
  NewRows<TaskForce> new_forces{setup};
  UnitTypes types{setup};

  /// Nothing is swept away here: the console may be half way through making a unit.
  void init(Turn& turn) {
    theatre.begin(turn);
    forces.index();
    for (const Unit unit : new_units) allegiance.complete(unit);
    for (const TaskForce force : new_forces) rebellion.risen_in[force] = theatre.now;
    frontier.publish(turn, true);
  }

  void step(Turn& turn) {
    theatre.begin(turn);
    theatre.war_losses.fill(0);
    forces.index();
    allegiance.step();
    recruitment.step();
    Scratch<Civ, bool> new_rising{theatre.civs.size()};
    rebellion.rise(new_rising);
    orders.step();
    for (const Civ civ : theatre.civs)
      if (theatre.lives(civ)) command(civ, new_rising[civ]);
    if (marches.run()) allegiance.step();
    rebellion.settle();
    supply.step();
    forces.sweep();
    frontier.publish(turn, false);
  }

  void command(Civ civ, bool new_rising) {
    const bool alarmed = deployment.alarmed(civ);
    if (alarmed) recon.look(civ);
    if (deployment.due(civ, new_rising)) deployment.deploy(civ);
    if (alarmed) {
      campaign.plan(civ);
      navy.plan(civ);
    } else if (theatre.due(civ)) {
      campaign.subdue_natives(civ);
    }
  }
};

} // namespace clash_military

CLASH_MODEL(clash_military::Military, "clash.military", "military",
            "Task forces on land, at sea and in the air, with recon, reserves, supply and battles in phases")
