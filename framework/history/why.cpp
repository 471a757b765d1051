// Replays a game and watches one cell, so that ordinary runs pay nothing for the question.
#include <cmath>

#include "history/author.hpp"
#include "history/history.hpp"
#include "session/manifest.hpp"

namespace clashlab {
namespace {

constexpr std::size_t most_events_told = 6;

int row_if_any(Table& table, const std::string& name) {
  try {
    return find_row(table, name);
  } catch (const Error&) {
    return CLASH_NO_ROW;
  }
}

class CellObserver final : public Observer {
public:
  CellObserver(Session& session, std::string table, std::string row, std::string field, ChangeLog& answer)
      : session_{session}, world_{session.world()}, table_{std::move(table)}, row_name_{std::move(row)},
        field_{std::move(field)}, answer_{answer} {}

  /// For a row that had another name in the turns asked about.
  void fall_back_on(std::int32_t id) { last_id_ = id; }
  bool found() const { return id_ != 0; }

  void before(Slot*, Call) override {
    events_.clear();
    if (!answer_.turns.has(world_.turn()) || std::exchange(begun_, true)) return;
    std::tie(answer_.before, answer_.shown_before) = std::tie(answer_.after, answer_.shown_after) = look();
  }

  void event(const LoggedEvent& event) override {
    if (answer_.turns.has(world_.turn())) events_.push_back(event);
  }

  void after(Slot* slot, Call) override {
    if (!answer_.turns.has(world_.turn())) return;
    const auto [value, shown] = look();
    if (answer_.is_quantity && value == answer_.after) answer_.shown_after = shown; // a row may come or go at 0
    if (shown == answer_.shown_after && value == answer_.after) return;
    ChangeLog::Change& change = entry_for(slot);
    change.change += value - std::exchange(answer_.after, value);
    change.from = std::exchange(answer_.shown_after, shown);
    change.to = shown;
    ++change.times;
    for (const LoggedEvent& event : events_)
      if (concerns_row(event))
        change.events.push_back(
            fmt::format("turn {}, {}{}{}", event.turn, event.kind, event.text.empty() ? "" : ": ", event.text));
  }

private:
  int row() {
    Table* table = world_.find(table_);
    if (table == nullptr || table->count == 0) return CLASH_NO_ROW;
    int at = id_ != 0 ? table->row_with(id_) : CLASH_NO_ROW;
    if (at == CLASH_NO_ROW) at = row_if_any(*table, row_name_);
    if (at == CLASH_NO_ROW && last_id_ != 0) at = table->row_with(last_id_);
    if (at != CLASH_NO_ROW) std::tie(id_, answer_.row_key) = std::tie(table->ids[at], table->keys[at]);
    return at;
  }

  std::pair<double, std::string> look() {
    const int at = row();
    if (at == CLASH_NO_ROW || world_.table(table_).find(field_.substr(0, field_.find('.'))) == nullptr)
      return {0, "nothing"};
    const FieldRef part = find_element(world_.table(table_), field_);
    part.column->refresh();
    return {answer_.is_quantity ? part.get(at) : 0, shown(part, at)};
  }

  ChangeLog::Change& entry_for(const Slot* slot) {
    const auto [name, model] = Author::of(slot, session_);
    for (ChangeLog::Change& change : answer_.changes)
      if (change.slot == name && change.model == model) return change;
    ChangeLog::Change& added = answer_.changes.emplace_back(ChangeLog::Change{name, model});
    if (slot != nullptr)
      for (const auto& [kind, fields] : bindings_of(*slot))
        if (kind == "reads" || kind == "needs") added.reads.insert(added.reads.end(), fields.begin(), fields.end());
    return added;
  }

