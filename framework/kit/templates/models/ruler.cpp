// Rulers tax by policy, arm in war, and fall on neighbours who are weaker.
#include <clash/plugin.hpp>
using namespace clash;

struct Ruler {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  PerCiv aggression{setup, "aggression", 0.02, {0, 1}, "Chance each turn of attacking a weaker civ within reach"};
  double mercy = setup.param("mercy", 0.05, {0, 1}, "Chance each turn that a war ends");
  int reach = setup.param("reach", 15, {0, 100}, "Squares between capitals within which civs quarrel");

  Rows<Civ> civs{setup};
  Adds<Character> characters{setup};
  Keeps<relation::civ, relation::other> relations{setup};
  Reads<civ::name> name{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<civ::military_power> power{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<province::seat> seat{setup};
  Owns<civ::ruler> ruler{setup};
  Owns<civ::budget> budget{setup};
  Owns<civ::research_priority> priority{setup};
  Owns<province::tax_rate> tax_rate{setup};
  Owns<relation::war> war{setup};
  Changes<character::civ> serves{setup};
  Changes<character::name> title{setup};
  Luck<Civ> temper{setup, "temper"};
  Obeys war_orders{setup, "war"};
  Obeys peace_orders{setup, "peace"};
  Raises declaration{setup, "war"};
  Raises treaty{setup, "peace"};

  void step(Turn& turn) const {
    for (const Civ civ : civs) {
      if (home(civ)) govern(civ);
      for (const Civ other : civs) weigh(turn.grid(), civ, other);
    }
    for (const News& order : war_orders()) set_war(order.civ, order.other_civ, true);
    for (const News& order : peace_orders()) set_war(order.civ, order.other_civ, false);
  }

  Square home(Civ civ) const { return provinces_of[civ].empty() ? Square{} : seat[provinces_of[civ].front()]; }

  void govern(Civ civ) const {
    if (!ruler[civ]) {
      ruler[civ] = characters.add(civs.key(civ));
      serves[ruler[civ]] = civ;
      title.set(ruler[civ], sentence("The ruler of ", name[civ]));
    }
    for (const Province province : provinces_of[civ]) tax_rate[province] = 0.004 * policy[civ][Policy::tax];
    const double army = at_war[civ] ? 0.7 : 0.4;
    budget[civ] = {army, 0.15, 0.85 - army};
    priority[civ][Tech::military] = at_war[civ] ? 3 : 1;
  }

  void weigh(const Grid& grid, Civ civ, Civ other) const {
    const bool both_stand = home(civ) && home(other);
    Dice dice = temper(civ, civs.key(other));
    if (war[relations.find(civ, other)]) {
      if (!both_stand || dice.chance(mercy)) set_war(civ, other, false);
    } else if (both_stand && power[civ] > power[other] && grid.distance(home(civ), home(other)) <= reach) {
      if (dice.chance(aggression[civ])) set_war(civ, other, true);
    }
  }

  /// An order may leave out either civ.
  void set_war(Civ civ, Civ other, bool fighting) const {
    if (!civ || !other || civ == other || war[relations.find(civ, other)] == fighting) return;
    for (const Relation view : {relations.ensure(civ, other), relations.ensure(other, civ)}) war[view] = fighting;
    const std::string text = sentence(name[civ], fighting ? " attacks " : " makes peace with ", name[other]);
    (fighting ? declaration : treaty)({.civ = civ, .other_civ = other, .text = text});
  }
};

CLASH_MODEL(Ruler, "@ID@", "ruler", "Rulers tax by policy, arm in war, and fall on weaker neighbours")
