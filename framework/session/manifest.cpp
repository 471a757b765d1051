#include "session/manifest.hpp"

#include <algorithm>

#include "base/sorting.hpp"

namespace clashlab {
namespace {

SlotConfig default_config(const std::string& use) {
  SlotConfig config;
  config.name = "model";
  config.use = use;
  config.place = Place::named("");
  return config;
}

} // namespace

std::vector<std::pair<std::string, Names>> bindings_of(const Slot& slot) {
  std::vector<std::pair<std::string, Names>> kinds;
  const auto add = [&](const char* kind, Names names) {
    sort_ascending(names);
    if (!names.empty()) kinds.emplace_back(kind, std::move(names));
  };
  // From the strongest down; a field is listed once.
  int stronger = 0;
  for (const auto& [access, kind] : {std::pair{CLASH_OWNS, "owns"},
                                     {CLASH_CHANGES, "changes"},
                                     {CLASH_CONTRIBUTES, "contributes"},
                                     {CLASH_NEEDS, "needs"},
                                     {CLASH_READS, "reads"}}) {
    Names names;
    for (const Slot::Binding& each : slot.bindings)
      if ((each.access & access) != 0 && (each.access & stronger) == 0 && !each.column->is_lever() &&
          each.column->table.spec.life != CLASH_PASSING)
        names.push_back((each.column->share_of != nullptr ? each.column->share_of : each.column)->full_name());
    add(kind, names);
    stronger |= access;
  }
  Names added;
  Names heard;
  for (const auto& table : slot.world.tables()) {
    if ((slot.access_to(*table) & CLASH_ADDS_ROWS) != 0) added.push_back(table->spec.name);
    const auto reads = [&](const auto& column) { return (slot.access_to(*column) & (CLASH_READS | CLASH_NEEDS)) != 0; };
    if (table->spec.life == CLASH_PASSING && std::any_of(table->columns.begin(), table->columns.end(), reads))
      heard.push_back(table->spec.name);
  }
  add("adds", added);
  add("hears", heard);
  Names levers;
  for (const Lever& lever : slot.levers) levers.push_back(lever.name);
  add("levers", levers);
  return kinds;
}

ModelDescription::ModelDescription(Catalog& catalog, const std::string& use)
    : game_{{}, catalog, files_, 1}, slot_{game_, default_config(use), true} {
  if (!Catalog::is_script(use)) {
    const clash_model& model = catalog.library(use, slot_.config.place)->model;
    id = model.id;
    written_for = model.slot;
    summary = model.summary;
  }
  try {
    slot_.construct();
    id = slot_.model->id;
    written_for = slot_.model->written_for;
    summary = slot_.model->summary;
    slot_.link();
  } catch (const Error& error) {
    if (slot_.model) unbound = error.what();
    // Without a required parameter, or the models that it leans on, it has still said what it could.
    const auto& params = slot_.params.all();
    if (!slot_.model && std::none_of(params.begin(), params.end(), [](const Param& param) { return !param.value; }))
      throw;
  }
}

} // namespace clashlab
