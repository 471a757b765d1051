#include "history/tape.hpp"

#include "session/missing_plugins.hpp"
#include "session/play.hpp"
#include "session/snapshot.hpp"
#include "wiring/kinds.hpp"

namespace clashlab {
namespace {

std::string frame_name(int call, const char* when) { return fmt::format("{} {}", when, call); }

class TapeRecorder final : public Observer {
public:
  TapeRecorder(Session& session, std::string slot, Archive& tape)
      : session_{session}, slot_{std::move(slot)}, writer_{tape} {}

  void before(Slot* slot, Call) override {
    if (slot == nullptr || slot->config.name != slot_) return;
    writer_.write(session_.world(), frame_name(calls, "before"));
    seconds_ = slot->seconds;
  }

  void after(Slot* slot, Call call) override {
    if (slot == nullptr || slot->config.name != slot_) return;
    writer_.write(session_.world(), frame_name(calls++, "after"));
    Game& game = session_.game();
    index.put(static_cast<int>(call))
        .put(game.stage())
        .put(game.seed())
        .put(slot->seconds - seconds_)
        .put(config_of(*slot));
  }

  int calls = 0;
  Packer index{1};

private:
  static Node config_of(const Slot& slot) {
    Node entry = slot.config.params;
    entry.key = slot.config.name;
    entry.set("use", Node::scalar(slot.config.use, slot.config.place));
    if (slot.config.seed) entry.set("seed", std::to_string(*slot.config.seed));
    return entry;
  }

  Session& session_;
  std::string slot_;
  SnapshotWriter writer_;
  double seconds_ = 0;
};

struct Frame {
  Call call;
  std::string stage;
  std::uint64_t seed;
  double seconds;
  Node config;
};

/// The fields and tables that a model has and the tape has not, carried from call to call by row id.
class UnrecordedData {
public:
  UnrecordedData(const World& world, const World& recorded, const std::set<const Table*>& own_tables) {
    for (const auto& table : world.tables())
      if (own_tables.contains(table.get()) && table->spec.life != CLASH_PASSING) tables_.push_back(table.get());
    for (const auto& table : world.tables()) {
      rows_[table.get()] = {
          {table->ids, table->ids + table->count}, {table->keys, table->keys + table->count}, table->next_id};
      const Table* theirs = recorded.find(table->spec.name);
      for (const auto& column : table->columns)
        if (!column->computed() && (theirs == nullptr || theirs->find(column->spec.name) == nullptr)) pack(*column);
    }
  }

  void unpack() const {
    for (Table* table : tables_) table->restore(rows_.at(table).ids, rows_.at(table).keys, rows_.at(table).next_id);
    for (const auto& [column, numbers, texts] : cells_) {
      const std::vector<std::int32_t>& ids = rows_.at(&column->table).ids;
      for (std::size_t old = 0; old < ids.size(); ++old) {
        const int row = column->table.row_with(ids[old]);
        if (row == CLASH_NO_ROW) continue;
        if (!texts.empty()) column->set_text(row, texts[old]);
        for (int element = 0; element < column->spec.width; ++element) {
          const double value = numbers[old * column->spec.width + element];
          column->set(row, element,
                      column->target != nullptr ? column->target->row_with(static_cast<int>(value)) : value);
        }
      }
      column->touch();
    }
  }

private:
  struct Rows {
    std::vector<std::int32_t> ids;
    std::vector<std::uint64_t> keys;
    std::int32_t next_id;
  };
  struct Cells {
    Column* column;
    std::vector<double> numbers = {};
    Names texts = {};
  };

  void pack(Column& column) {
    Cells& cells = cells_.emplace_back(Cells{&column});
    for (int row = 0; row < column.table.count; ++row) {
      if (column.spec.type == Type::text) cells.texts.push_back(column.text(row));
      for (const FieldRef& part : elements_of(column))
        cells.numbers.push_back(column.target != nullptr ? column.target->ids[static_cast<int>(part.get(row))]
                                                         : part.get(row));
    }
  }

