#include <algorithm>

#include "host/game.hpp"
#include "world/naming.hpp"

namespace clashlab {
namespace {

bool supplied(const Column& column, const std::vector<Slot*>& slots) {
  const auto met = [&](const Column* input) { return input == nullptr || input->standard || supplied(*input, slots); };
  if (column.spec.derive != CLASH_STORED) return met(column.source) && met(column.via);
  return std::any_of(slots.begin(), slots.end(), [&](const Slot* slot) {
    const bool keeps_key =
        contains(column.table.spec.key, column.spec.name) && (slot->access_to(column.table) & CLASH_ADDS_ROWS) != 0;
    return keeps_key || (slot->access_to(column) & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0;
  });
}

std::string near_supplied(const Column& needed, const std::vector<Slot*>& slots) {
  Names names;
  for (const auto& each : needed.table.columns) names.push_back(supplied(*each, slots) ? each->spec.name : "");
  return !needed.standard && is_near(needed.spec.name, names) ? suggestion(needed.spec.name, names) : "";
}

/// Models that share a lever agree on its range, and a value that was set under another model must lie in it.
void check_lever(const Slot& slot, const Lever& lever, const Lever& first) {
  if (first.min != lever.min || first.max != lever.max)
    throw bad_input("{} gives the lever {} the range {}, but another model gives it {}", slot.title(), lever.name,
                    range_text(lever.min, lever.max), range_text(first.min, first.max));
  for (int civ = 0; civ < lever.values->table.count; ++civ)
    if (const double value = lever.values->get(civ); value != CLASH_UNSET && (value < lever.min || value > lever.max))
      throw bad_input("{} gives the lever {} the range {}, but {} has it at {}; set it anew first", slot.title(),
                      lever.name, range_text(lever.min, lever.max), row_name(lever.values->table, civ), exact(value));
}

} // namespace

void check_wiring(const std::vector<Slot*>& slots) {
  std::map<const Column*, const Slot*> owners;
  std::map<std::string, const Lever*> levers;
  for (const Slot* slot : slots) {
    const Place& place = slot->config.place;
    if ((slot->roles & CLASH_PLAYS) != 0 && !slot->config.is_player())
      throw bad_input(place, "{} is a player; give it a civ, as players.Rome={}", slot->title(), slot->config.use);
    if (slot->model) slot->model->check_beside(slots);
    for (const Lever& lever : slot->levers)
      at_place(place, [&] { check_lever(*slot, lever, *levers.emplace(lever.name, &lever).first->second); });
    for (const auto& [column, access, tracked] : slot->bindings) {
      if ((access & CLASH_OWNS) != 0 && !slot->config.is_player() && !owners.emplace(column, slot).second) {
        // Blame the line that the user wrote last, not the bundled stack that it extends.
        const Slot& first = *owners.at(column);
        const bool ours = place.source && place.source->folder.string().starts_with((installation() / "share").c_str());
        throw bad_input(ours ? first.config.place : place, "{} has two owners: {} and {}", column->full_name(),
                        first.title(), slot->title());
      }
      if ((access & CLASH_NEEDS) != 0 && !supplied(*column, slots))
        throw bad_input(place, "{} needs {}, which no model in this stack supplies{}", slot->title(),
                        column->full_name(), near_supplied(*column, slots));
    }
    for (const Slot::RowBinding& binding : slot->row_bindings) at_place(place, [&] { binding.table->key_columns(); });
  }
}

} // namespace clashlab