  /// An event is a row's if it names the row, or happened on it, in it or where it stands.
  bool concerns_row(const LoggedEvent& event) {
    const Table& table = world_.table(table_);
    const int at = row();
    const int square = event.x < 0 ? CLASH_NO_ROW : find_square(world_.table("square"), event.x, event.y);
    if (table_ == "world") return true;
    if (at == CLASH_NO_ROW) return false;
    if (table_ == "civ") return event.civ == row_name(table, at) || event.other_civ == row_name(table, at);
    if (square == CLASH_NO_ROW) return false;
    const Column& province_of = world_.column("square.province");
    if (table_ == "province") return province_of.get(square) == at;
    if (table_ == "square")
      return square == at || (province_of.get(at) >= 0 && province_of.get(at) == province_of.get(square));
    const Column* place = table.find("square");
    return place != nullptr && place->get(at) == square;
  }

  Session& session_;
  World& world_;
  std::string table_;
  std::string row_name_;
  std::string field_;
  ChangeLog& answer_;
  std::int32_t id_ = 0;
  std::int32_t last_id_ = 0;
  bool begun_ = false;
  std::vector<LoggedEvent> events_;
};

std::string signed_text(double change) { return (change > 0 ? "+" : "") + rounded(change); }

} // namespace

ChangeLog trace_changes(const Archive& save, const SessionOptions& options, const std::string& table,
                        const std::string& row, const std::string& field, std::optional<TurnRange> turns,
                        const Patience& patience) {
  const SavedGame saved{save};
  World last;
  read_saved_world(save, last);
  Table& rows = last.table(table);
  const FieldRef part = find_element(rows, field);
  ChangeLog answer;
  answer.turns = turns.value_or(TurnRange{saved.turn, saved.turn});
  if (answer.turns.last == INT32_MAX) answer.turns.last = saved.turn;
  if (std::max(answer.turns.first, answer.turns.last) > saved.turn)
    throw bad_input("the save ends at turn {}", saved.turn);
  answer.subject = rows.spec.name + (rows.spec.name == "world" ? " " : " " + row + " ") + part.name();
  answer.field = part.column->full_name();
  answer.field_with_element = rows.spec.name + "." + part.name();
  answer.element = part.element;
  answer.row = rows.spec.name == "world" ? "" : row;
  answer.is_quantity =
      (part.column->spec.is_numeric() || part.column->spec.type == Type::list) && !part.column->is_lever();

  Replay replay{saved, options};
  CellObserver observer{replay.session, rows.spec.name, rows.spec.name == "world" ? "" : row, part.name(), answer};
  if (const int at = row_if_any(rows, row); at != CLASH_NO_ROW) observer.fall_back_on(rows.ids[at]);
  replay.begin(&observer);
  play(replay.session, patience.replay_to(saved.turn));
  replay.confirm(save.name());
  if (observer.found()) return answer;
  find_row(rows, row); // for its complaint, if there never was such a row
  throw bad_input("{} {} was not there yet in turn {}", table, row, answer.turns.last);
}

std::string ChangeLog::text(bool with_reads) const {
  const bool one_turn = turns.first == turns.last;
  std::string text = fmt::format(
      "{}, {}: {} -> {}{}\n", subject,
      one_turn ? fmt::format("turn {}", turns.first) : fmt::format("turns {} to {}", turns.first, turns.last),
      shown_before, shown_after, is_quantity ? " (" + signed_text(after - before) + ")" : "");
  if (changes.empty()) text += "  Nothing changed it.\n";
  for (const Change& each : changes) {
    text += fmt::format("  {:<12} {} ({}){}\n", is_quantity ? signed_text(each.change) : each.from + " -> " + each.to,
                        each.slot, each.model, each.times > 1 ? fmt::format(", in {} steps", each.times) : "");
    for (std::size_t at = 0; at < std::min(each.events.size(), most_events_told); ++at)
      text += fmt::format("      {}\n", each.events[at]);
    if (each.events.size() > most_events_told)
      text += fmt::format("      and {} more events\n", each.events.size() - most_events_told);
    if (with_reads && one_turn && !each.reads.empty()) text += fmt::format("      read {}\n", wrapped(each.reads, 11));
  }
  return printable(text);
}

} // namespace clashlab
