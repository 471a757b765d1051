#include "history/past.hpp"

namespace clashlab {
namespace {

constexpr std::size_t most_turns_kept = 8;

std::unique_ptr<Session> begun_again(const SavedGame& saved, const SessionOptions& options) {
  auto session = std::make_unique<Session>(saved.scenario, std::vector<Setting>{},
                                           SessionOptions{options.catalog, options.threads}, saved.files);
  session->begin();
  return session;
}

class ChangeWatcher final : public Observer {
public:
  ChangeWatcher(Game& game, const CellAddress& cell, const Past::Moment& from, const Past::Moment& to)
      : game_{game}, cell_{cell}, from_{from}, to_{to}, last_{Reading::of(game.world(), cell)},
        within_{from.turn == 0 || from.slot.empty()} {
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
    changes.push_back({{game_.world().turn(), slot != nullptr ? slot->config.name : deity_slot},
                       slot != nullptr ? slot->config.use : "an edit",
                       slot != nullptr && call == Call::step,
                       before,
                       last_});
  }

  std::vector<Past::Change> changes;

private:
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

Past::Past(const SavedGame& saved, const SessionOptions& options, int last_turn)
    : timeline_{begun_again(saved, options)}, origin_{timeline_.session().capture()} {
  timeline_.play({last_turn, Play::AtStop::go_on}); // for the keyframes on the way
}

void Past::go_to(int turn) {
  Timeline::Checkpoint moment = timeline_.checkpoint();
  if (std::exchange(moment.turn, turn) != turn) timeline_.restore(moment);
}

void Past::visit(const Moment& moment, StepReplay& replay) {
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
  ChangeWatcher watcher{timeline_.session().game(), cell, from, to};
  play(timeline_.session(), {to.slot.empty() ? to.turn - 1 : to.turn, Play::AtStop::go_on});
  return watcher.changes;
}

} // namespace clashlab
