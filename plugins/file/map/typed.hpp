// A map typed as text, with a letter for each square.
#pragma once

#include <map>

#include <clash/survey.hpp>

#include "common/text_grid.hpp"
#include "sheet.hpp"

namespace file_family {

using Legend = std::map<std::string, Tile, std::less<>>;

inline Tile read_legend_entry(const Value& entry, const Terrains& terrains) {
  if (entry.is_scalar()) return {entry.as<Terrain>()};
  entry.allow({"terrain", "river", "special", "variety", "start"});
  Tile tile{entry["terrain"].as<Terrain>()};
  tile.river = entry["river"] && entry["river"].flag();
  if (entry["special"]) tile.special = entry["special"].as<Special>();
  tile.start_order = entry["start"].whole_or(0, not_negative);
  if (const Value variety = entry["variety"]) {
    tile.site_type = terrains.site_type(tile.terrain, variety.text());
    std::vector<std::string_view> known;
    for (const Variety& each : terrains[tile.terrain]) known.push_back(each.name);
    if (tile.site_type == 0)
      variety.fail(sentence(tile.terrain, " has no variety '", variety.text(), "'", suggestion(variety.text(), known)));
  }
  return tile;
}

inline Legend read_legend(const Value& entries, const Terrains& terrains) {
  Legend legend;
  for (const Value& entry : Variety::keyed(entries)) {
    TextGrid::check_symbol(entry.key(), entry.where());
    legend.emplace(entry.key(), read_legend_entry(entry, terrains));
  }
  return legend;
}

/// Adds the terrains' initials, and digits for start positions, where the designer has not taken them.
inline void add_usual_symbols(Legend& legend, bool capitals_have_rivers) {
  const auto add = [&](int symbol, const Tile& tile) {
    legend.emplace(std::string(1, static_cast<char>(symbol)), tile);
  };
  for (const Terrain terrain : every<Terrain>) {
    const char initial = name_of(terrain).front();
    add(initial, {terrain});
    add(initial - 'a' + 'A', {terrain, capitals_have_rivers && terrain != Terrain::ocean});
  }
  for (const char sea : {'.', '~'}) add(sea, {Terrain::ocean});
  for (const char river : {'r', 'R'}) add(river, {Terrain::grassland, true});
  for (int order = 1; order <= 9; ++order) add('0' + order, {.terrain = Terrain::grassland, .start_order = order});
}

inline Sheet read_typed_map(const File& file, Legend legend) {
  const TextGrid grid{file};
  const auto is_small = [](const TextGrid::Mark& mark) { return mark.symbol[0] >= 'a' && mark.symbol[0] <= 'z'; };
  add_usual_symbols(legend, std::any_of(grid.marks().begin(), grid.marks().end(), is_small));
  Sheet sheet{grid.width(), grid.height()};
  for (const TextGrid::Mark& mark : grid.marks()) {
    const auto found = legend.find(mark.symbol);
    if (found == legend.end())
      refuse(grid.where(mark), "unknown terrain '", mark.symbol, "'; use . for ocean or the initial of a terrain (",
             clash_labels(Terrain{}), "), or add it to the legend");
    sheet.tiles.push_back(found->second);
  }
  return sheet;
}

} // namespace file_family
