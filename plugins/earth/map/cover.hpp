// What grows on the lowland, given its warmth and its rain.
#pragma once

#include "planet.hpp"

namespace earth {

inline Terrain biome(double temperature, double rainfall) {
  if (temperature < -7) return Terrain::arctic;
  if (temperature < 0) return Terrain::tundra;
  const double moisture = rainfall / (420 + 22 * temperature); // rain against what the sun takes back
  if (moisture < 0.4) return Terrain::desert;
  if (temperature < 10) return moisture < 0.7 ? Terrain::plains : Terrain::forest;
  if (moisture < 0.75) return Terrain::plains;
  if (moisture < 1.6) return Terrain::grassland;
  return temperature < 23 ? Terrain::forest : Terrain::jungle;
}

/// On a small or steep map the belts can lie close together.
inline void keep_jungle_from_frost(Planet& planet) {
  for (const Square square : planet.land) {
    if (planet.terrain[square] != Terrain::tundra && planet.terrain[square] != Terrain::arctic) continue;
    planet.grid.within(square, 3, [&](Square near) {
      if (planet.terrain[near] == Terrain::jungle) planet.terrain[near] = Terrain::forest;
    });
  }
}

/// Large rivers spill over low, rainy ground, above all at their mouths.
inline void spread_swamps(Planet& planet) {
  Layer<> sodden{planet.grid.size()};
  std::vector<Square> banks;
  for (const Square square : planet.land) {
    if (planet.is_relief(square) || planet.temperature[square] < 0) continue;
    int water = 2 * planet.river[square];
    for (const Square beside : planet.grid.sides(square)) water += planet.river[beside];
    sodden[square] = water * std::sqrt(planet.rainfall[square]) / (50 + planet.elevation[square]);
    if (planet.league > 1)
      sodden[square] /= 1 + (planet.league - 1) * squared(planet.inland[square]); // deltas, not ribbons
    if (water > 0) banks.push_back(square);
  }
  const double share = planet.settings.swamp_share * planet.settings.wetness / std::sqrt(std::max(1.0, planet.league));
  for (const Square square : highest(banks, planet.of_land(share), sodden)) planet.terrain[square] = Terrain::swamp;
}

inline void cover(Planet& planet) {
  for (const Square square : planet.land)
    if (!planet.is_relief(square)) planet.terrain[square] = biome(planet.temperature[square], planet.rainfall[square]);
  keep_jungle_from_frost(planet);
  spread_swamps(planet);
}

} // namespace earth
