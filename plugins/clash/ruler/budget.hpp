// The policy that the ruler asks for, and how he shares out what the state spends.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Budget {
  Setup setup;
  const Realm& realm;
  double least_tax = setup.param("least_tax", 20.0, {0, 100}, "Tax policy that a ruler without ambition wants");
  double ambitious_tax = setup.param("ambitious_tax", 30.0, {0, 100}, "What full ambition adds to that");
  double army_base = setup.param("army_base", 0.25, zero_to_one, "The army's share of spending at no militarism");
  double army_militarism = setup.param("army_militarism", 0.4, zero_to_one, "What full militarism adds to it");
  double army_war = setup.param("army_war", 0.15, zero_to_one, "What war adds to it");
  double army_front = setup.param("army_front", 0.1, zero_to_one, "What a wholly open front line adds to it");
  double research_base = setup.param("research_base", 0.05, zero_to_one, "The share of research without learning");
  double research_learning = setup.param("research_learning", 0.2, zero_to_one, "What full learning adds to it");
  double works_floor = setup.param("works_floor", 0.1, zero_to_one, "The least share that infrastructure asks for");
  double war_savings = setup.param("war_savings", 0.25, zero_to_one, "Share of the usual savings that are kept in war");
  Lever for_army{setup, "army", zero_to_one, "Weight of the army in the budget"};
  Lever for_research{setup, "research", zero_to_one, "Weight of research in the budget"};
  Lever for_works{setup, "infrastructure", zero_to_one, "Weight of infrastructure in the budget"};
  Owns<civ::wishes> wishes{setup};
  Owns<civ::budget> budget{setup};
  Owns<civ::savings_goal> savings_goal{setup};
  Reads<civ::treasury> treasury{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<own::exposure> exposure{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<character::ambition> ambition{setup};
  Reads<character::learning> learning{setup};
  Reads<character::rank> rank{setup};
  Finds<social_class::civ, social_class::rank> classes{setup};
  Reads<social_class::wishes> class_wishes{setup};

  void plan(Civ civ) const {
    wish(civ);
    share_out(civ);
    savings_goal[civ] = 2 * realm.temperament.thrift[civ] * realm.revenue[civ] * (at_war[civ] ? war_savings : 1);
    obey_levers(civ);
  }

private:
  void wish(Civ civ) const {
    const Character ruler = realm.ruler[civ];
    const double tax = (least_tax + ambitious_tax * ambition[ruler]) * 2 * realm.temperament.greed[civ];
    wishes[civ] = class_wishes[classes.find(civ, rank[ruler])];
    wishes[civ][Policy::tax] = std::min(100.0, tax);
    wishes[civ][Policy::militarism] = 100 * Temperament::bent(ambition[ruler], realm.temperament.aggression(civ));
  }

  void share_out(Civ civ) const {
    const double army = army_base + army_militarism * realm.policy[civ][Policy::militarism] / 100 +
                        (at_war[civ] ? army_war : 0) + army_front * exposure[civ];
    const double research = research_base + research_learning * Temperament::bent(learning[realm.ruler[civ]],
                                                                                  realm.temperament.curiosity[civ]);
    const double provided =
        realm.mean(civ, [&](Province province) { return infrastructure[province].sum() / count_of<Infra>; });
    const double works = std::max(works_floor, 1 - army - research) * std::max(0.0, 1 - provided);
    const double total = army + research + works;
    budget[civ] = {ratio(army, total), ratio(research, total), ratio(works, total, 1)};
  }

  /// A lever is its item's share, and the ruler divides what is left among the others in his own proportions.
  /// Where nothing is left, or no item is his, the levers are weights.
  void obey_levers(Civ civ) const {
    const Per<Spending, std::optional<double>> set{for_army[civ], for_research[civ], for_works[civ]};
    const auto left_to_him = std::ranges::count(set, std::optional<double>{});
    if (left_to_him == count_of<Spending>) return;
    Per<Spending>& shares = budget[civ];
    double claimed = 0;
    double his = 0;
    for (const Spending item : every<Spending>) {
      claimed += set[item].value_or(0);
      his += set[item] ? 0 : shares[item];
    }
    const double whole = left_to_him > 0 ? std::max(1.0, claimed) : claimed;
    for (const Spending item : every<Spending>) {
      const double rest = (whole - claimed) * ratio(shares[item], his, ratio(1, static_cast<double>(left_to_him)));
      shares[item] = ratio(set[item].value_or(rest), whole);
    }
    if (whole == 0) savings_goal[civ] = std::max(savings_goal[civ], treasury[civ]);
  }
};

} // namespace clash_ruler
