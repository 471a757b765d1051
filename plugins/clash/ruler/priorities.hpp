// Which sectors the state invests in, and which fields of research it favours.
#pragma once

#include "realm.hpp"

namespace clash_ruler {

struct Priorities {
  Setup setup;
  const Realm& realm;
  double catch_up = setup.param("catch_up", 0.1, zero_to_one, "Weight added for each project that a field lags by");
  double persistence = setup.param("persistence", 0.25, {0, 2}, "Weight added to the field that holds all work begun");
  Owns<civ::sector_priority> sector_priority{setup};
  Owns<civ::research_priority> research_priority{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<province::output> output{setup};
  Reads<province::price> price{setup};
  Reads<province::food_per_head> food_per_head{setup};
  Reads<character::learning> learning{setup};
  Finds<tag::civ, tag::field> tags{setup};
  Reads<tag::modifier> modifier{setup};
  Reads<tag::finished> finished{setup};
  Reads<progress::civ> worker{setup};
  Reads<progress::project> project_of{setup};
  Reads<progress::points> points{setup};
  Reads<progress::done> done{setup};
  Reads<project::tags> fields_of_project{setup};

  /// All civs at once, so that the table of progress is read once in a round of reviews.
  void step(int turn) const {
    if ((turn - 1) % realm.review_every != 0) return;
    const Scratch<Civ, Per<Tech>> begun = work_begun();
    for (const Civ civ : realm.civs) {
      if (!realm.lives(civ)) continue;
      const double hunger =
          realm.mean(civ, [&](Province province) { return std::clamp(5 * (1.1 - food_per_head[province]), 0.0, 1.0); });
      weigh_sectors(civ, hunger);
      weigh_fields(civ, hunger, begun[civ]);
    }
  }

private:
  Scratch<Civ, Per<Tech>> work_begun() const {
    Scratch<Civ, Per<Tech>> begun{realm.civs.size()};
    for (const Progress work : points.rows())
      if (!done[work])
        for (const Tech field : every<Tech>)
          if (fields_of_project[project_of[work]][field]) begun[worker[work]][field] += points[work];
    return begun;
  }

  /// Planners follow what each sector earns, with a bias toward bread in hunger and forges in war.
  void weigh_sectors(Civ civ, double hunger) const {
    Per<Sector> earned{};
    for (const Province province : realm.provinces_of[civ])
      for (const Good good : every<Good>) {
        const Sector maker = good > Good::services ? Sector::special : static_cast<Sector>(good);
        earned[maker] += output[province][good] * price[province][good];
      }
    Per<Sector>& weights = sector_priority[civ];
    for (const Sector sector : every<Sector>)
      weights[sector] = 0.5 + 0.5 * ratio(count_of<Sector> * earned[sector], earned.sum(), 1);
    weights[Sector::farm] *= 1 + hunger;
    if (at_war[civ]) weights[Sector::production] *= 1.5;
  }

  void weigh_fields(Civ civ, double hunger, const Per<Tech>& begun) const {
    Per<Tech>& weights = research_priority[civ] = Per<Tech>::all(1);
    weights[Tech::farming] += hunger;
    weights[Tech::military] += realm.policy[civ][Policy::militarism] / 100 - (at_war[civ] ? 0 : 0.5);
    weights[Tech::governance] += std::min(1.0, 5 * realm.mean_unrest(civ));
    weights[Tech::theory] += Temperament::bent(learning[realm.ruler[civ]], realm.temperament.curiosity[civ]) - 0.5;
    double usual = 0;
    for (const Tech field : every<Tech>) usual += finished[tags.find(civ, field)] / double{count_of<Tech>};
    for (const Tech field : every<Tech>) {
      const Tag tag = tags.find(civ, field);
      const double lagging = std::clamp(1 + catch_up * (usual - finished[tag]), 0.5, 2.0);
      const double cheap = 1 / std::sqrt(std::max(0.25, modifier[tag]));
      weights[field] *= lagging * cheap * (1 + persistence * ratio(begun[field], begun.sum()));
    }
  }
};

} // namespace clash_ruler
