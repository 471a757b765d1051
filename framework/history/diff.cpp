// Finds where two histories part: first the turn, then the step within it, then the cell.
#include <cmath>

#include "base/sorting.hpp"
#include "history/history.hpp"

namespace clashlab {
namespace {

Difference compare_cells(const Table& first, Column* a, const Table& second, Column* b) {
  Column& known = a != nullptr ? *a : *b;
  Difference found{known.full_name()};
  const bool by_number = known.spec.is_numeric();
  for (int row = 0; row < first.count; ++row) {
    const int twin = second.row_with(first.ids[row]);
    for (int element = 0; twin != CLASH_NO_ROW && element < known.spec.width; ++element) {
      // Where a world lacks the field, it holds the default.
      const FieldRef left{a != nullptr ? a : b, element};
      const FieldRef right{b != nullptr ? b : a, element};
      const int left_row = a != nullptr ? row : CLASH_NO_ROW;
      const int right_row = b != nullptr ? twin : CLASH_NO_ROW;
      if (by_number ? left.get(left_row) == right.get(right_row)
                    : exported(left, left_row) == exported(right, right_row))
        continue;
      if (by_number) found.largest = std::max(found.largest, std::abs(left.get(left_row) - right.get(right_row)));
      if (found.cells++ > 0) continue;
      found.field = first.spec.name + "." + left.name();
      found.row = row_name(first, row);
      const bool alike = shown(left, left_row) == shown(right, right_row);
      found.first = alike ? exported(left, left_row) : shown(left, left_row);
      found.second = alike ? exported(right, right_row) : shown(right, right_row);
    }
  }
  return found;
}

void compare_tables(const Table& first, const Table& second, bool both_ways, std::vector<Difference>& cells,
                    std::vector<Difference>& rows) {
  int same = 0;
  while (same < std::min(first.count, second.count) && first.ids[same] == second.ids[same] &&
         first.keys[same] == second.keys[same])
    ++same;
  if (same < std::max(first.count, second.count))
    rows.push_back({first.spec.name, std::max(first.count, second.count) - same, 0,
                    row_name(same < first.count ? first : second, same), fmt::format("{} rows", first.count),
                    fmt::format("{} {}rows", second.count, first.count == second.count ? "other " : "")});
  const auto compare = [&](Column* a, Column* b) {
    if ((a != nullptr ? a : b)->computed()) return;
    if (a != nullptr && b != nullptr && a->spec.type_text() != b->spec.type_text()) {
      cells.push_back({a->full_name(), first.count, 0, "", a->spec.type_text(), b->spec.type_text()});
    } else if (a == nullptr || b == nullptr || a->hash() != b->hash()) {
      if (Difference found = compare_cells(first, a, second, b); found.cells > 0) cells.push_back(std::move(found));
    }
  };
  for (const auto& column : first.columns) compare(column.get(), second.find(column->spec.name));
  for (const auto& column : second.columns)
    if (both_ways && first.find(column->spec.name) == nullptr) compare(nullptr, column.get());
}

/// Notes the calls of one turn that changed the world, and can halt the game beside one of them.
class StepObserver final : public Observer {
public:
  struct Halt {};
  struct Step {
    std::string slot;
    std::uint64_t hash;
    int call;
  };

  StepObserver(World& world, int turn) : world_{world}, turn_{turn} {}

  void before(Slot*, Call) override {
    if (world_.turn() != turn_) return;
    if (++calls_ == halt_before) throw Halt{};
    hash_ = world_.hash();
  }

  void after(Slot* slot, Call) override {
    if (world_.turn() != turn_) return;
    if (calls_ == halt_after) throw Halt{};
    if (world_.hash() != hash_)
      steps.push_back({slot != nullptr ? slot->config.name : deity_slot, world_.hash(), calls_});
  }

  std::vector<Step> steps;
  int halt_before = -1;
  int halt_after = -1;

private:
  World& world_;
  int turn_;
  int calls_ = 0;
  std::uint64_t hash_ = 0;
};

/// One history, replayed into the turn in which it parts from the other.
struct Side {
  Side(const SavedGame& saved, const SessionOptions& options, int turn, int halt_before = -1, int halt_after = -1)
      : replay{saved, options}, observer{replay.session.world(), turn} {
    observer.halt_before = halt_before;
    observer.halt_after = halt_after;
    try {
      replay.begin(&observer);
      replay.play_to(turn);
    } catch (const StepObserver::Halt&) {
      return;
    }
  }

