// How a civ earns research points.
#pragma once

#include <clash/plugin.hpp>

namespace clash_family {
using namespace clash;

struct Scholars {
  Setup setup;
  double per_service = setup.param("points_per_service", 10.0, {0, 1000}, "Points from a unit of research services");
  double per_head = setup.param("points_per_head", 0.1, {0, 100}, "Points that a thousand people find unpaid");
  Owns<civ::research_points> points{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::inventiveness> inventiveness{setup};
  Reads<province::pop> pop{setup};
  Reads<province::research_effort> effort{setup};
  Reads<province::infrastructure> infrastructure{setup};

  void step() const {
    for (const Civ civ : points.rows()) {
      double earned = 0;
      for (const Province province : provinces[civ])
        earned += (per_service * effort[province] + per_head * pop[province]) *
                  (0.5 + infrastructure[province][Infra::education]);
      points[civ] = alive[civ] ? earned * inventiveness[civ] : 0;
    }
  }
};

} // namespace clash_family
