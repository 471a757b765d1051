#include "kit/schema.hpp"

#include <cmath>

#include <clash/data_model.hpp>

#include "session/manifest.hpp"

namespace clashlab::kit {
namespace {

Json typed(const Json& type, std::string_view doc) { return Json::object({{"type", type}, {"description", doc}}); }
Json counted(std::string_view doc, int least) { return typed("integer", doc).set("minimum", least); }
Json closed(const Json& properties) {
  return Json::object({{"type", "object"}, {"properties", properties}, {"additionalProperties", false}});
}
Json reference(const std::string& name) { return Json::object({{"$ref", "#/definitions/" + name}}); }
Json expression(std::string_view doc) { return typed(Names{"string", "number", "boolean"}, doc); }
Json only_turns() { return typed(Names{"string", "integer"}, "Only in these turns: A..B"); }

Json param_schema(const Param& param) {
  const std::map<int, Names> types{{CLASH_PARAM_NUMBER, {"number"}}, {CLASH_PARAM_WHOLE, {"integer"}},
                                   {CLASH_PARAM_FLAG, {"boolean"}},  {CLASH_PARAM_TEXT, {"string", "number"}},
                                   {CLASH_PARAM_PATH, {"string"}},   {CLASH_PARAM_DATA, {"string", "object", "array"}}};
  Json schema = Json::object({{"description", param.doc}});
  if (const auto type = types.find(param.type); type != types.end())
    schema.set("type", type->second.size() == 1 ? Json{type->second[0]} : Json{type->second});
  if (param.initial && param.type != CLASH_PARAM_ANY) schema.set("default", default_json(param));
  if (std::isfinite(param.min)) schema.set("minimum", param.min);
  if (std::isfinite(param.max)) schema.set("maximum", param.max);
  if (!param.choices.empty()) schema.set("enum", param.choices);
  return schema;
}

Json slot_words(const Names& ids) {
  return Json::object(
      {{"use", typed("string", "A model's id, the path of a library or Lua file, or none").set("examples", ids)},
       {"after", typed("string", "Step after this slot")},
       {"before", typed("string", "Step before this slot")},
       {"every", counted("Step only every so many turns", 1)},
       {"only", only_turns()},
       {"seed", counted("Fixes this slot's luck", 0)}});
}

Json model_schema(const ModelDescription& model) {
  Json properties =
      Json::object({{"use", true}, {"after", true}, {"before", true}, {"every", true}, {"only", true}, {"seed", true}});
  Json per_civ = Json::object();
  for (const Param& param : model.slot().params.all()) {
    properties.set(param.name, param_schema(param));
    for (const std::string& former : param.was)
      properties.set(former, param_schema(param).set("deprecationMessage", "Now called " + param.name));
    if (param.per_civ) per_civ.set("^" + param.name + "@", param_schema(param));
  }
  return closed(properties).set("patternProperties", per_civ).set("description", model.summary);
}

Json script_schema() {
  const Json commands = typed(Names{"string", "array"}, "Commands of the console, one a line");
  return typed("array", "Commands that run between turns")
      .set("items", closed(Json::object({{"at", counted("After this turn", 0)},
                                         {"every", counted("After every so many turns", 1)},
                                         {"when", expression("When this Lua condition first holds")},
                                         {"only", only_turns()},
                                         {"do", commands}}))
                        .set("required", Names{"do"}));
}

Json expect_schema() {
  return typed("array", "Conditions that must hold")
      .set("items", closed(Json::object({{"at", typed(Names{"integer", "string"}, "A turn, or end")},
                                         {"that", expression("Must hold then")},
                                         {"only", only_turns()},
                                         {"always", expression("Must hold after every turn")},
                                         {"eventually", expression("Must hold after some turn")}})));
}

Json scenario_properties(const Json& slots) {
  const Json world =
      closed(Json::object({{"width", counted("Squares from west to east", 1)},
                           {"height", counted("Squares from north to south", 1)},
                           {"grid", typed("string", "How squares adjoin").set("enum", Names{"square", "hex"})},
                           {"wrap", typed("string", "Which edges meet").set("enum", Names{"none", "x", "xy"})}}));
  return Json::object(
      {{"extends", typed("string", "A bundled name, or a path")},
       {"name", typed(Names{"string", "number"}, "What to call it")},
       {"seed", counted("Chooses the history", 0)},
       {"turns", counted("The last turn", 0)},
       {"world", world},
       {"models", typed("object", "The slots, in the order in which they step")
                      .set("properties", slots)
                      .set("additionalProperties", reference("slot"))},
       {"players", typed("object", "Who plays a civ, by its name or id")
                       .set("additionalProperties", typed(Names{"string", "object"},
                                                          "A player, or a map with use, its parameters and levers"))},
       {"score", expression("A Lua expression that gives a number for each civ; civ.pop by default")},
       {"script", script_schema()},
       {"metrics", typed("object", "Lua expressions, by name")
                       .set("additionalProperties", expression("A Lua expression, or none"))},
       {"record", typed("object", "Fields to write out each turn, by table")
                      .set("additionalProperties", typed(Names{"array", "string"}, "Fields"))},
       {"expect", expect_schema()},
       {"silence",
        typed("array", "Loose ends that are meant, by the names that their warnings give")
            .set("items",
                 typed("string", "TABLE.FIELD, event:KIND, order:KIND, frozen:SLOT, place:SLOT or stale:SLOT"))},
       {"aliases", typed("object", "Other names for tables").set("additionalProperties", typed("string", "A table"))}});
}

Json field_json(const Column& field) {
  const FieldSpec& spec = field.spec;
  Json json = Json::object({{"name", spec.name}, {"type", spec.type_text()}, {"doc", spec.doc}});
  if (!spec.unit.empty()) json.set("unit", spec.unit);
  if (const std::string range = range_text(spec.min, spec.max); !range.empty()) json.set("range", range);
  if (spec.is_numeric() && spec.derive == CLASH_STORED)
    json.set("default", spec.width == 1 ? Json{spec.initial[0]} : Json{spec.initial});
  if (spec.type == Type::enumeration) json.set("labels", joined(spec.labels));
  if (spec.shares != CLASH_NO_SHARES) json.set("shares", spec.shares == CLASH_SHARES_ADD ? "add" : "multiply");
  if (spec.derive != CLASH_STORED)
    json.set("derived",
             spec.source.empty() ? "from " + spec.via : fmt::format("from {} over {}", spec.source, spec.via));
  if (spec.on_remove == CLASH_GO_TOO) json.set("goes_with_target", true);
  return json;
}

} // namespace

Json default_json(const Param& param) {
  if (!param.initial) return {};
  if (param.is_number()) return *parse_number(*param.initial);
  return param.type == CLASH_PARAM_FLAG ? Json{*param.initial == "true"} : Json{*param.initial};
}

Json scenario_schema(Catalog& catalog, Names& complaints) {
  Names ids{"none"};
  Json definitions = Json::object();
  Json by_use = Json::array();
  std::map<std::string, Names> by_slot;
  for (const auto& [id, library] : catalog.all(complaints)) {
    try {
      definitions.set(id, model_schema(ModelDescription{catalog, id}));
    } catch (const Error& error) {
      complaints.emplace_back(error.what());
      continue;
    }
    ids.push_back(id);
    if (*library->model.slot != '\0') by_slot[library->model.slot].push_back(id);
    const Json uses = Json::object({{"type", "object"},
                                    {"required", Names{"use"}},
                                    {"properties", Json::object({{"use", Json::object({{"const", id}})}})}});
    by_use.add(Json::object({{"if", uses}, {"then", reference(id)}}));
  }
  definitions.set("slot", Json::object({{"type", Names{"string", "object"}},
                                        {"examples", ids},
                                        {"properties", slot_words(ids)},
                                        {"allOf", by_use}}));
  by_slot.erase("players"); // they have a key of their own
  // Without `use`, the model comes from the scenario that this one extends: most likely one written for the slot.
  Json slots = Json::object();
  for (const auto& [slot, models] : by_slot) {
    Json any = Json::array().add(Json::object({{"required", Names{"use"}}}));
    for (const std::string& id : models) any.add(reference(id));
    slots.set(slot, Json::object({{"allOf", Json::array().add(reference("slot"))}, {"anyOf", any}}));
  }
  return closed(scenario_properties(slots))
      .set("$schema", "http://json-schema.org/draft-07/schema#")
      .set("title", "A Clashlab scenario")
      .set("definitions", definitions);
}

Json data_model_json() {
  const World world;
  Json tables = Json::array();
  for (const auto& table : world.tables()) {
    Json fields = Json::array();
    for (const Column* field : table->fields()) fields.add(field_json(*field));
    const char* life = std::array{"lasting", "passing", "permanent", "fixed"}.at(table->spec.life);
    tables.add(Json::object({{"name", table->spec.name},
                             {"doc", table->spec.doc},
                             {"rows", life},
                             {"key", table->spec.key},
                             {"fields", fields}}));
  }
  const auto names = [](const std::vector<const clash_field_spec*>& fields) {
    Json list = Json::array();
    for (const clash_field_spec* field : fields) list.add(clash::sentence(field->table->name, ".", field->name));
    return list;
  };
  Json slots = Json::array();
  for (const clash::Contract& terms : clash::contracts())
    slots.add(Json::object({{"slot", terms.slot}, {"supplies", names(terms.supplies)}, {"obeys", names(terms.obeys)}}));
  return Json::object({{"tables", tables}, {"slots", slots}});
}

} // namespace clashlab::kit
