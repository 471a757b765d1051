// edit, fill, add and remove. Each checks all that it was given before it changes anything.
#include <algorithm>
#include <cmath>

#include "session/run.hpp"

namespace clashlab {
namespace {

struct FieldValue {
  FieldRef part;
  const Word& value;
};

/// One cell and what it is to be.
struct Change {
  FieldRef part;
  int row;
  double number;
  std::string text;
};

std::vector<FieldValue> resolved(const CommandContext& context, const Table& table,
                                 const std::vector<Assignment>& given) {
  std::vector<FieldValue> all;
  for (const auto& [field, value] : given) {
    const FieldRef part = find_field(table, field);
    check_editable(*part.column);
    if (!value) throw context.missing("the value of " + part.name());
    all.push_back({part, *value});
  }
  return all;
}

void check_assignments(const CommandContext& context, const std::vector<FieldValue>& all) {
  for (const auto& [part, value] : all) {
    const Column& column = *part.column;
    const bool may_come_to_be = column.spec.type == Type::ref && column.target->spec.life != CLASH_FIXED;
    if (value.is_lua) {
      context.session.lua().check(context.expression(value.text));
    } else if (column.spec.type != Type::text && !may_come_to_be) {
      if (column.spec.type == Type::word && !value.is_quoted) refuse_misspelt_word(column, value.text);
      parse_value(*part.column, value.text);
    }
  }
}

/// A modifier is edited through a share of the Deity's own, which brings the total to the value.
Change share_for(World& world, const FieldRef& part, int row, double value) {
  Column& own = world.share(*part.column, deity_slot);
  const bool multiply = part.column->spec.shares == CLASH_SHARES_MULTIPLY;
  double others = multiply ? 1 : 0;
  for (const Column* share : part.column->shares)
    if (share != &own)
      others = multiply ? others * share->get(row, part.element) : others + share->get(row, part.element);
  return {{&own, part.element}, row, !multiply ? value - others : others != 0 ? value / others : 1, ""};
}

std::vector<Change> changes_for(const CommandContext& context, Table& table, const std::vector<int>& rows,
                                const std::vector<FieldValue>& all) {
  check_assignments(context, all);
  std::vector<Change> changes;
  for (const int row : rows)
    for (const auto& [part, value] : all) {
      const std::string text =
          value.is_lua ? context.session.lua().value_for(context.expression(value.text), table, row) : value.text;
      const double number = part.column->spec.type == Type::text ? 0 : parse_value(*part.column, text);
      for (const FieldRef& each : elements_of(part))
        changes.push_back(part.column->computed() ? share_for(context.session.world(), each, row, number)
                                                  : Change{each, row, number, text});
    }
  return changes;
}

/// Leaves in `change` what the cell held, so that doing it again undoes it.
void swap_in(Change& change) {
  Column& column = *change.part.column;
  if (column.spec.type == Type::text) {
    column.set_text(change.row, std::exchange(change.text, column.text(change.row)));
  } else {
    column.set(change.row, change.part.element, std::exchange(change.number, change.part.get(change.row)));
  }
  column.touch();
}

/// A column whose values have not been checked one by one is checked as a model's writing is.
void apply_changes(Table& table, std::vector<Change>& changes, Column* unchecked = nullptr) {
  std::for_each(changes.begin(), changes.end(), swap_in);
  try {
    if (const std::string fault = unchecked != nullptr ? unchecked->check() : ""; !fault.empty())
      throw bad_input("{}", fault);
    table.index();
  } catch (const Error&) {
    std::for_each(changes.rbegin(), changes.rend(), swap_in);
    throw;
  }
}

void refuse_known_key(Table& table, const std::vector<Change>& changes) {
  std::array<std::int32_t, CLASH_MAX_KEYS> key{};
  table.index();
  for (std::size_t part = 0; part < table.spec.key.size(); ++part) {
    const auto given = std::find_if(changes.rbegin(), changes.rend(),
                                    [&](const Change& each) { return each.part.column == table.key_columns()[part]; });
    if (given == changes.rend())
      throw bad_input("a row of {} needs its key: {}", table.spec.name, joined(table.spec.key));
    key[part] = static_cast<std::int32_t>(given->number);
  }
  if (const int row = table.find_key(key.data()); row != CLASH_NO_ROW)
    throw bad_input("{} {} is there already; edit it", table.spec.name, row_name(table, row));
}

} // namespace

std::string commands::run(CommandContext context, const Edit& edit) {
  if (edit.table.empty()) throw context.missing("the table");
  Table& table = context.table(edit.table);
  const std::vector<int> rows = context.rows(table, edit.rows);
  const std::vector<FieldValue> all = resolved(context, table, edit.assignments);
  if (all.empty()) throw context.missing("the field");
  if (context.checking()) return check_assignments(context, all), "";
  std::vector<Change> changes = changes_for(context, table, rows, all);
  context.session.game().edit([&] { apply_changes(table, changes); });
  return "";
}

std::string commands::run(CommandContext context, const Fill& fill) {
  Table& table = context.table(fill.table);
  const std::vector<FieldRef> parts = elements_of(find_field(table, fill.field));
  Column& field = *parts[0].column;
  check_editable(field);
  if (field.spec.type == Type::text) throw bad_input("{} holds no number", field.full_name());
  if (context.checking()) return "";
  if (fill.values.size() != parts.size() * table.count)
    throw bad_input("{}.{} takes {} values, not {}", fill.table, fill.field, parts.size() * table.count,
                    fill.values.size());
  Column& column = field.computed() ? context.session.world().share(field, deity_slot) : field;
  std::vector<Change> changes(fill.values.size());
  for (const double value : fill.values) // a cast would hide these
    if (!std::isfinite(value) || (column.spec.type != Type::number && std::abs(value) > INT32_MAX))
      check_value(column, value);
  for (std::size_t at = 0; at < changes.size(); ++at)
    changes[at] = {
        {&column, parts[at % parts.size()].element}, static_cast<int>(at / parts.size()), fill.values[at], ""};
  context.session.game().edit([&] { apply_changes(table, changes, &column); });
  return "";
}

std::string commands::run(CommandContext context, const Add& add) {
  context.verb = "add";
  Table& table = context.table(add.table);
  if (table.spec.life == CLASH_FIXED) throw bad_input("rows cannot be added to {}", table.spec.name);
  const std::vector<FieldValue> all = resolved(context, table, add.assignments);
  if (context.checking()) return check_assignments(context, all), "";
  std::vector<Change> changes = changes_for(context, table, {CLASH_NO_ROW}, all);
  refuse_known_key(table, changes);
  const std::int32_t id = table.next_id;
  Game& game = context.session.game();
  game.edit([&] {
    const int row = game.add_rows(table, 1, hash_of(deity_slot), deity_slot);
    for (Change& change : changes) change.row = row;
    apply_changes(table, changes);
  });
  return context.mode == Mode::console ? fmt::format("Added {} {}\n", table.spec.name, id) : "";
}

std::string commands::run(CommandContext context, const Remove& remove) {
  context.verb = "remove";
  Table& table = context.table(remove.table);
  if (table.spec.life >= CLASH_PERMANENT)
    throw bad_input("rows of {} are never removed{}", table.spec.name,
                    table.spec.name == "civ" ? "; take its provinces, or edit its field alive" : "");
  const std::vector<int> rows = context.rows(table, remove.rows);
  if (context.checking()) return "";
  context.session.game().edit([&] {
    for (const int row : rows) table.mark_for_removal(row);
  });
  return "";
}

} // namespace clashlab