  Replay replay;
  StepObserver observer;
};

std::optional<int> divergent_turn(const SavedGame& a, const SavedGame& b, const SessionOptions& options,
                                  const Names& names) {
  Replay first{a, options};
  Replay second{b, options};
  first.begin();
  second.begin();
  std::optional<int> found;
  for (int turn = 0; turn <= std::min(a.turn, b.turn) && !found; ++turn) {
    first.play_to(turn);
    second.play_to(turn);
    if (first.session.world().hash() != second.session.world().hash()) found = turn;
  }
  first.confirm(names[0]);
  second.confirm(names[1]);
  return found;
}

/// Whether the slot `mine` steps before `theirs`, in whichever game has both.
bool steps_sooner(const std::string& mine, const std::string& theirs, const Game& a, const Game& b) {
  if (mine == deity_slot || theirs == deity_slot) return theirs == deity_slot;
  const Game& both = a.find(theirs) != nullptr ? a : b;
  for (const auto& slot : both.slots())
    if (slot->config.name == mine || slot->config.name == theirs)
      return slot->config.name == mine || both.find(mine) == nullptr;
  return true;
}

} // namespace

std::vector<Difference> differences(World& first, World& second, bool both_ways) {
  std::vector<Difference> cells;
  std::vector<Difference> rows;
  for (const auto& table : first.tables()) compare_tables(*table, second.declare(table->spec), both_ways, cells, rows);
  for (const auto& table : second.tables())
    if (both_ways && first.find(table->spec.name) == nullptr)
      compare_tables(first.declare(table->spec), *table, true, cells, rows);
  cells.insert(cells.end(), rows.begin(), rows.end());
  return cells;
}

std::optional<Divergence> first_divergence(const Archive& first, const Archive& second, const SessionOptions& options) {
  const std::array saves{SavedGame{first}, SavedGame{second}};
  const std::optional<int> turn = divergent_turn(saves[0], saves[1], options, {first.name(), second.name()});
  if (!turn) return std::nullopt;
  Side a{saves[0], options, *turn};
  Side b{saves[1], options, *turn};
  const auto same = [](const StepObserver::Step& x, const StepObserver::Step& y) { return x.hash == y.hash; };
  const auto [x, y] = std::mismatch(a.observer.steps.begin(), a.observer.steps.end(), b.observer.steps.begin(),
                                    b.observer.steps.end(), same);
  const StepObserver::Step none{deity_slot, 0, -1};
  const StepObserver::Step& left = x != a.observer.steps.end() ? *x : none;
  const StepObserver::Step& right = y != b.observer.steps.end() ? *y : none;
  const bool left_first =
      right.call < 0 ||
      (left.call >= 0 && steps_sooner(left.slot, right.slot, a.replay.session.game(), b.replay.session.game()));
  const std::string slot = left_first ? left.slot : right.slot;
  // The side in which that slot did nothing is halted before its own next change.
  const auto halted = [&](const SavedGame& saved, const StepObserver::Step& step) {
    return std::make_unique<Side>(saved, options, *turn, step.slot == slot ? -1 : step.call,
                                  step.slot == slot ? step.call : -1);
  };
  std::vector<Difference> found =
      differences(halted(saves[0], left)->replay.session.world(), halted(saves[1], right)->replay.session.world());
  // Events that have merely run out on the side that was halted later are no cause.
  const World& world = a.replay.session.world();
  put_first(found, [&](const Difference& each) {
    const Table* table = world.find(each.field.substr(0, each.field.find('.')));
    return table == nullptr || table->spec.life != CLASH_PASSING;
  });
  if (found.empty()) found = differences(a.replay.session.world(), b.replay.session.world());
  if (found.empty()) found.push_back({"the sign of a zero"});
  Divergence divergence{*turn, slot, found[0].field, found[0].row, found[0].first, found[0].second, {}};
  for (std::size_t at = 1; at < found.size(); ++at) divergence.others.push_back(found[at].field);
  return divergence;
}

} // namespace clashlab
