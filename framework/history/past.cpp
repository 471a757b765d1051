#include "history/past.hpp"

namespace clashlab {
namespace {

constexpr std::size_t most_turns_kept = 8;

/// An order's row says only that it was added between turns, and not by whom.
class OrderWatcher final : public Observer {
public:
  OrderWatcher(Session& session, std::map<std::uint64_t, Author>& people) : session_{session}, people_{people} {
    session_.game().observers.push_back(this);
  }
  OrderWatcher(const OrderWatcher&) = delete;
  ~OrderWatcher() override { std::erase(session_.game().observers, this); }

  void before(Slot* slot, Call) override {
    if (slot == nullptr) first_id_ = session_.world().table("order").next_id;
  }

  void after(Slot* slot, Call) override {
    if (slot != nullptr) return;
    const Table& orders = session_.world().table("order");
    for (int row = orders.first_from(first_id_); row < orders.count; ++row)
      if (Author author = Author::of(slot, session_); author.slot != deity_slot)
        people_.emplace(orders.keys[row], std::move(author));
  }

private:
  Session& session_;
  std::map<std::uint64_t, Author>& people_;
  std::int32_t first_id_ = 0;
};

std::unique_ptr<Session> begun_again(const SavedGame& saved, const SessionOptions& options,
                                     std::map<std::uint64_t, Author>& people) {
  auto session = std::make_unique<Session>(saved.scenario, std::vector<Setting>{},
                                           SessionOptions{options.catalog, options.threads}, saved.files);
  const OrderWatcher watcher{*session, people};
  session->begin();
  return session;
}

class ChangeWatcher final : public Observer {
public:
  ChangeWatcher(Session& session, const CellAddress& cell, const Past::Moment& from, const Past::Moment& to)
      : session_{session}, game_{session.game()}, cell_{cell}, from_{from}, to_{to},
        last_{Reading::of(session.world(), cell)}, within_{from.turn == 0 || from.slot.empty()} {
    game_.observers.push_back(this);
  }
  ChangeWatcher(const ChangeWatcher&) = delete;
  ~ChangeWatcher() override { std::erase(game_.observers, this); }

  void entering(const std::string& slot) override {
    const int turn = game_.world().turn();
    if (turn > from_.turn || slot == from_.slot) within_ = true;
    ended_ = ended_ || (turn == to_.turn && (slot == to_.slot || to_.slot.empty()));
  }

  void after(Slot* slot, Call call) override {
    const Reading before = std::exchange(last_, Reading::of(game_.world(), cell_));
    if (!within_ || ended_ || last_.minus(before) == 0) return;
    const Author author = Author::of(slot, session_);
    changes.push_back(
        {{game_.world().turn(), author.slot}, author.model, slot != nullptr && call == Call::step, before, last_});
  }

  std::vector<Past::Change> changes;

private:
  Session& session_;
  Game& game_;
  const CellAddress& cell_;
  const Past::Moment& from_;
  const Past::Moment& to_;
  Reading last_;
  bool within_;
  bool ended_ = false;
};

} // namespace

int CellAddress::row_in(const World& world) const {
  const Column* column = field.column_in(world);
  if (column == nullptr) return CLASH_NO_ROW;
  const Table& table = column->table;
  const auto row = std::find(table.keys, table.keys + table.count, key) - table.keys;
  return row < table.count ? static_cast<int>(row) : CLASH_NO_ROW;
}

Reading Reading::of(World& world, const CellAddress& cell) {
  const int row = cell.row_in(world);
  if (row == CLASH_NO_ROW) return {};
  Column& column = *cell.field.column_in(world);
  column.refresh();
  const bool is_quantity = (column.spec.is_numeric() || column.spec.type == Type::list) && !column.is_lever();
  return {clashlab::shown({&column, cell.element}, row), is_quantity ? column.get(row, cell.element) : NAN};
}

double Reading::minus(const Reading& other) const {
  return std::isnan(number - other.number) ? (shown != other.shown ? 1 : 0) : number - other.number;
}

Past::Past(const SavedGame& saved, const SessionOptions& options, int last_turn, Patience patience)
    : patience_{std::move(patience)}, timeline_{begun_again(saved, options, people_)},
      origin_{timeline_.session().capture()} {
  const OrderWatcher watcher{timeline_.session(), people_};
  timeline_.play(patience_.replay_to(last_turn)); // for the keyframes on the way
}

Author Past::giver_of(std::uint64_t order) const { return people_.contains(order) ? people_.at(order) : Author{}; }

void Past::go_to(int turn) {
  Timeline::Checkpoint moment = timeline_.checkpoint();
  if (std::exchange(moment.turn, turn) != turn) timeline_.restore(moment);
}

void Past::visit(const Moment& moment, StepReplay& replay) {
  patience_.check();
  if (moment.turn == 0) return replay.move_to(origin_);
  if (!turns_.contains(moment.turn)) {
    if (turns_.size() == most_turns_kept) turns_.clear();
    go_to(moment.turn - 1);
    Session& session = timeline_.session();
    Session::State start = session.capture();
    StepImages images{session.game()};
    play(session, {moment.turn, Play::AtStop::go_on});
    turns_.emplace(moment.turn, Turn{std::move(start), images.all()});
  }
  const Turn& turn = turns_.at(moment.turn);
  replay.move_to(turn.start);
  if (turn.images.contains(moment.slot)) replay.set_up(turn.images.at(moment.slot));
}

std::vector<Past::Change> Past::changes(const CellAddress& cell, const Moment& from, const Moment& to) {
  go_to(std::max(from.turn - 1, 0));
  ChangeWatcher watcher{timeline_.session(), cell, from, to};
  play(timeline_.session(), patience_.replay_to(to.slot.empty() ? to.turn - 1 : to.turn));
  return watcher.changes;
}

} // namespace clashlab
