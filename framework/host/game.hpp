// A world, its models and the turn loop.
#pragma once

#include <unordered_map>

#include "base/threads.hpp"
#include "host/catalog.hpp"
#include "world/image.hpp"

namespace clashlab {

struct GameConfig {
  std::uint64_t seed = 1;
  Shape shape;
  std::vector<SlotConfig> slots;
};

/// An event as the log keeps it, after its row has gone.
struct LoggedEvent {
  int turn = 0;
  std::string slot;
  std::string kind;
  std::string civ;
  std::string other_civ;
  int x = -1;
  int y = -1;
  double size = 0;
  std::string text;
  bool operator==(const LoggedEvent&) const = default;
};
LoggedEvent logged(const Table& events, int row);

/// Sees a game go by. `slot` is null for an edit.
class Observer {
public:
  virtual ~Observer() = default;
  /// A turn has come to this slot, whether or not it steps. The Deity comes last.
  virtual void entering(const std::string&) {}
  virtual void before(Slot*, Call) {}
  /// The model has returned; the rows that it removed are still there.
  virtual void returned(Slot&) {}
  virtual void after(Slot*, Call) {}
  virtual void event(const LoggedEvent&) {}
};

class Game {
public:
  /// Constructs the models and checks the wiring. Then either `begin`, or fill the world and `resume`.
  /// With `like`, its fields and words stand in that image's order.
  Game(const GameConfig& config, Catalog& catalog, Files& files, int threads, const WorldImage* like = nullptr);
  Game(const Game&) = delete;

  /// Sets up turn 0.
  void begin();
  void resume();
  void play_turn();

  /// Runs `change` as the last slot. If it throws, it must have changed nothing.
  void edit(const std::function<void()>& change);
  /// Constructs these slots anew, and drops those that are not among them; on an error nothing changes.
  /// A slot whose model is another than before sees all rows as new.
  void rewire(const std::vector<SlotConfig>& configs, const std::function<bool(const SlotConfig&)>& anew);
  /// For a tape: makes this the only slot, with what it needs of `others` declared, and calls nothing.
  void wire_alone(const SlotConfig& config, const World& others);
  /// Likewise: takes up the shape of a world that has been loaded.
  void reshape() { shape_ = world_.shape(); }
  /// Makes one call and checks it, with none of the `init` calls that would follow.
  void call(Slot& slot, Call call);

  /// Whose step the calls from now on belong to; "" while the world is being set up.
  void enter(const std::string& stage);
  const std::string& stage() const { return stage_; }

  World& world() { return world_; }
  const std::vector<std::unique_ptr<Slot>>& slots() const { return slots_; }
  Slot* find(std::string_view name) const;
  const Shape& shape() const { return shape_; }
  std::uint64_t seed() const { return seed_; }
  std::uint64_t seed_for(const SlotConfig& slot) const { return slot.seed.value_or(seed_) + other_luck; }
  void reseed(std::uint64_t seed) { seed_ = seed; }

  std::vector<Observer*> observers;
  /// Called after every step, to reapply what is held.
  std::function<void()> after_step;
  /// How many events of each kind there have been.
  std::map<std::string, int, std::less<>> event_counts;
  double check_seconds = 0;
  /// In a future, this keys every slot's luck anew.
  std::uint64_t other_luck = 0;
  Steering* steered_by = nullptr;

  // For slots and edits.
  Catalog& catalog() const { return catalog_; }
  Files& files() const { return files_; }
  Steering& steering() const {
    return steered_by != nullptr ? *steered_by : throw model_failed("a tape has no players and no future");
  }
  Threads& threads() { return threads_; }
  void propose_shape(int width, int height, int wrap);
  int add_rows(Table& table, int count, std::uint64_t source, const std::string& author);
  /// Notes who added the rows from `first` on, if they are of a kind that passes.
  void set_author(Table& table, int first, const std::string& author);

private:
  void expire(const std::string& slot);
  void init_new_rows();
  void init_all_rows(Slot& slot);
  void log_events();

  Catalog& catalog_;
  Files& files_;
  Threads threads_;
  World world_;
  std::uint64_t seed_;
  Shape shape_;
  bool begun_ = false;
  std::vector<std::unique_ptr<Slot>> slots_;
  std::string stage_ = deity_slot;
  std::int32_t first_unlogged_ = 0;
  std::unordered_map<std::uint64_t, std::uint64_t> rows_added_; // how often each source has added rows in this round
};

/// Refuses two owners of a field, and a need that nothing meets.
void check_wiring(const std::vector<Slot*>& slots);

} // namespace clashlab
