// A scenario in play: the game, its script and its expectations.
//
// Whatever is done to it from outside, at the console or by flags on resuming, is appended to its
// script. So its scenario alone always replays its whole history.
#pragma once

#include "base/archive.hpp"
#include "scenario/loading.hpp"
#include "world/naming.hpp"

namespace clashlab {

struct SessionOptions {
  std::shared_ptr<Catalog> catalog;
  int threads = 1;
  /// Whether to keep every event. A script that saves has them kept anyway.
  bool keep_log = false;
  /// Takes what the script prints. Without it, the script neither prints nor saves.
  std::function<void(const std::string&)> print = {};
  /// Whether what is printed goes to a terminal that shows colours.
  bool colour = false;
};

/// One that knows Lua models too.
std::shared_ptr<Catalog> make_catalog(const std::vector<fs::path>& folders = {});

/// What a save holds beside the world; it can be read without any plugin.
struct SavedGame {
  explicit SavedGame(const Archive& archive);

  Node written;  ///< the scenario before any flags
  Node scenario; ///< as it was played, with every edit
  Node models;   ///< as they stand now
  Names flags;
  std::uint64_t seed = 0;
  int turn = 0;
  std::uint64_t hash = 0;
  std::map<std::string, std::uint64_t> fingerprints; ///< by model
  Files files;
};

/// The world alone, which needs no plugin.
void read_saved_world(const Archive& archive, World& world);
std::vector<LoggedEvent> read_log(const Archive& archive);

class Session : private Observer {
public:
  struct Outcome {
    enum class State : std::uint8_t { open, met, failed };
    State state = State::open;
    std::string message;
  };

  /// Constructs the models and checks all that can be checked. Attach watchers, then `begin`.
  Session(const Node& written, const std::vector<Setting>& settings, SessionOptions options, Files files = {});
  /// Goes on from a save.
  Session(const Archive& archive, SessionOptions options);

  void begin();
  void play_turn();
  /// Whether the script has said `stop`.
  bool stopped() const { return stopped_; }
  int turn() { return game_.world().turn(); }

  /// Runs a command from outside, and adds it to the script if it changes anything. Returns what it prints.
  std::string command(const Line& line);
  /// Takes over where `written` and the settings differ from what the saved game began with.
  void amend(const Node* written, const std::vector<Setting>& settings);

  /// Tries each `use` and `set` of the script on the side, which also declares the fields that they bring.
  void check_swaps();

  /// Settles the expectations that wait for the end, unless the game was cut short of its own length.
  void finish();
  const std::vector<Outcome>& outcomes() const { return outcomes_; }
  std::vector<double> metrics();

  void save(Archive& archive);
  void save(const fs::path& path);
  /// A save in memory.
  Archive checkpoint();
  /// A scenario that plays to this turn and this hash, or for `turns`. Copies of the files that it names
  /// go in `files`, a folder beside it.
  void write_scenario(const fs::path& path, const std::string& files, std::optional<int> turns = {});

  Game& game() { return game_; }
  World& world() { return game_.world(); }
  const Scenario& scenario() const { return scenario_; }
  lua::Expressions& lua() { return lua_; }
  const std::vector<LoggedEvent>& log() const { return log_; }
  const SessionOptions& options() const { return options_; }
  /// The fields that `record` names, by table.
  std::vector<std::pair<Table*, std::vector<FieldRef>>> recorded();

  // For commands.
  const Node& models() const { return models_; }
  /// Constructs `slot` anew from these models.
  void rewire(Node models, const std::string& slot);
  void stop() { stopped_ = true; }
  /// A save from a script waits for the end of the turn's script, so that it resumes cleanly.
  void save_soon(const fs::path& path) { saves_due_.push_back(path); }
  std::vector<Line> holds;

private:
  Session(const Archive& archive, SavedGame saved, SessionOptions options);
  void event(const LoggedEvent& event) override;
  void prepare();
  void validate();
  void run_script();
  void write_due_saves();
  bool is_due(std::size_t entry);
  void judge(std::size_t expectation);
  void fail(std::size_t expectation, const std::string& how);
  void replace_scenario(Node tree);
  void amend_from(const Node& written);

  SessionOptions options_;
  Node written_;
  Names flags_;
  Scenario scenario_;
  Node models_;
  Files files_;
  Game game_;
  lua::Expressions lua_;
  std::vector<bool> fired_;
  std::vector<Outcome> outcomes_;
  std::vector<LoggedEvent> log_;
  std::vector<fs::path> saves_due_;
  bool stopped_ = false;
};

} // namespace clashlab
