#include "serve/views.hpp"

#include "report/frames.hpp"
#include "session/agents.hpp"
#include "session/levers.hpp"
#include "wiring/kinds.hpp"

namespace clashlab::serve {
namespace {

constexpr int rows_at_once = 20;
constexpr std::size_t most_table_columns = 200;
constexpr int most_rows_offered = 300;

/// Each stack declares all the standard fields, but uses only some.
class FieldsInUse {
public:
  explicit FieldsInUse(const Game& game) {
    for (const auto& slot : game.slots()) {
      for (const Slot::Binding& binding : slot->bindings)
        if ((binding.access & (CLASH_OWNS | CLASH_CHANGES | CLASH_CONTRIBUTES)) != 0)
          written_.insert(binding.column->share_of != nullptr ? binding.column->share_of : binding.column);
      for (const Slot::RowBinding& binding : slot->row_bindings)
        if ((binding.access & CLASH_ADDS_ROWS) != 0) // which writes their keys
          for (const std::string& key : binding.table->spec.key) written_.insert(&binding.table->column(key));
    }
  }

  bool operator()(const Column& column) const {
    if (written_.contains(&column)) return true;
    if (column.spec.derive == CLASH_STORED) return !column.is_all_default();
    return (column.source == nullptr || (*this)(*column.source)) && (column.via == nullptr || (*this)(*column.via));
  }

private:
  std::set<const Column*> written_;
};

/// Nothing, if the game has no such field at this moment.
std::optional<FieldRef> field_at(World& world, const std::string& key) {
  const std::size_t dot = key.find('.');
  try {
    return find_element(world.table(key.substr(0, dot)), key.substr(dot + 1));
  } catch (const Error&) {
    return {};
  }
}

std::string packed(std::vector<float> values, bool exact) {
  if (!exact) report::coarsen(values);
  return report::base64(report::deflated(report::planes_of(values)));
}

Json param_json(const Param& param) {
  const char* control = param.is_number()                ? "number"
                        : param.type == CLASH_PARAM_FLAG ? "flag"
                        : !param.choices.empty()         ? "choice"
                                                         : "text";
  Names exceptions;
  for (const Node& own : param.exceptions) exceptions.push_back(own.key + ": " + own.text);
  return Json::object({{"name", param.name},
                       {"doc", param.doc},
                       {"group", param.group},
                       {"control", control},
                       {"whole", param.type == CLASH_PARAM_WHOLE},
                       {"value", param.value.is_scalar() ? param.value.text
                                 : param.value           ? to_flow_yaml(param.value)
                                                         : ""},
                       {"initial", param.initial ? Json{*param.initial} : Json{}},
                       {"min", param.min},
                       {"max", param.max},
                       {"range", param.range()},
                       {"choices", param.choices},
                       {"exceptions", exceptions}});
}

Json slots_json(const Game& game) {
  Json slots = Json::array();
  for (const auto& slot : game.slots()) {
    Json params = Json::array();
    for (const Param& param : slot->params.all()) params.add(param_json(param));
    slots.add(Json::object({{"name", slot->config.name},
                            {"model", slot->config.use},
                            {"summary", slot->model ? slot->model->summary : ""},
                            {"written_for", slot->model ? slot->model->written_for : ""},
                            {"params", params}}));
  }
  return slots;
}

/// What a value of the field may be, if that can be listed. Each is its text and its label.
Json choices_json(const Column& column) {
  Json choices = Json::array();
  const auto add = [&](const std::string& value, const std::string& label) { choices.add(Names{value, label}); };
  if (column.spec.type == Type::flag)
    for (const char* flag : {"false", "true"}) add(flag, flag);
  if (column.spec.type == Type::enumeration)
    for (const std::string& label : column.spec.labels) add(label, label);
  if (column.spec.type == Type::ref && column.target->spec.name != "square" &&
      column.target->count <= most_rows_offered) {
    add("none", "none");
    for (int row = 0; row < column.target->count; ++row)
      add(row_word(*column.target, row), row_name(*column.target, row));
  }
  return choices;
}

bool is_obeyed(Game& game, const std::string& kind) {
  const wiring::Channel& orders = wiring::channels[1];
  return std::ranges::any_of(game.slots(), [&](const auto& slot) {
    const wiring::Kinds kinds = wiring::kinds_of(*slot, orders);
    return kinds.takes_any || kinds.taken.contains(kind);
  });
}

/// If no model describes an order, each that is obeyed may take any field of `order`.
Json orders_json(Game& game) {
  const Table& table = game.world().table("order");
  std::map<std::string, OrderNote> notes;
  for (const auto& slot : game.slots()) notes.insert(slot->orders.begin(), slot->orders.end());
  for (const std::string& kind : notes.empty() ? table.column("kind").spec.labels : Names{})
    if (!kind.empty() && is_obeyed(game, kind)) notes[kind] = {};
  Json orders = Json::array();
  for (const auto& [kind, note] : notes) {
    Json arguments = Json::array();
    for (const Column* column : table.fields()) {
      const auto described = note.arguments.find(column->spec.name);
      const bool may_apply = note.doc.empty() && !column->fixed;
      if (contains({"kind", "civ", "text"}, column->spec.name) || (described == note.arguments.end() && !may_apply))
        continue;
      arguments.add(Json::object({{"name", column->spec.name},
                                  {"doc", described != note.arguments.end() ? described->second : column->spec.doc},
                                  {"target", column->spec.target}}));
    }
    orders.add(Json::object({{"kind", kind}, {"doc", note.doc}, {"arguments", arguments}}));
  }
  return orders;
}

Json name_json(const Table& table, int row) {
  return std::vector<Json>{table.spec.name, table.ids[row], row_name(table, row)};
}

/// Adds the fields of one row to `cells`, and the rows that they refer to to `names`.
void add_cells(const Table& table, int row, Json& cells, Json& names) {
  for (Column* column : table.fields()) {
    if (row < 0 || !report::is_layer(*column)) continue;
    column->refresh();
    for (const FieldRef& part : elements_of(*column)) {
      cells.set(table.spec.name + "." + part.name(), report::cell_value(part, row));
      const int other = column->target != nullptr ? static_cast<int>(part.get(row)) : CLASH_NO_ROW;
      if (other >= 0) names.add(name_json(*column->target, other));
    }
  }
}

std::string row_key(const Table& table, int row) {
  return table.spec.name == "square" ? row_name(table, row) : std::to_string(table.ids[row]);
}

} // namespace

int row_asked(Table& table, const std::string& text) {
  if (table.spec.name == "world") return 0;
  if (table.spec.name == "square") return find_row(table, text);
  const int row = table.row_with(whole_in(text, "the row", 1, INT32_MAX));
  if (row < 0) throw bad_input("{} {} is not there in this turn", table.spec.name, text);
  return row;
}

std::string row_word(Table& table, int row) {
  try {
    if (std::string name = row_name(table, row); name != "*" && name != "none" && find_row(table, name) == row)
      return name;
  } catch (const Error&) { // several rows have that name
  }
  return row_key(table, row);
}

Json setup_json(Session& session) {
  Game& game = session.game();
  const FieldsInUse in_use{game};
  Json fields = Json::array();
  bool has_map = false;
  for (Column* column : game.world().columns()) {
    if (!report::is_layer(*column)) continue;
    const bool is_used = in_use(*column);
    has_map = has_map || (is_used && (column->table.spec.name == "square" || holds_agents(column->table)));
    if (!is_used && !contains({"square.terrain", "square.province", "province.civ"}, column->full_name())) continue;
    for (const FieldRef& part : elements_of(*column)) fields.add(report::field_json(part));
  }
  Json tables = Json::array();
  for (const auto& table : game.world().tables()) {
    const auto is_own = [&](const Column* column) { return !column->fixed && in_use(*column); };
    if (table->spec.life != CLASH_PASSING && std::ranges::any_of(table->fields(), is_own))
      tables.add(Json::object({{"name", table->spec.name}, {"doc", table->spec.doc}, {"standard", table->standard}}));
  }
  Json metrics = Json::array();
  for (const Metric& metric : session.scenario().metrics)
    metrics.add(Json::object({{"name", metric.name}, {"doc", metric.expression.text}}));
  Json levers = Json::array();
  for (const Lever* lever : levers_of(game))
    levers.add(Json::object({{"name", lever->name}, {"doc", lever->doc}, {"min", lever->min}, {"max", lever->max}}));
  return Json::object({{"width", game.shape().width},
                       {"height", game.shape().height},
                       {"stride", report::ShownSquares{game.shape()}.stride},
                       {"hex", game.shape().hex},
                       {"has_map", has_map},
                       {"fields", fields},
                       {"tables", tables},
                       {"metrics", metrics},
                       {"slots", slots_json(game)},
                       {"levers", levers},
                       {"orders", orders_json(game)},
                       {"score", session.scenario().score.text}});
}

Json frame_json(Session& session, const Form& asked) {
  World& world = session.world();
  const report::ShownSquares squares{session.game().shape()};
  Json values = Json::object();
  for (const std::string& key : asked.all("field"))
    if (const std::optional<FieldRef> part = field_at(world, key); part && report::is_layer(*part->column))
      values.set(key, packed(report::frame_of(*part, squares),
                             part->column->spec.type != Type::number || !key.starts_with("square.")));
  Json names = Json::array();
  for (const std::string& name : asked.all("names"))
    if (const Table* table = world.find(name); table != nullptr && name != "square")
      for (int row = 0; row < table->count; ++row) names.add(name_json(*table, row));
  Json cells = Json::object();
  if (const int shown = asked.whole("square", -1); shown >= 0 && shown < std::ssize(squares.rows)) {
    const int square = squares.rows[shown];
    const auto province = static_cast<int>(world.column("square.province").get(square));
    add_cells(world.table("square"), square, cells, names);
    add_cells(world.table("province"), province, cells, names);
    add_cells(world.table("civ"), static_cast<int>(world.column("province.civ").get(province)), cells, names);
  }
  return Json::object({{"turn", session.turn()},
                       {"values", values},
                       {"armies", packed(report::armies_of(world), true)},
                       {"names", names},
                       {"cells", cells}});
}

Json table_json(Session& session, const Form& asked) {
  const Table& table = session.world().table(asked.text("table"));
  const FieldsInUse in_use{session.game()};
  std::vector<FieldRef> parts;
  Json fields = Json::array();
  for (Column* column : table.fields()) {
    if (column->fixed || !in_use(*column) || column == name_column(table)) continue;
    column->refresh();
    for (const FieldRef& part : elements_of(*column))
      if (parts.size() < most_table_columns) {
        parts.push_back(part);
        fields.add(Json::object({{"name", part.name()}, {"doc", column->spec.doc}}));
      }
  }
  const int first = std::min(asked.whole("first"), std::max(0, table.count - 1) / rows_at_once * rows_at_once);
  Json rows = Json::array();
  for (int row = first; row < std::min(table.count, first + rows_at_once); ++row) {
    Names cells;
    for (const FieldRef& part : parts) cells.push_back(shown(part, row));
    rows.add(Json::object({{"key", row_key(table, row)}, {"name", row_name(table, row)}, {"cells", cells}}));
  }
  return Json::object({{"turn", session.turn()},
                       {"count", table.count},
                       {"first", first},
                       {"page", rows_at_once},
                       {"fields", fields},
                       {"rows", rows}});
}

Json cell_json(Session& session, const Form& asked) {
  Table& table = session.world().table(asked.text("table"));
  const int row = row_asked(table, asked.text("row"));
  const FieldRef part = find_element(table, asked.text("field"));
  Column& column = *part.column;
  column.refresh();
  std::string refusal;
  try {
    check_editable(column);
  } catch (const Error& error) {
    refusal = error.what();
  }
  const int other = column.spec.type == Type::ref ? static_cast<int>(part.get(row)) : CLASH_NO_ROW;
  const bool is_quantity = column.spec.type == Type::number || column.spec.type == Type::whole;
  return Json::object({{"value", other >= 0 ? row_word(*column.target, other) : shown(part, row)},
                       {"doc", column.spec.doc},
                       {"unit", column.spec.unit},
                       {"range", is_quantity ? range_text(column.spec.min, column.spec.max) : ""},
                       {"choices", choices_json(column)},
                       {"refusal", refusal}});
}

Json seats_json(Session& session) {
  Table& civs = session.world().table("civ");
  const std::vector<double> scores = session.scores();
  const std::vector<const Lever*> levers = levers_of(session.game());
  Column& alive = civs.column("alive");
  alive.refresh();
  Json seats = Json::array();
  for (int row = 0; row < civs.count; ++row) {
    const std::string word = row_word(civs, row);
    const Slot* player = session.game().find(std::string{player_prefix} + word);
    Json values = Json::object();
    for (const Lever* lever : levers)
      if (lever->values->get(row) != CLASH_UNSET) values.set(lever->name, lever->values->get(row));
    seats.add(Json::object({{"id", civs.ids[row]},
                            {"name", row_name(civs, row)},
                            {"word", word},
                            {"alive", alive.get(row) != 0},
                            {"score", scores[row]},
                            {"player", player != nullptr ? player->config.use : "none"},
                            {"levers", values}}));
  }
  Json choices = Json::object();
  for (const Column* column : session.world().table("order").fields())
    choices.set(column->spec.name, choices_json(*column));
  return Json::object({{"turn", session.turn()}, {"seats", seats}, {"choices", choices}});
}

} // namespace clashlab::serve
