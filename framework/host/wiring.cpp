#include <algorithm>

#include "host/game.hpp"

namespace clashlab {
namespace {

bool supplied(const Column& column, const std::vector<Slot*>& slots) {
  if (column.spec.derive != CLASH_STORED) {
    const auto met = [&](const Column* input) {
      return input == nullptr || input->standard || supplied(*input, slots);
    };
    return met(column.source) && met(column.via);
  }
  return std::any_of(slots.begin(), slots.end(), [&](const Slot* slot) {
    const bool keeps_key =
        contains(column.table.spec.key, column.spec.name) && (slot->access_to(column.table) & CLASH_ADDS_ROWS) != 0;
    return keeps_key || (slot->access_to(column) & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0;
  });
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
      if (const Lever& first = *levers.emplace(lever.name, &lever).first->second;
          first.min != lever.min || first.max != lever.max)
        throw bad_input(place, "{} gives the lever {} another range than {}", slot->title(), lever.name,
                        range_text(first.min, first.max));
    for (const auto& [column, access, tracked] : slot->bindings) {
      if ((access & CLASH_OWNS) != 0 && !slot->config.is_player() && !owners.emplace(column, slot).second) {
        // Blame the line that the user wrote last, not the bundled stack that it extends.
        const Slot& first = *owners.at(column);
        const bool bundled =
            place.source && place.source->folder.string().starts_with((installation() / "share").string());
        throw bad_input(bundled ? first.config.place : place, "{} has two owners: {} and {}", column->full_name(),
                        first.title(), slot->title());
      }
      if ((access & CLASH_NEEDS) != 0 && !supplied(*column, slots))
        throw bad_input(place, "{} needs {}, which no model in this stack supplies", slot->title(),
                        column->full_name());
    }
    for (const Slot::RowBinding& binding : slot->row_bindings) at_place(place, [&] { binding.table->key_columns(); });
  }
}

} // namespace clashlab
