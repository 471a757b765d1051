// One model in one game: what it has bound, and what it may ask of the host.
#pragma once

#include <functional>

#include "host/params.hpp"
#include "host/steering.hpp"

namespace clashlab {

class Game;
class Slot;

/// The name under which edits, by script or console, count as the last slot.
inline constexpr const char* deity_slot = "deity";

struct SlotConfig {
  std::string name;
  std::string use = "none"; ///< an id, a path, or "none"
  Place place;              ///< of `use`
  Node params = Node::map();
  int every = 1;
  int first_turn = 1;
  int last_turn = INT32_MAX;
  std::optional<std::uint64_t> seed;
  std::string civ;          ///< that it plays, if it is a player
  std::vector<Node> levers; ///< that the scenario sets for that civ

  bool is_player() const { return !civ.empty(); }
  bool steps_in(int turn) const { return turn >= first_turn && turn <= last_turn && turn % every == 0; }
};

enum class Call { create, init, step };

/// A constructed model, in whatever language. Its failures are thrown as Error.
class Model {
public:
  virtual ~Model() = default;
  /// Once every model of the stack has made its declarations.
  virtual void link() {}
  /// Once they have all linked.
  virtual void check_beside(const std::vector<Slot*>&) const {}
  virtual bool has(Call call) const = 0;
  virtual void call(Call call) = 0;

  std::string id;
  std::string written_for; ///< a slot
  std::string summary;
  std::uint64_t fingerprint = 0; ///< of its code
  fs::path library;              ///< if it is one
};

class Slot {
public:
  struct Binding {
    Column* column; ///< for a contribution, the share
    int access;
    bool tracked = true; ///< by every binding that writes it
  };
  struct RowBinding {
    Table* table;
    int access;
    std::int32_t first_unseen = 0; ///< an id
  };
  /// A field as the model itself declared or bound it, or a word that it named there.
  struct Mention {
    const Column* column;
    int access;
    std::string word = {}, unit = {};
    double min = -infinity, max = infinity;
  };

  /// A lenient slot is only to be described, and may lack required parameters.
  Slot(Game& owner, SlotConfig configuration, bool lenient = false);
  Slot(const Slot&) = delete;

  Game& game;
  World& world;
  const SlotConfig config;
  Params params;
  std::vector<Binding> bindings;
  std::vector<RowBinding> row_bindings;
  std::vector<Mention> mentions; ///< in the order of its calls
  std::deque<Lever> levers;
  std::map<std::string, OrderNote> orders; ///< by kind
  int roles = 0;                           ///< CLASH_PLAYS and CLASH_LOOKS_AHEAD
  int grids = 0;                           ///< CLASH_SQUARES and CLASH_HEXES, if it has said
  std::unique_ptr<Model> model;            ///< none for an empty slot
  std::uint64_t hash_of_files = 0;         ///< that it has opened
  double seconds = 0;

  /// "economy (mine.economy)".
  std::string title() const;
  int access_to(const Column& column) const;
  int access_to(const Table& table) const;

  /// Loads the model and has it bind.
  void construct();
  void link();

  // While constructing and linking.
  const Param& param(Param wanted);
  /// Returns what the model is to use: the column, or its share of it.
  Column& bind(Column& column, int access);
  void bind(Table& table, int access);
  /// Returns the column of its values.
  Column& lever(Lever wanted);
  /// Returns the grid of this game.
  int plays_on(int able);
  /// With no `field`, of the order itself.
  void describe_order(const std::string& kind, const std::string& field, const std::string& doc);
  Files::Opened open(const Node& path, std::size_t most_bytes = most_file_bytes);
  void require_setup(const char* what) const;

  // While being called.
  std::array<std::uint64_t, 2> random(std::uint64_t purpose, std::uint64_t key, std::uint32_t block) const;
  int add_rows(Table& table, int count, std::uint64_t source_key);
  int find_or_add(Table& table, const std::int32_t* key);
  void remove_row(Table& table, int row);
  int first_new(const Table& table) const;
  void refresh();
  void parallel(int count, int grain, const std::function<void(int, int)>& body);
  void require_serial(const char* what) const;
  /// For writing by name, which only `create` may do.
  Table& authored(std::string_view table);

  /// Runs the model, and leaves its writes to be checked by `check`.
  void call(Call call);
  void check();
  bool has_new_rows() const;
  void mark_rows(bool seen);
  /// Names the model and the turn, unless the error is the user's and has its place.
  Error with_context(const Error& error) const;

private:
  enum class Phase { setup, idle, create, play, parallel };

  bool worth_threads() const;
  std::size_t list_computed(Column* column);
  void refresh_inputs();
  void check_outputs();
  void require_adding(const Table& table) const;

  Phase phase_ = Phase::setup;
  std::vector<Binding> outputs_;
  std::vector<std::vector<Column*>> computed_inputs_; // in waves, each of which draws only on those before it
  std::uint64_t name_hash_;
  std::uint64_t luck_ = 0;
  int turn_ = 0;
  bool authored_ = false;
};

} // namespace clashlab
