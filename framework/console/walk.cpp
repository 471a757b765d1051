#include "console/walk.hpp"

#include "session/csv.hpp"

namespace clashlab {
namespace {

std::vector<Question> parameters_where(Session& session, const std::function<bool(const Slot&, const Param&)>& wanted) {
  std::vector<Question> questions;
  for (const auto& slot : session.game().slots())
    for (const Param& param : slot->params.all())
      if (const std::string name = slot->config.name + "." + param.name; wanted(*slot, param))
        questions.push_back(
            {name, param.doc, param.range(), param.value ? to_flow_yaml(param.value) : "", "set " + name + " "});
  return questions;
}

std::vector<Question> parameters_in(Session& session, const std::string& group) {
  auto questions = parameters_where(session, [&](const Slot&, const Param& param) { return param.group == group; });
  if (questions.empty())
    questions = parameters_where(session,
                                 [&](const Slot&, const Param& param) { return param.group.starts_with(group + " "); });
  if (questions.empty())
    questions = parameters_where(session, [&](const Slot& slot, const Param& param) {
      return slot.config.name == group || slot.config.name + " " + param.group == group ||
             slot.config.name + "." + param.name == group;
    });
  return questions;
}

std::string choices_for(const Column& column) {
  switch (column.spec.type) {
  case Type::enumeration: return joined(column.spec.labels);
  case Type::flag: return "true, false";
  case Type::ref: return "a " + column.spec.target + ", or none";
  default: return range_text(column.spec.min, column.spec.max);
  }
}

std::vector<Question> fields_in(Order& order) {
  Table& table = order.table();
  const std::vector<int> rows = order.rows(table);
  std::vector<FieldRef> parts;
  if (order.words.done()) {
    for (const FieldRef& part : exported_fields(table))
      if (!part.column->fixed && part.column->spec.derive == CLASH_STORED) parts.push_back(part);
  } else {
    const Word field = order.words.next("");
    if (!field.key.empty() || !order.words.done()) return {};
    parts = elements_of(find_field(table, field.text));
    check_editable(*parts[0].column);
  }
  if (rows.size() != 1 || parts.empty()) throw bad_input("a walk takes one row, with fields that can be edited");
  const std::string row = table.spec.name == "world"    ? ""
                          : table.spec.name == "square" ? row_name(table, rows[0])
                                                        : std::to_string(table.ids[rows[0]]);
  std::vector<Question> questions;
  for (const FieldRef& part : parts) {
    part.column->refresh();
    questions.push_back({part.name(), part.column->spec.doc, choices_for(*part.column), shown(part, rows[0]),
                         fmt::format("edit {} {} {} ", table.spec.name, row, part.name()), true});
  }
  return questions;
}

Names group_names(Session& session) {
  Names names;
  for (const auto& slot : session.game().slots()) {
    names.push_back(slot->config.name);
    for (const Param& param : slot->params.all())
      if (!param.group.empty() && !contains(names, param.group)) names.push_back(param.group);
  }
  return names;
}

Names field_names(const Table& table, const std::string& prefix = "") {
  Names names;
  for (const FieldRef& part : exported_fields(table)) names.push_back(prefix + part.name());
  return names;
}

Names row_names(const Table& table) {
  Names names;
  for (int row = 0; name_column(table) != nullptr && row < table.count; ++row) names.push_back(row_name(table, row));
  return names;
}

Names both(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Names about_a_table(Session& session, const Names& before) {
  const Table& table = session.world().table(before[1]);
  const bool takes_row = before[0] != "add" && before[0] != "dump" && table.spec.name != "world";
  if (takes_row && before.size() == 2) return row_names(table);
  const Column* field = before.size() > (takes_row ? 3U : 2U) && (before[0] == "edit" || before[0] == "hold")
                            ? table.find(before.back())
                            : nullptr;
  return field == nullptr           ? field_names(table)
         : field->target != nullptr ? row_names(*field->target)
                                    : field->spec.labels;
}

} // namespace

std::vector<Question> questions_for(Session& session, const Line& edit) {
  Order order{session, edit, Words{edit.text}, Mode::console};
  order.words.next("");
  Names words;
  for (Words rest = order.words; !rest.done();) words.push_back(rest.next("").text);
  if (words.empty())
    throw bad_input("edit what? A row, as `edit civ Rome`, or one of: {}", joined(group_names(session)));
  const Table* table = session.world().find(words[0]);
  if (table == nullptr || table->spec.name != "world")
    if (auto questions = parameters_in(session, joined(words, " ")); !questions.empty()) return questions;
  if (table != nullptr) return fields_in(order);
  const Names known = both(session.world().table_names(), group_names(session));
  const std::string whole = joined(words, " ");
  throw bad_input("there is no table or group of parameters '{}'{}", words[0],
                  suggestion(is_near(whole, known) ? whole : words[0], known));
}

Names completions(Session& session, const Names& before) {
  Names names;
  World& world = session.world();
  const std::string command = before.empty() ? "help" : before[0];
  if (command == "help") {
    for (const DeityCommand& each : deity_commands()) names.emplace_back(each.name);
  } else if (command == "set" || command == "reset") {
    for (const Question& each : parameters_where(session, [](const Slot&, const Param&) { return true; }))
      names.push_back(each.name);
  } else if (command == "use" && before.size() == 1) {
    for (const auto& slot : session.game().slots()) names.push_back(slot->config.name);
  } else if (Names complaints; command == "use") {
    names.emplace_back("none");
    for (const auto& [id, library] : session.game().catalog().all(complaints)) names.push_back(id);
  } else if (command == "map") {
    names = both(field_names(world.table("square")),
                 both(field_names(world.table("province")), field_names(world.table("civ"), "civ.")));
  } else if (command == "print" || command == "until") {
    for (const auto& table : world.tables()) names = both(names, field_names(*table, table->spec.name + "."));
  } else if (command == "translate") {
    names = row_names(world.table("civ"));
  } else if (command != "save" && command != "write") {
    names = before.size() > 1 ? about_a_table(session, before)
                              : both(world.table_names(), command == "edit" ? group_names(session) : Names{});
  }
  return names;
}

} // namespace clashlab
