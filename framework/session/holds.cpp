#include "session/holds.hpp"

#include <algorithm>

#include "session/run.hpp"

namespace clashlab {
namespace {

const commands::Edit& edit_of(const Command& hold) { return std::get<commands::Hold>(hold.action).edit; }
std::string row_word(const Rows& rows) { return rows ? rows->text : ""; }
bool by_lua(const Rows& rows) { return rows && rows->is_lua; }

/// The cells that a hold names in the world as it is.
struct Held {
  Table* table;
  std::vector<int> rows;
  std::vector<FieldRef> fields = {};

  bool covers(const FieldRef& part) const {
    return std::any_of(fields.begin(), fields.end(), [&](const FieldRef& each) {
      return each.column == part.column && (part.element == FieldRef::whole || part.element == each.element);
    });
  }
};

/// Nothing if its rows have gone.
std::optional<Held> held_by(Session& session, const Command& hold) {
  const CommandContext context{session, hold, Mode::silent};
  const commands::Edit& edit = edit_of(hold);
  try {
    Table& table = context.table(edit.table);
    Held held{&table, context.rows(table, edit.rows)};
    for (const Assignment& each : edit.assignments) held.fields.push_back(find_field(table, each.field));
    return held;
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Moves whenever a name, an id or a key may have come to mean other rows.
std::uint64_t naming_stamp(const World& world) {
  std::uint64_t stamp = 0;
  for (const auto& table : world.tables()) {
    stamp += table->reshapes();
    if (const Column* names = name_column(*table)) stamp += names->stamp();
    for (const std::string& key : table->spec.key)
      if (const Column* part = table->find(key)) stamp += part->stamp();
  }
  return stamp;
}

std::uint64_t rows_key(const Table& table, const std::vector<int>& rows) {
  return hash_of({reinterpret_cast<const char*>(rows.data()), rows.size() * sizeof(int)}, hash_of(table.spec.name));
}

// What Lua gives may change at any time, so such holds are filed by their text, and all together.
std::uint64_t lua_key(const Rows& rows) { return hash_of(row_word(rows)); }
constexpr std::uint64_t all_by_lua = 0;

void take_back_shares(World& world, const Held& held) {
  for (const FieldRef& part : held.fields) {
    if (!part.column->computed()) continue;
    Column& own = world.share(*part.column, deity_slot);
    for (const int row : held.rows)
      for (const FieldRef& each : elements_of(part)) own.set(row, each.element, own.get(CLASH_NO_ROW));
    own.touch();
  }
}

} // namespace

void Holds::update_index(Session& session) {
  const std::uint64_t now = naming_stamp(session.world());
  if (std::exchange(indexed_at_, now) == now) return;
  index_.clear();
  std::erase_if(all_, [&](const auto& entry) {
    const auto& [number, hold] = entry;
    if (const Rows& rows = edit_of(*hold).rows; by_lua(rows)) {
      for (const std::uint64_t key : {lua_key(rows), all_by_lua}) index_[key].push_back(number);
      return false;
    }
    const std::optional<Held> held = held_by(session, *hold);
    if (held) index_[rows_key(*held->table, held->rows)].push_back(number);
    return !held;
  });
}

std::vector<Holds::Number> Holds::filed_under(std::uint64_t key) const {
  std::vector<Number> numbers;
  if (const auto filed = index_.find(key); filed != index_.end())
    std::copy_if(filed->second.begin(), filed->second.end(), std::back_inserter(numbers),
                 [&](Number number) { return all_.contains(number); });
  return numbers;
}

void Holds::add(const CommandContext& context, const commands::Hold& hold) {
  update_index(context.session);
  const auto command = std::make_shared<const Command>(hold, Line{context.command.text(), context.place()});
  const Rows& rows = hold.edit.rows;
  Table& table = context.table(hold.edit.table);
  Held added{&table, context.rows(table, rows)};
  for (const Assignment& each : hold.edit.assignments) added.fields.push_back(find_field(table, each.field));
  const std::uint64_t key = by_lua(rows) ? lua_key(rows) : rows_key(table, added.rows);
  std::vector<Number> kept = filed_under(key);
  std::erase_if(kept, [&](Number number) {
    const Command& other = *all_.at(number);
    if (row_word(edit_of(other).rows) != row_word(rows)) return false;
    const std::optional<Held> old = held_by(context.session, other);
    const auto replaced = [&](const FieldRef& part) { return added.covers(part); };
    return (!old || std::all_of(old->fields.begin(), old->fields.end(), replaced)) && all_.erase(number) > 0;
  });
  kept.push_back(next_);
  index_[key] = std::move(kept);
  if (by_lua(rows)) index_[all_by_lua].push_back(next_);
  all_[next_++] = command;
}

void Holds::restore(const Command& hold) { all_[next_++] = std::make_shared<const Command>(hold); }

int Holds::release(const CommandContext& context, const commands::Release& release) {
  Session& session = context.session;
  Table* table = release.table.empty() ? nullptr : &context.table(release.table);
  const std::vector<int> rows =
      table != nullptr && release.rows ? context.rows(*table, release.rows) : std::vector<int>{};
  const FieldRef part = table != nullptr && !release.field.empty() ? find_field(*table, release.field) : FieldRef{};
  if (context.checking()) return 0;
  update_index(session);
  std::vector<Number> candidates;
  if (table != nullptr && release.rows) {
    candidates = filed_under(rows_key(*table, rows));
    for (const Number number : filed_under(all_by_lua)) candidates.push_back(number);
  } else {
    for (const auto& [number, hold] : all_) candidates.push_back(number);
  }
  int released = 0;
  session.game().edit([&] {
    for (const Number number : candidates) {
      const Command& hold = *all_.at(number);
      const std::optional<Held> held = held_by(session, hold);
      const bool ends =
          held && (table == nullptr || held->table == table) &&
          (!release.rows || row_word(edit_of(hold).rows) == row_word(release.rows) || held->rows == rows) &&
          (part.column == nullptr || held->covers(part));
      if (ends) take_back_shares(session.world(), *held);
      if (ends || !held) all_.erase(number);
      released += ends ? 1 : 0;
    }
  });
  return released;
}

void Holds::reapply(Session& session) {
  std::erase_if(all_, [&](const auto& entry) {
    const Command& hold = *entry.second;
    if (!held_by(session, hold)) return true;
    at_place(hold.source.place, [&] { commands::run({session, hold, Mode::silent}, edit_of(hold)); });
    return false;
  });
}

std::vector<Line> Holds::lines() const {
  std::vector<Line> lines;
  for (const auto& [number, hold] : all_) lines.push_back(hold->source);
  return lines;
}

std::string commands::run(CommandContext context, const Hold& hold) {
  context.verb = "hold";
  run(context, hold.edit);
  if (!context.checking()) context.session.holds().add(context, hold);
  return "";
}

std::string commands::run(CommandContext context, const Release& release) {
  return context.session.holds().release(context, release) == 0 && !context.checking()
             ? "Nothing of the kind was held\n"
             : "";
}

} // namespace clashlab
