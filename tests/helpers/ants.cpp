// Uses every helper. ants.lua is its twin, and must play to the same hash.
#include <clash/chance.hpp>
#include <clash/groups.hpp>
#include <clash/neighbourhood.hpp>
#include <clash/plugin.hpp>

namespace {
using namespace clash;

struct Ant : Row<Ant> {
  using Row::Row;
  static constexpr Table table{"ant", "An ant"};
};
constexpr Field<Ant, Square> place_field{"square", "Where it stands"};
constexpr Field<Ant, double> load_field{"load", "What it carries"};
constexpr Field<Square, double> scent_field{"scent", "What ants leave"};
constexpr Field<Square, double> view_field{"view", "What is seen from here"};

struct Ants {
  Setup setup;
  int radius = setup.param("radius", 2, {0, 20}, "How far an ant goes");
  Steps steps = setup.param("sides", false, "Whether it crosses no corner") ? Steps::sides : Steps::any;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Adds<Ant> ants{setup};
  Rows<Square> squares{setup};
  Owns<place_field> place{setup};
  Owns<load_field> load{setup};
  Owns<scent_field> scent{setup};
  Owns<view_field> view{setup};
  Luck<World> birth{setup, "birth"};
  Luck<Ant> order{setup, "order"};
  Luck<Ant> luck{setup, "act"};
  Luck<Square> rain{setup, "rain"};

  void step(Turn& turn) const {
    Members standing{place};
    Dice dice = birth();
    for (int born = 0; born < 5; ++born) {
      const Square nest = choice(dice, squares);
      standing.move(ants.add(), place, nest);
    }
    Neighbourhood around{turn.grid(), radius, steps};
    for (const Ant ant : shuffled(ants, order)) act(ant, around.of(place[ant]), standing);
    spread(around);
  }

  void act(Ant ant, std::span<const Square> near, Members<Ant, Square>& standing) const {
    Dice dice = luck(ant);
    double& total = load[ant];
    total += uniform(dice, 1, 2);
    total += normal(dice, 9, 0.5);
    total += lognormal(dice, 0, 1);
    total += exponential(dice, 2);
    total += gamma(dice, 0.5, 2);
    total += beta(dice, 2, 3);
    total += static_cast<double>(integer(dice, 1, 6));
    total += static_cast<double>(binomial(dice, 100, 0.3));
    total += static_cast<double>(poisson(dice, 40));
    const Square next = chance(dice, 0.5) ? choice(dice, near, [&](Square each) { return scent[each]; })
                                          : choice(dice, near, [&](Square each) { return standing.count(each) < 2; });
    if (next) standing.move(ant, place, next);
    load[choice(dice, standing[place[ant]])] += 1;
  }

  void spread(const Neighbourhood& around) const {
    const Scratch<Square> left = sum_by(place, load, squares);
    const Scratch<Square> crowd = count_by(place, squares);
    for (const Square square : squares) scent[square] += left[square] + exponential(rain(square, 1), 3);
    const Scratch<Square> sums = sum_around(around, scent);
    const Scratch<Square> means = mean_around(around, scent);
    const Scratch<Square> taken = count_around(around, [&](Square each) { return crowd[each] > 0; });
    const Scratch<Square> after =
        diffuse(around.grid(), scent, 0.4, steps, [&](Square each) { return crowd[each] == 0; });
    for (const Square square : squares) {
      view[square] = sums[square] + means[square] + taken[square];
      scent[square] = after[square];
    }
  }
};

} // namespace

CLASH_MODEL(Ants, "test.ants", "ants", "Uses every helper")
