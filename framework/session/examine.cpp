// The commands that only look.
#include <clash/grid.hpp>

#include "session/csv.hpp"
#include "session/map_view.hpp"
#include "session/run.hpp"

namespace clashlab {
namespace {

std::string overview(Session& session) {
  std::vector<Names> tables;
  for (const auto& table : session.world().tables())
    if (table->count > 0) tables.push_back({table->spec.name, std::to_string(table->count), table->spec.doc});
  std::vector<Names> slots;
  for (const auto& slot : session.game().slots())
    slots.push_back({slot->config.name, slot->config.use, slot->model ? slot->model->summary : ""});
  std::string text = fmt::format("Turn {}, seed {}\nTables\n{}Slots\n{}", session.turn(), session.game().seed(),
                                 aligned(tables, "  "), aligned(slots, "  "));
  for (const Line& hold : session.holds().lines()) text += hold.text + "\n";
  return text;
}

std::string slot_sheet(const Slot& slot) {
  std::vector<Names> lines;
  for (const Param& param : slot.params.all()) {
    lines.push_back({param.name, param.value ? to_flow_yaml(param.value) : "", param.range(), param.doc});
    for (const Node& own : param.exceptions) lines.push_back({param.name + "@" + own.key, own.text});
  }
  for (const Node& lever : slot.config.levers)
    lines.push_back({std::string{fixed_lever_prefix} + lever.key, lever.text});
  return slot.title() + "\n" + aligned(lines, "  ");
}

std::string table_sheet(const Table& table) {
  std::vector<Names> lines;
  for (const Column* field : table.fields())
    lines.push_back({field->spec.name, field->is_array() ? "array" : field->spec.type_text(),
                     range_text(field->spec.min, field->spec.max), field->spec.doc});
  constexpr int most_named = 20;
  Names names;
  for (int row = 0; row < std::min(table.count, most_named); ++row) names.push_back(row_name(table, row));
  return fmt::format("{}: {}\n{}{} rows{}{}{}\n", table.spec.name, table.spec.doc, aligned(lines, "  "), table.count,
                     names.empty() ? "" : ": ", printable(joined(names, "; ")),
                     table.count > most_named ? "; ..." : "");
}

std::string cell_text(const FieldRef& part, int row) {
  part.column->refresh();
  if (part.element != FieldRef::whole) return shown(part, row);
  Names elements;
  for (const FieldRef& each : elements_of(part))
    elements.push_back((part.column->spec.elements.empty() ? "" : part.column->spec.elements[each.element] + " ") +
                       shown(each, row));
  return joined(elements);
}

std::vector<FieldRef> whole_fields(const Table& table) {
  std::vector<FieldRef> parts;
  for (const Column* field : table.fields()) parts.push_back(find_field(table, field->spec.name));
  return parts;
}

/// The rows of sparse tables that belong to this one: a civ's relations, a province's faiths.
void add_belongings(const Table& table, int row, std::vector<Names>& lines) {
  constexpr int most_listed = 12;
  for (const Column* key : table.referrers) {
    const Table& sparse = key->table;
    if (sparse.spec.key.empty() || sparse.spec.key[0] != key->spec.name) continue;
    int listed = 0;
    for (int other = 0; other < sparse.count; ++other) {
      if (key->get(other) != row || ++listed > most_listed) continue;
      Names values;
      for (const FieldRef& part : whole_fields(sparse))
        if (!contains(sparse.spec.key, part.name()) && part.element != FieldRef::whole)
          values.push_back(part.name() + " " + cell_text(part, other));
      lines.push_back({listed == 1 ? sparse.spec.name : "",
                       row_name(sparse, other) + (values.empty() ? "" : ": ") + joined(values)});
    }
    if (listed > most_listed)
      lines.push_back({"", fmt::format("... {} in all; see dump {}", listed, sparse.spec.name)});
  }
}

std::vector<FieldRef> named_fields(const Table& table, const Names& names) {
  std::vector<FieldRef> parts(names.size());
  std::transform(names.begin(), names.end(), parts.begin(),
                 [&](const std::string& name) { return find_field(table, name); });
  return parts;
}

} // namespace

std::string commands::run(CommandContext context, const Examine& examine) {
  Session& session = context.session;
  const std::string& subject = examine.subject;
  context.verb = "examine";
  if (subject.empty()) return overview(session);
  if (const Slot* slot = session.game().find(subject); slot != nullptr && session.world().find(subject) == nullptr)
    return slot_sheet(*slot);
  if (subject == "slot") {
    if (!examine.rows) throw context.missing("the slot");
    if (const Slot* slot = session.game().find(examine.rows->text)) return slot_sheet(*slot);
    throw bad_input("there is no slot '{}'", examine.rows->text);
  }
  Table& table = context.table(subject);
  if (!examine.rows && table.spec.name != "world") return table_sheet(table);
  const std::vector<int> rows = context.rows(table, examine.rows);
  const std::vector<FieldRef> asked = named_fields(table, examine.fields);
  std::string text;
  for (const int row : context.checking() ? std::vector<int>{} : rows) {
    std::vector<Names> lines;
    for (const FieldRef& part : asked.empty() ? whole_fields(table) : asked)
      lines.push_back(
          {part.name(), cell_text(part, row) + (part.element == FieldRef::whole ? "" : " " + part.column->spec.unit)});
    if (asked.empty()) add_belongings(table, row, lines);
    text += table.spec.name == "world"
                ? "world\n"
                : fmt::format("{} {} (id {})\n", table.spec.name, printable(row_name(table, row)), table.ids[row]);
    text += aligned(lines, "  ");
  }
  return text;
}

std::string commands::run(CommandContext context, const Dump& dump) {
  const Table& table = context.table(dump.table);
  std::vector<FieldRef> parts;
  for (const FieldRef& part : named_fields(table, dump.fields))
    for (const FieldRef& each : elements_of(part)) parts.push_back(each);
  if (parts.empty()) parts = exported_fields(table);
  return context.checking() ? "" : printable(csv_header(parts) + "\n" + csv_rows(table, parts));
}

std::string commands::run(CommandContext context, const Translate& translate) {
  Table& civs = context.session.world().table("civ");
  const std::vector<int> rows = context.rows(civs, translate.civs);
  const int x = translate.x;
  const int y = translate.y;
  const clash::Grid grid = context.session.game().shape().grid();
  std::string text;
  for (const int civ : context.checking() ? std::vector<int>{} : rows) {
    const clash::Square origin{static_cast<int>(civs.column("origin").get(civ))};
    const std::string name = printable(row_name(civs, civ));
    if (!origin) throw bad_input("{} has no origin to count from", name);
    const clash::Square there = grid.shifted(origin, {x, y});
    text += fmt::format("{}'s {},{} is {}\n", name, x, y,
                        there ? fmt::format("the world's {},{}", grid.x(there), grid.y(there)) : "off the map");
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) continue;
    const clash::Offset own = grid.offset(origin, grid.at(x, y));
    text += fmt::format("The world's {},{} is {}'s {},{}\n", x, y, name, own.x, own.y);
  }
  return text;
}

std::string commands::run(CommandContext context, const Print& print) {
  const lua::Expression expression = context.expression(print.expression);
  context.session.lua().check(expression);
  return context.checking() ? "" : printable(context.session.lua().text(expression)) + "\n";
}

std::string commands::run(CommandContext context, const Map& map) {
  const MapView view{context.session.world(), map.field};
  return context.checking() ? "" : view.as_text(context.session.options().colour);
}

} // namespace clashlab
