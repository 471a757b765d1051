#include "cli/command.hpp"
#include "cli/wiring_text.hpp"
#include "kit/schema.hpp"

namespace clashlab::cli {
namespace {

Names grids_of(const Slot& slot) {
  Names grids;
  if (slot.grids == 0 || (slot.grids & CLASH_SQUARES) != 0) grids.emplace_back("square");
  if ((slot.grids & CLASH_HEXES) != 0) grids.emplace_back("hex");
  return grids;
}

Json model_json(const ModelDescription& model) {
  Json params = Json::array();
  for (const Param& param : model.slot().params.all())
    params.add(Json::object({{"name", param.name},
                             {"default", kit::default_json(param)},
                             {"min", param.min},
                             {"max", param.max},
                             {"doc", param.doc},
                             {"group", param.group},
                             {"per_civ", param.per_civ}}));
  Json levers = Json::array();
  for (const Lever& lever : model.slot().levers)
    levers.add(Json::object({{"name", lever.name}, {"min", lever.min}, {"max", lever.max}, {"doc", lever.doc}}));
  Json orders = Json::array();
  for (const auto& [kind, note] : model.slot().orders) {
    Json arguments = Json::object();
    for (const auto& [field, doc] : note.arguments) arguments.set(field, doc);
    orders.add(Json::object({{"kind", kind}, {"doc", note.doc}, {"arguments", arguments}}));
  }
  return Json::object({{"id", model.id},
                       {"slot", model.written_for},
                       {"player", model.is_player()},
                       {"summary", model.summary},
                       {"grids", grids_of(model.slot())},
                       {"params", params},
                       {"levers", levers},
                       {"orders", orders},
                       {"kinds", kinds_json(model.slot())},
                       {"bindings", bindings_json(model.slot())}});
}

bool is_bound_itself(const Slot& slot, const Column& field) {
  return std::ranges::count(slot.bindings, &field, &Slot::Binding::column) > 0;
}

/// What the model lets a player choose.
std::string choices_text(const Slot& slot) {
  std::vector<Names> levers;
  for (const Lever& lever : slot.levers) levers.push_back({lever.name, range_text(lever.min, lever.max), lever.doc});
  std::vector<Names> orders;
  for (const auto& [kind, note] : slot.orders) {
    orders.push_back({kind, note.doc});
    for (const auto& [field, doc] : note.arguments) orders.push_back({"  " + field, doc});
  }
  return (levers.empty() ? "" : "\nLevers\n" + aligned(levers, "  ")) +
         (orders.empty() ? "" : "\nOrders\n" + aligned(orders, "  "));
}

std::string model_text(const ModelDescription& model) {
  const std::string slot = model.written_for.empty() ? "" : ", for the slot " + model.written_for;
  std::string text = fmt::format("{}{}\n{}\n", model.id, model.is_player() ? ", a player" : slot, model.summary);
  if (const std::string library = own_library(model.slot()); !library.empty()) text += "Library: " + library + "\n";
  text += fmt::format("Grids: {}\n", joined(grids_of(model.slot())));
  Names groups;
  for (const Param& param : model.slot().params.all())
    if (!contains(groups, param.group)) groups.push_back(param.group);
  for (const std::string& group : groups) {
    std::vector<Names> lines;
    for (const Param& param : model.slot().params.all())
      if (param.group == group)
        lines.push_back({param.name + (param.per_civ ? "[@CIV]" : ""),
                         param.initial.value_or(param.required ? "(required)" : "-"), param.range(), param.doc});
    text += fmt::format("\nParameters{}\n{}", group.empty() ? "" : ": " + group, aligned(lines, "  "));
  }
  text += choices_text(model.slot());
  std::vector<Names> own;
  for (const Slot::Binding& each : model.slot().bindings)
    if (const Column& field = *(each.column->share_of != nullptr ? each.column->share_of : each.column);
        !field.standard && !field.is_lever() && (each.column == &field || !is_bound_itself(model.slot(), field)))
      own.push_back({field.full_name(), field.is_array() ? "array" : field.spec.type_text(),
                     range_text(field.spec.min, field.spec.max), field.spec.doc});
  return text + "\nFields\n" + bindings_text(model.slot()) +
         (own.empty() ? "" : "\nFields that it declares\n" + aligned(own, "  "));
}

Status models(const Arguments& arguments) {
  const std::shared_ptr<Catalog> catalog = session_options(arguments).catalog;
  if (arguments.has("ID")) {
    if (arguments.text("ID") == "none") throw bad_input("none is no model: it leaves a slot empty");
    const ModelDescription model{*catalog, arguments.text("ID")};
    say(arguments.has("--json") ? model_json(model).pretty() : printable(model_text(model)));
    if (!model.unbound.empty())
      complain("warning: without other models it cannot bind everything, so this list is incomplete:\n" +
               model.unbound);
    return Status::done;
  }
  Names complaints;
  std::vector<Names> lines{{"model", "slot", "summary"}};
  Json list = Json::array();
  for (const auto& [id, library] : catalog->all(complaints)) {
    lines.push_back({id, library->model.slot, library->model.summary});
    list.add(Json::object({{"id", id}, {"slot", library->model.slot}, {"summary", library->model.summary}}));
  }
  say(arguments.has("--json") ? list.pretty() : aligned(lines));
  for (const std::string& complaint : complaints) complain("passed over: " + complaint);
  return Status::done;
}

} // namespace

Command models_command() {
  return {"models",
          "List the models, or show one model's parameters and fields",
          {"models", "models clash.economy", "models ./weariness.lua --json"},
          {{"ID", "", "A model's id, or its path"}, options::json},
          models};
}

} // namespace clashlab::cli
