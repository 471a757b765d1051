#include "session/agents.hpp"

#include <algorithm>

namespace clashlab {
namespace {

bool leads_to(const Column& column, std::string_view table) {
  return column.spec.type == Type::ref && !column.is_array() && column.spec.target == table;
}

} // namespace

Column* place_of(const Table& table) {
  if (table.spec.life == CLASH_PASSING || table.spec.life == CLASH_FIXED) return nullptr;
  std::vector<Column*> places = table.fields();
  std::erase_if(places, [](const Column* column) { return !leads_to(*column, "square"); });
  for (Column* place : places)
    if (place->spec.name == "square") return place;
  return places.size() == 1 ? places[0] : nullptr;
}

bool holds_agents(const Table& table) {
  const Column* viewer = table.find("viewer");
  const bool is_knowledge =
      viewer != nullptr && leads_to(*viewer, "civ"); // as Empire's sightings, which would hide its map
  return !table.standard && !is_knowledge && place_of(table) != nullptr;
}

Column* usual_colouring(const Table& table) {
  Column* civ = nullptr;
  for (Column* column : table.fields()) {
    if (!column->spec.labels.empty() && !column->is_array()) return column;
    if (civ == nullptr && leads_to(*column, "civ")) civ = column;
  }
  return civ;
}

Column* size_of(const Table& table) {
  Column* size = table.find("size");
  const bool suits = size != nullptr && size->spec.is_numeric() && !size->is_array() &&
                     (size->spec.unit == "squares" || size->spec.unit == "tiles");
  return suits ? size : nullptr;
}

bool has_map(const World& world) {
  return std::ranges::any_of(world.columns(), [](const Column* column) {
    const bool is_on_map =
        column->table.spec.name == "square" || (leads_to(*column, "square") && column == place_of(column->table));
    return is_on_map && !column->fixed && !column->computed() && !column->is_all_default();
  });
}

} // namespace clashlab