  std::vector<Table*> tables_;
  std::map<const Table*, Rows> rows_;
  std::vector<Cells> cells_;
};

Names never_stirred(const std::map<std::string, bool>& inputs) {
  Names idle;
  for (const auto& [name, stirred] : inputs)
    if (!stirred) idle.push_back(name);
  return idle;
}

class TapePlayer {
public:
  TapePlayer(const Archive& tape, std::string use, std::vector<Setting> settings, const SessionOptions& options)
      : tape_{tape}, use_{std::move(use)}, settings_{std::move(settings)}, files_{unpack_files(tape)},
        game_{{}, *options.catalog, files_, options.threads} {}

  void play(const Frame& frame) {
    if (!frame.config.same(config_)) configure(frame.config);
    load(frame);
    Slot& slot = *game_.slots()[0];
    note_inputs(slot);
    note_kinds_and_levers(slot);
    // A rival may want an init where the recorded model had none.
    if (frame.call == Call::init || (frame.call == Call::step && (!initialised_ || slot.has_new_rows()))) {
      if (!std::exchange(initialised_, true)) slot.mark_rows(false);
      game_.call(slot, Call::init);
      slot.mark_rows(true);
    }
    if (frame.call != Call::init) game_.call(slot, frame.call);
    slot.mark_rows(true);
    result.recorded_seconds += frame.seconds;
    result.seconds = slot.seconds;
    compare();
    ++result.calls;
  }

  Names idle_inputs() const { return never_stirred(inputs_); }
  Names absent_inputs() const { return never_stirred(kinds_and_levers_); }

  TapeResult result;

private:
  void configure(const Node& recorded) {
    read_snapshot(tape_, frame_name(result.calls, "before"), recorded_);
    config_ = recorded;
    Node root = Node::map();
    root.set("models", Node::map()).set(recorded.key, recorded);
    if (!use_.empty()) apply_setting(root, Setting::of("models." + recorded.key, use_, Place::named("--use")));
    if (const Node* seed = recorded.find("seed")) apply_setting(root, {"models." + recorded.key + ".seed", *seed});
    const std::vector<SlotConfig> configs = slots_in(with_settings(root, settings_)["models"]);
    if (configs.size() != 1 || configs[0].use == "none")
      throw bad_input("a tape plays one model, in its slot {}", recorded.key);
    const bool same_model = result.model == configs[0].use;
    wire(configs[0]);
    if (game_.slots()[0]->roles != 0)
      throw bad_input("{} plays a civ or looks ahead, which takes a whole game; a tape has one slot", configs[0].use);
    initialised_ = initialised_ && same_model;
    result.slot = recorded.key;
    result.recorded_model = recorded["use"].text;
    result.model = configs[0].use;
    for (const Node& item : recorded.items)
      if (game_.slots()[0]->params.find(item.key.substr(0, item.key.find('@'))) != nullptr &&
          configs[0].params.find(item.key) == nullptr)
        result.dropped.emplace(item.key, to_flow_yaml(item));
  }

  void wire(const SlotConfig& config) {
    try {
      game_.wire_alone(config, recorded_);
    } catch (const Error& error) {
      if (missing_plugins(game_.catalog(), {config}).empty()) throw;
      throw error.with("\nA tape holds no plugin; to play a model of your own against it, give --use MODEL.");
    }
  }

  void load(const Frame& frame) {
    read_snapshot(tape_, frame_name(result.calls, "after"), recorded_);
    for (const auto& table : game_.world().tables()) {
      const Table* theirs = recorded_.find(table->spec.name); // comparing declares it there too, with no rows
      if (theirs == nullptr) own_tables_.insert(table.get());
      if (theirs != nullptr && theirs->next_id > 1) own_tables_.erase(table.get());
    }
    const UnrecordedData unrecorded{game_.world(), recorded_, own_tables_};
    read_snapshot(tape_, frame_name(result.calls, "before"), game_.world());
    unrecorded.unpack();
    game_.reseed(frame.seed);
    game_.reshape();
    if (frame.stage != game_.stage() || game_.world().turn() != turn_) game_.enter(frame.stage);
    turn_ = game_.world().turn();
  }

