// Clash's later research model: no projects, but knowledge that grows, spreads and can be lost.
#include "common/acquaintances.hpp"
#include "common/scholars.hpp"

namespace {
using namespace clash_family;

constexpr double per_level = std::numbers::ln2 / 10; // ten levels double knowledge
constexpr double highest_level = 5000;               // beyond it, knowledge would overflow
constexpr double milestone = 5;                      // levels that make news

constexpr Field<Civ, Per<Tech>> peak_field{
    "peak_tech", "The highest level that it has had in each field", {.unit = "levels", .range = not_negative}};
constexpr Field<Civ, bool> dark_age_field{"dark_age", "Whether it knows much less than it once did"};

struct TechLevels {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double gain = setup.param("gain", 0.01, {0, 1}, "Knowledge from the square root of a field's points: Clash's m");
  double upkeep = setup.param("upkeep", 0.02, {0, 1}, "Share of knowledge forgotten in a calm turn: Clash's c");
  double turmoil = setup.param("turmoil", 2.0, {0, 10}, "How much unrest adds to the upkeep: Clash's E, less 1");
  double helper = setup.param("helper", 0.25, {0, 0.9},
                              "Power of theory's knowledge in all gains: Clash's H. From about 0.5, growth runs away");
  double diffusion = setup.param("diffusion", 0.005, {0, 1}, "Share of a trade partner's lead learnt in a turn");
  double demand = setup.param("demand", 1.0, {0, 10}, "How strongly needs draw points to a field");
  Scholars scholars{setup};
  Circumstances circumstances{setup};
  Acquaintances acquaintances{setup, circumstances};
  NewRows<Civ> new_civs{setup};
  Owns<civ::tech> tech{setup};
  Owns<civ::tech_level> tech_level{setup};
  Owns<peak_field> peak{setup};
  Owns<dark_age_field> dark_age{setup};
  Reads<civ::research_priority> priority{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> parent{setup};
  Reads<civ::name> name{setup};
  Reads<civ::capital> capital{setup};
  Raises discovery{setup, "discovery"};
  Raises decline{setup, "dark_age"};

  void init(Turn&) const {
    for (const Civ civ : new_civs) {
      if (tech[civ].sum() == 0) tech[civ] = tech[parent[civ]];
      peak[civ] = tech[civ];
      tech_level[civ] = tech[civ].sum() / count_of<Tech>;
      circumstances.review(civ);
    }
  }

  void step(Turn& turn) const {
    scholars.step();
    circumstances.step(turn);
    acquaintances.step(turn);
    // All learn from last turn's knowledge, so that the order of civs and fields does not matter.
    std::vector<Per<Tech>> known(tech.data(), tech.data() + tech.size());
    for (Per<Tech>& fields : known) {
      for (double& level : fields) level = per_level * std::min(level, highest_level);
      exp_all(fields.values);
    }
    for (const Civ civ : tech.rows()) {
      if (!alive[civ]) continue;
      Per<Tech> next = learn(civ, known);
      log_all(next.values);
      for (const Tech field : every<Tech>) tech[civ][field] = std::max(0.0, next[field] / per_level);
      tech_level[civ] = tech[civ].sum() / count_of<Tech>;
      report(civ);
    }
  }

  Per<Tech> learn(Civ civ, const std::vector<Per<Tech>>& known) const {
    const Per<Tech>& own = known[civ.index];
    const double help = clash::exp(helper * per_level * std::min(tech[civ][Tech::theory], highest_level));
    const double forgotten = std::min(1.0, upkeep * (1 + turmoil * circumstances.state[civ][Measure::unrest]));
    const Per<Tech> weights = weights_of(civ);
    const Per<Tech> lead = lead_of_others(civ, known);
    Per<Tech> next{};
    for (const Tech field : every<Tech>) {
      const double points = scholars.points[civ] * ratio(weights[field], weights.sum());
      next[field] =
          own[field] + gain * help * std::sqrt(points) - forgotten * (own[field] - 1) + diffusion * lead[field];
    }
    return next;
  }

  Per<Tech> weights_of(Civ civ) const {
    Per<Tech> weights = priority[civ];
    for (const Tech field : every<Tech>) weights[field] *= 1 + demand * circumstances.need[civ][field];
    return weights;
  }

  /// How far the best teacher is ahead in each field, allowing for how close he is.
  Per<Tech> lead_of_others(Civ civ, const std::vector<Per<Tech>>& known) const {
    Per<Tech> lead{};
    for (const Acquaintance row : acquaintances.of[civ]) {
      const Civ teacher = acquaintances.other[row];
      if (!teacher || !alive[teacher]) continue;
      for (const Tech field : every<Tech>) {
        const double gap = known[teacher.index][field] - known[civ.index][field];
        lead[field] = std::max(lead[field], acquaintances.closeness[row] * gap);
      }
    }
    return lead;
  }

  void report(Civ civ) const {
    const Square seat = circumstances.seat[capital[civ]];
    for (const Tech field : every<Tech>) {
      const double reached = milestone * std::floor(tech[civ][field] / milestone);
      if (reached > peak[civ][field])
        discovery({.civ = civ, .square = seat, .text = sentence(name[civ], " reaches level ", reached, " in ", field)});
      peak[civ][field] = std::max(peak[civ][field], tech[civ][field]);
    }
    const double lost = peak[civ].sum() / count_of<Tech> - tech_level[civ];
    if (lost > milestone && !dark_age[civ])
      decline({.civ = civ, .square = seat, .text = sentence(name[civ], " can no longer keep up what it once knew")});
    dark_age[civ] = lost > (dark_age[civ] ? milestone / 2 : milestone);
  }
};

} // namespace

CLASH_MODEL(TechLevels, "clash.tech_levels", "research", "Knowledge grows without steps, spreads, and can be lost")
