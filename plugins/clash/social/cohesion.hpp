// After Turchin: a frontier with strangers welds a people together, and safety loosens it.
#pragma once

#include "common/surroundings.hpp"
#include "fields.hpp"

namespace clash_social {

struct Cohesion {
  Setup setup;
  Setup tuning = setup.group("cohesion");
  double growth = tuning.param("cohesion_growth", 0.05, {0, 0.2}, "Logistic growth a turn on a frontier");
  double decay = tuning.param("cohesion_decay", 0.01, {0, 0.2}, "Share lost a turn in the safe interior");
  double floor = tuning.param("least_cohesion", 0.05, {0, 0.5}, "It falls no lower than this");
  clash_family::Rota rota{setup};
  Owns<cohesion_field> local{setup};
  Owns<civ::cohesion> overall{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<province::pop> pop{setup};
  Reads<province::squares> squares{setup};
  Reads<square::front_line> front_line{setup};
  Reads<square::foreign_neighbours> foreign_neighbours{setup};

  /// Land that is open to the wilds keeps its cohesion; the rest of a safe province loses it.
  void temper(Province province, bool borders_strangers, const Grid& grid) const {
    double sheltered = 0;
    bool frontier = borders_strangers;
    for (const Square square : squares[province]) {
      frontier = frontier || front_line[square];
      sheltered += 1 - foreign_neighbours[square] / static_cast<double>(grid.directions().size());
    }
    double& level = local[province];
    level += frontier
                 ? rota.per_visit(growth) * level * (1 - level)
                 : -rota.per_visit(decay) * level * ratio(sheltered, static_cast<double>(squares[province].size()));
    level = std::max(level, floor);
  }

  void sum_up(Civ civ) const {
    double weighted = 0;
    double people = 0;
    for (const Province province : provinces[civ]) {
      weighted += pop[province] * local[province];
      people += pop[province];
    }
    overall[civ] = ratio(weighted, people, overall[civ]);
  }
};

} // namespace clash_social