  void note_inputs(const Slot& slot) {
    for (const Slot::Binding& binding : slot.bindings) {
      Column& column = *binding.column;
      if ((binding.access & (CLASH_READS | CLASH_NEEDS)) == 0 || column.fixed || column.is_lever()) continue;
      bool& stirred = inputs_[column.full_name()];
      if (!stirred) column.refresh();
      stirred = stirred || !column.is_all_default();
    }
  }

  void note_kinds_and_levers(const Slot& slot) {
    for (const wiring::Channel& channel : wiring::channels) {
      const Column& kinds = slot.world.table(channel.table).column("kind");
      for (const std::string& kind : wiring::kinds_of(slot, channel).taken) {
        bool& met = kinds_and_levers_[fmt::format("{}:{}", channel.table, kind)];
        for (int row = 0; !met && row < kinds.table.count; ++row) met = kinds.text(row) == kind;
      }
    }
    for (const Lever& lever : slot.levers) kinds_and_levers_["lever:" + lever.name] |= !lever.values->is_all_default();
  }

  void compare() {
    for (const Difference& each : differences(recorded_, game_.world())) {
      const Names path = split(each.field, '.');
      const auto [known, fresh] = result.fields.try_emplace(path.size() > 1 ? path[0] + "." + path[1] : path[0],
                                                            TapeResult::Field{each, turn_});
      TapeResult::Field& field = known->second;
      ++field.calls;
      field.worst.cells += fresh ? 0 : each.cells;
      field.worst.largest = std::max(field.worst.largest, each.largest);
    }
  }

  const Archive& tape_;
  std::string use_;
  std::vector<Setting> settings_;
  Files files_;
  Game game_;
  World recorded_;
  std::set<const Table*> own_tables_;
  std::map<std::string, bool> inputs_;           // whether each has held anything but its default
  std::map<std::string, bool> kinds_and_levers_; // whether each has come, or been set
  Node config_;
  bool initialised_ = false;
  int turn_ = -1;
};

} // namespace

int record_tape(Session& session, const std::string& slot, const fs::path& path) {
  if (session.game().find(slot) == nullptr) {
    Names known;
    for (const auto& each : session.game().slots()) known.push_back(each->config.name);
    throw bad_input("there is no slot '{}'{}", slot, suggestion(slot, known));
  }
  if (slot.starts_with(player_prefix))
    throw bad_input("a player cannot be taped, as it needs the models whose levers it sets; `verify` checks one");
  Archive tape = Archive::create("tape", path);
  TapeRecorder recorder{session, slot, tape};
  session.game().observers.push_back(&recorder);
  session.begin();
  play_out(session);
  session.game().observers.pop_back();
  if (recorder.calls == 0) throw bad_input("the slot {} did nothing to record", slot);
  tape.put("calls", recorder.index.bytes);
  // A tape can stand in for a team's code, so it carries no model's source.
  Files data = session.game().files();
  std::erase_if(data.kept, [](const auto& file) { return Catalog::is_script(file.first.second); });
  pack_files(tape, data, 1);
  tape.commit();
  return recorder.calls;
}

TapeResult replay_tape(const Archive& tape, const std::string& use, const std::vector<Setting>& settings,
                       const SessionOptions& options) {
  TapePlayer player{tape, use, settings, options};
  for (Unpacker index = tape.unpack("calls"); !index.done();) {
    const Frame frame{static_cast<Call>(index.get<unsigned>() % 3), index.text(), index.get<std::uint64_t>(),
                      index.get<double>(), index.node()};
    if (use.empty() && Catalog::is_script(frame.config["use"].text))
      throw bad_input("a tape carries no code; give the Lua model to play, as --use {}", frame.config["use"].text);
    player.play(frame);
  }
  player.result.idle_inputs = player.idle_inputs();
  player.result.absent_inputs = player.absent_inputs();
  return player.result;
}

} // namespace clashlab
