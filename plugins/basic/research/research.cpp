// Ideas get harder to find. Knowledge grows with the square root of the effort spent on it, and
// each ten levels need twice the knowledge of the last. Those behind also copy whoever leads.
#include <clash/plugin.hpp>
using namespace clash;

struct Research {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  PerCiv pace{setup, "pace", 0.004, {0, 1}, "Knowledge gained in a field for the square root of its points"};
  double scholars = setup.param("scholars", 10.0, {0, 100}, "Points for each unit of research that the state buys");
  double tinkerers = setup.param("tinkerers", 0.1, {0, 10}, "Points that a thousand people earn unasked");
  double imitation = setup.param("imitation", 0.002, {0, 1}, "Share of the gap to the leader closed in a turn");

  Rows<Civ> civs{setup};
  NewRows<Civ> new_civs{setup};
  Reads<province::research_effort> effort{setup};
  Reads<civ::name> name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> parent{setup};
  Reads<civ::pop> people{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<civ::research_priority> priority{setup};
  Reads<civ::inventiveness> inventiveness{setup};

  Owns<civ::tech> tech{setup};
  Owns<civ::tech_level> tech_level{setup};
  Owns<civ::research_points> points{setup};
  Raises discovery{setup, "discovery"};

  static constexpr double doubling = 10; // levels

  /// A civ that breaks away knows what its parent knew.
  void init(Turn&) const {
    for (const Civ civ : new_civs) {
      if (tech[civ].sum() == 0) tech[civ] = tech[parent[civ]];
      tech_level[civ] = tech[civ].sum() / count_of<Tech>;
    }
  }

  void step(Turn&) const {
    const Per<Tech> best = frontier();
    points.fill(0);
    for (const Civ civ : civs) {
      if (!alive[civ]) continue;
      points[civ] = earned(civ);
      for (const Tech field : every<Tech>) study(civ, field, best[field]);
      tech_level[civ] = tech[civ].sum() / count_of<Tech>;
    }
  }

  Per<Tech> frontier() const {
    Per<Tech> best{};
    for (const Civ civ : civs)
      for (const Tech field : every<Tech>)
        if (alive[civ]) best[field] = std::max(best[field], tech[civ][field]);
    return best;
  }

  double earned(Civ civ) const {
    double bought = 0;
    for (const Province province : provinces_of[civ]) bought += effort[province];
    return inventiveness[civ] * (scholars * bought + tinkerers * people[civ]);
  }

  void study(Civ civ, Tech field, double best) const {
    constexpr double per_level = std::numbers::ln2 / doubling; // knowledge is exp(per_level * level)
    const double learnt = pace[civ] * std::sqrt(points[civ] * ratio(priority[civ][field], priority[civ].sum()));
    const double before = tech[civ][field];
    double& level = tech[civ][field];
    approach(level, best, imitation);
    level += clash::log(1 + learnt * clash::exp(-per_level * level)) / per_level;

    if (std::floor(level / doubling) > std::floor(before / doubling))
      discovery({.civ = civ, .text = sentence(name[civ], " reaches level ", std::floor(level), " in ", field)});
  }
};

CLASH_MODEL(Research, "basic.research", "research", "Knowledge grows with effort, ever more slowly, and is copied")
