// What a project costs one civ today: its base cost, moved by demand, experience and situations.
#pragma once

#include "common/acquaintances.hpp"
#include "knowledge.hpp"

namespace clash_research {

struct Pricing {
  Setup setup;
  const Knowledge& knowledge;
  const Acquaintances& acquaintances;
  double scale = setup.param("cost", 1.0, {0.001, 1000}, "Multiplies the cost of every project");
  double unwanted = setup.param("unwanted_cost", 1.2, {0.1, 5}, "The modifier of a tag that nobody needs");
  double discount = setup.param("need_discount", 0.25, {0, 1}, "What each point of need, up to 2, takes off it");
  double drift = setup.param("demand_drift", 0.25, {0, 1}, "Share of the way that a modifier follows need in a turn");
  double step_cost = setup.param("tag_step", 1.15, {1, 3}, "Cost factor for each project short of the tag number");
  double least = setup.param("tag_floor", 0.7, {0.1, 1}, "The most that experience in a tag can cut a cost to");
  double most = setup.param("tag_ceiling", 2.0, {1, 10}, "The most that the lack of it can raise a cost to");
  Owns<tag::modifier> modifier{setup};
  double log_step = clash::log(step_cost);

  /// How a civ stands in each tag.
  using Standing = Per<Tech, Tag>;

  Standing standing_of(Civ civ) const {
    Standing standing;
    for (const Tech field : every<Tech>) standing[field] = knowledge.tags.ensure(civ, field);
    return standing;
  }

  /// Public demand cuts costs; it adds no points.
  void follow_demand(Civ civ, const Standing& standing) const {
    for (const Tech field : every<Tech>) {
      const double target = unwanted - discount * acquaintances.circumstances.need[civ][field];
      approach(modifier[standing[field]], std::max(0.05, target), drift);
    }
  }

  /// Nothing if a situation forbids it.
  std::optional<double> price(Civ civ, Project project, const Standing& standing) const {
    const Catalogue& catalogue = knowledge.catalogue;
    double cost = scale * catalogue.cost[project] * tag_factor(project, standing);
    for (const Word word : catalogue.situations[project]) {
      const Situation* situation = Tree::find(catalogue.tree.situations, word);
      if (situation == nullptr || !situation->holds(measure(civ, project, situation->measure))) continue;
      if (situation->forbids) return std::nullopt;
      cost *= situation->cost;
    }
    return std::min(cost, std::numeric_limits<double>::max());
  }

  double tag_factor(Project project, const Standing& standing) const {
    double tags = 0;
    double modifiers = 0;
    double finished = 0;
    for (const Tech field : every<Tech>) {
      if (!knowledge.catalogue.tags[project][field]) continue;
      tags += 1;
      modifiers += modifier[standing[field]];
      finished += knowledge.finished[standing[field]];
    }
    const double short_by = knowledge.catalogue.tag_number[project] - ratio(finished, tags);
    return ratio(modifiers, tags, 1) * (short_by == 0 ? 1 : std::clamp(clash::exp(short_by * log_step), least, most));
  }

  double measure(Civ civ, Project project, Measure which) const {
    if (which != Measure::known_abroad) return acquaintances.circumstances.state[civ][which];
    double closest = 0;
    for (const Acquaintance row : acquaintances.of[civ])
      if (acquaintances.other[row] && knowledge.knows(acquaintances.other[row], project))
        closest = std::max(closest, acquaintances.closeness[row]);
    return closest;
  }
};

} // namespace clash_research
