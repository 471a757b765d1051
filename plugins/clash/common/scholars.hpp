// How a civ earns research points.
#pragma once

#include <clash/plugin.hpp>

namespace clash_family {
using namespace clash;

struct Scholars {
  Setup setup;
  double per_service = setup.param("points_per_service", 10.0, {0, 1000}, "Points from a unit of research services");
  double per_head = setup.param("points_per_head", 0.1, {0, 100}, "Points that a thousand people find unpaid");
  double pace = setup.param("scholar_pace", 0.5, {0.01, 1}, "Share of the way to what is paid for that points move");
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
      // Scholars gather and disperse by degrees, but a new civ has its own at once.
      approach(points[civ], earned * inventiveness[civ], points[civ] > 0 ? pace : 1);
      if (!alive[civ]) points[civ] = 0;
    }
  }
};

} // namespace clash_family
