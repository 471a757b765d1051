// edit, add, remove, hold and release. Each reads all of its line before it changes anything.
#include <algorithm>

#include "session/commands.hpp"

namespace clashlab {
namespace {

struct Assignment {
  FieldRef part;
  Word value;
};

/// One cell and what it is to be.
struct Change {
  FieldRef part;
  int row;
  double number;
  std::string text;
};

std::vector<Assignment> assignments(Order& order, const Table& table) {
  std::vector<Assignment> all;
  while (!order.words.done()) {
    Word word = order.words.next("");
    const FieldRef part = find_field(table, word.key.empty() ? word.text : word.key);
    check_editable(*part.column);
    if (word.key.empty() && order.words.peek().text == "=") order.words.next("");
    all.push_back({part, word.key.empty() ? order.words.next("the value of " + part.name()) : std::move(word)});
  }
  return all;
}

void check_assignments(Order& order, const std::vector<Assignment>& all) {
  for (const auto& [part, value] : all) {
    const Column& column = *part.column;
    const bool may_come_to_be = column.spec.type == Type::ref && column.target->spec.life != CLASH_FIXED;
    if (value.is_lua) {
      order.session.lua().check(order.expression(value.text));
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

std::vector<Change> changes_for(Order& order, Table& table, const std::vector<int>& rows,
                                const std::vector<Assignment>& all) {
  check_assignments(order, all);
  std::vector<Change> changes;
  for (const int row : rows)
    for (const auto& [part, value] : all) {
      const std::string text =
          value.is_lua ? order.session.lua().value_for(order.expression(value.text), table, row) : value.text;
      const double number = part.column->spec.type == Type::text ? 0 : parse_value(*part.column, text);
      for (const FieldRef& each : elements_of(part))
        changes.push_back(part.column->computed() ? share_for(order.session.world(), each, row, number)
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

void carry_out(Table& table, std::vector<Change>& changes) {
  std::for_each(changes.begin(), changes.end(), swap_in);
  try {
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

/// The table, the row and the fields of a hold, as its line names them.
struct Held {
  const Table* table;
  std::string row;
  std::vector<Assignment> fields;
  std::vector<int> rows;
};

Held held_by(Session& session, const Line& hold) {
  Order order{session, hold, Words{hold.text}, Mode::play};
  order.words.next("");
  Table& table = order.table();
  Held held{&table, table.spec.name == "world" ? "" : order.words.peek().text, {}, {}};
  held.rows = order.rows(table);
  held.fields = assignments(order, table);
  return held;
}

bool holds_field(const Held& held, const FieldRef& part) {
  return std::any_of(held.fields.begin(), held.fields.end(), [&](const Assignment& each) {
    return each.part.column == part.column && (part.element == FieldRef::whole || part.element == each.part.element);
  });
}

/// Ends the holds that `matches`, and takes back the Deity's shares in their modifiers.
int release_where(Session& session, const std::function<bool(const Held&)>& matches) {
  return static_cast<int>(std::erase_if(session.holds, [&](const Line& hold) {
    const Held held = held_by(session, hold);
    if (!matches(held)) return false;
    for (const auto& [part, value] : held.fields) {
      if (!part.column->computed()) continue;
      Column& own = session.world().share(*part.column, deity_slot);
      for (const int row : held.rows)
        for (const FieldRef& each : elements_of(part)) own.set(row, each.element, own.get(CLASH_NO_ROW));
      own.touch();
    }
    return true;
  }));
}

void forget_lost_holds(Session& session) {
  std::erase_if(session.holds, [&](const Line& hold) {
    try {
      return held_by(session, hold), false;
    } catch (const Error&) {
      return true;
    }
  });
}

} // namespace

std::string commands::edit(Order& order) {
  Table& table = order.table();
  const std::vector<int> rows = order.rows(table);
  const std::vector<Assignment> all = assignments(order, table);
  if (all.empty()) throw bad_input("the field is missing");
  if (order.checking()) return check_assignments(order, all), "";
  std::vector<Change> changes = changes_for(order, table, rows, all);
  order.session.game().edit([&] { carry_out(table, changes); });
  return "";
}

std::string commands::add(Order& order) {
  Table& table = order.table();
  if (table.spec.life == CLASH_FIXED) throw bad_input("rows cannot be added to {}", table.spec.name);
  const std::vector<Assignment> all = assignments(order, table);
  if (order.checking()) return check_assignments(order, all), "";
  std::vector<Change> changes = changes_for(order, table, {CLASH_NO_ROW}, all);
  refuse_known_key(table, changes);
  const std::int32_t id = table.next_id;
  Game& game = order.session.game();
  game.edit([&] {
    const int row = game.add_rows(table, 1, hash_of(deity_slot), deity_slot);
    for (Change& change : changes) change.row = row;
    carry_out(table, changes);
  });
  return order.mode == Mode::console ? fmt::format("Added {} {}\n", table.spec.name, id) : "";
}

std::string commands::remove(Order& order) {
  Table& table = order.table();
  if (table.spec.life >= CLASH_PERMANENT)
    throw bad_input("rows of {} are never removed{}", table.spec.name,
                    table.spec.name == "civ" ? "; take its provinces, or edit its field alive" : "");
  const std::vector<int> rows = order.rows(table);
  order.words.finish();
  if (order.checking()) return "";
  order.session.game().edit([&] {
    for (const int row : rows) table.mark_for_removal(row);
  });
  return "";
}

std::string commands::hold(Order& order) {
  edit(order);
  if (order.checking()) return "";
  Session& session = order.session;
  forget_lost_holds(session);
  const Held added = held_by(session, order.line);
  std::erase_if(session.holds, [&](const Line& hold) { // a new value for the same cells replaces the old
    const Held old = held_by(session, hold);
    return old.table == added.table && old.row == added.row &&
           std::all_of(old.fields.begin(), old.fields.end(),
                       [&](const Assignment& each) { return holds_field(added, each.part); });
  });
  session.holds.push_back(order.line);
  return "";
}

bool reapply_hold(Session& session, const Line& hold) {
  Order order{session, hold, Words{hold.text}, Mode::silent};
  order.words.next("");
  try {
    Order finder = order;
    finder.rows(finder.table());
  } catch (const Error&) {
    return false;
  }
  at_place(hold.place, [&] { commands::edit(order); });
  return true;
}

std::string commands::release(Order& order) {
  if (order.words.peek().text == "all") order.words.next("");
  Table* table = order.words.done() ? nullptr : &order.table();
  const bool any_row = order.words.done();
  const std::string row_word = order.words.peek().text;
  const std::vector<int> rows = any_row ? std::vector<int>{} : order.rows(*table);
  const FieldRef part = order.words.done() ? FieldRef{} : find_field(*table, order.words.next("").text);
  order.words.finish();
  if (order.checking()) return "";
  forget_lost_holds(order.session);
  int released = 0;
  order.session.game().edit([&] {
    released = release_where(order.session, [&](const Held& held) {
      const bool same_rows = any_row || held.row == row_word || held.rows == rows;
      return table == nullptr ||
             (held.table == table && same_rows && (part.column == nullptr || holds_field(held, part)));
    });
  });
  return released == 0 ? "Nothing of the kind was held\n" : "";
}

} // namespace clashlab
