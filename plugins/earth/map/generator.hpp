// The causes of a world, in order.
#pragma once

#include "climate.hpp"
#include "cover.hpp"
#include "plates.hpp"
#include "rivers.hpp"

namespace earth {

inline void form(Planet& planet) {
  for (const auto stage :
       {drift_plates, flood, measure_inland, raise_ranges, shape_land, warm, rain, run_rivers, cover})
    stage(planet);
}

} // namespace earth
