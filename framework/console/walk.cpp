#include "console/walk.hpp"

#include "session/csv.hpp"
#include "session/levers.hpp"
#include "session/run.hpp"

namespace clashlab {
namespace {

std::vector<Question> parameters_where(Session& session, const std::function<bool(const Slot&, const Param&)>& wanted) {
  std::vector<Question> questions;
  for (const auto& slot : session.game().slots())
    for (const Param& param : slot->params.all())
      if (const std::string name = slot->config.name + "." + param.name; wanted(*slot, param))
        questions.push_back(
            {name, param.doc, param.range(), param.value ? to_flow_yaml(param.value) : "",
             [name](const Line& answer) { return commands::Set{typed_setting(name, answer.text, answer.place)}; }});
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

/// Spaces need no quotes here, as the answer is one value.
Word answer_as_word(const std::string& text) {
  if (text.find_first_of("(\"") != 0) return {text, false, as_word(text) != text};
  Words words{text};
  const Word word = words.next("");
  return words.finish(), word;
}

std::vector<Question> fields_in(const CommandContext& context, const commands::Edit& edit) {
  Table& table = context.table(edit.table);
  const std::vector<int> rows = context.rows(table, edit.rows);
  std::vector<FieldRef> parts;
  if (edit.assignments.empty()) {
    for (const FieldRef& part : exported_fields(table))
      if (!part.column->fixed && part.column->spec.derive == CLASH_STORED) parts.push_back(part);
  } else {
    if (edit.assignments[0].value) return {};
    parts = elements_of(find_field(table, edit.assignments[0].field));
    check_editable(*parts[0].column);
  }
  if (rows.size() != 1 || parts.empty()) throw bad_input("a walk takes one row, with fields that can be edited");
  const Rows row = table.spec.name == "world"    ? Rows{}
                   : table.spec.name == "square" ? Word{row_name(table, rows[0])}
                                                 : Word{std::to_string(table.ids[rows[0]])};
  std::vector<Question> questions;
  for (const FieldRef& part : parts) {
    part.column->refresh();
    questions.push_back({part.name(), part.column->spec.doc, choices_for(*part.column), shown(part, rows[0]),
                         [row, name = table.spec.name, field = part.name()](const Line& answer) {
                           return commands::Edit{name, row, {{field, answer_as_word(answer.text)}}};
                         }});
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

std::vector<Question> questions_for(Session& session, const Command& command) {
  const auto* edit = command.as<commands::Edit>();
  if (edit == nullptr) return {};
  Names words; // a group's name may have any number
  for (Words typed{command.source.text}; !typed.done();) words.push_back(typed.next("").text);
  words.erase(words.begin());
  if (words.empty())
    throw bad_input("edit what? A row, as `edit civ Rome`, or one of: {}", joined(group_names(session)));
  const Table* table = session.world().find(words[0]);
  if (table == nullptr || table->spec.name != "world")
    if (auto questions = parameters_in(session, joined(words, " ")); !questions.empty()) return questions;
  if (table != nullptr) return fields_in({session, command, Mode::console}, *edit);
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
    for (const Verb& each : verbs()) names.emplace_back(each.name);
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
  } else if (command == "lever" && before.size() > 1) {
    for (const Lever* lever : levers_of(session.game())) names.push_back(before.size() == 2 ? lever->name : "auto");
  } else if (command == "translate" || command == "lever") {
    names = row_names(world.table("civ"));
  } else if (command != "save" && command != "write") {
    names = before.size() > 1 ? about_a_table(session, before)
                              : both(world.table_names(), command == "edit" ? group_names(session) : Names{});
  }
  return names;
}

} // namespace clashlab
