// A map as a file gives it, whatever the format.
#pragma once

#include <clash/model/tables.hpp>

#include "common/text.hpp"

namespace file_family {

struct Tile {
  Terrain terrain = Terrain::ocean;
  bool river = false;
  Special special = Special::none;
  int site_type = 0;
  int start_order = 0;
  Per<Direction, int> rivers{};
};

struct Sheet {
  int width = 0;
  int height = 0;
  std::vector<Tile> tiles = {}; ///< row by row from the north
  std::optional<Wrap> wrap = {};
  bool all_specials = false; ///< whether the file settles every square's, so that none are to be placed
  bool all_varieties = false;
  std::vector<std::string> notes = {}; ///< where the map is not just what the file says
};

/// Our own names, and those of other games, as `as_key` spells them.
inline std::optional<Tile> tile_named(std::string_view name) {
  if (const auto terrain = named<Terrain>(name)) return Tile{*terrain};
  if (name == "lake" || name == "deep_ocean" || name == "sea") return Tile{Terrain::ocean};
  if (name == "glacier" || name == "inaccessible") return Tile{Terrain::arctic};
  if (name == "river") return Tile{Terrain::grassland, true};
  return std::nullopt;
}

} // namespace file_family
