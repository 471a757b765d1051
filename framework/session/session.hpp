// A scenario in play: the game, its script and its expectations.
//
// Whatever is done to it from outside goes into its journal, which a save appends to the script.
// So a save's scenario alone replays its whole history.
#pragma once

#include <set>

#include "base/archive.hpp"
#include "base/shared_list.hpp"
#include "session/holds.hpp"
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

/// Each model that has played, with the fingerprint of each build of it.
using Fingerprints = std::set<std::pair<std::string, std::uint64_t>>;

/// What a save holds beside the world; it can be read without any plugin.
struct SavedGame {
  SavedGame() = default;
  explicit SavedGame(const Archive& archive);

  Node written;  ///< the scenario before any flags
  Node scenario; ///< as it was played, with every edit
  Node models;   ///< as they stand now
  Names flags;
  std::uint64_t seed = 0;
  int turn = 0;
  std::uint64_t hash = 0;
  Fingerprints fingerprints;
  Files files;
};

/// A folder stands for the final.save in it.
Archive open_save(const fs::path& path);
/// The world alone, which needs no plugin.
void read_saved_world(const Archive& archive, World& world);
std::vector<LoggedEvent> read_log(const Archive& archive);

struct JournalEntry {
  int turn;
  Command command;
  Files files; ///< as it found them, if it may have read any
};
using Journal = SharedList<JournalEntry>;

class SessionSteering;
struct Patience;

class Session : private Observer {
public:
  struct Outcome {
    enum class State : std::uint8_t { open, met, failed };
    State state = State::open;
    std::string message;
  };

private:
  /// What only an amendment changes.
  struct Definition {
    std::shared_ptr<Catalog> catalog;
    Node written;
    Names flags;
    Scenario scenario;
    std::vector<std::vector<Command>> script = {}; ///< for each entry; none for those that are past
    /// The entries by their `at`, or under `any_turn`. A save's script has one for each edit, so no turn may try them
    /// all.
    std::set<std::pair<int, std::size_t>> timetable = {};
  };

  /// What changes in play, beside the game. It is cheap to copy.
  struct Progress {
    std::shared_ptr<Definition> definition;
    std::shared_ptr<const Node> models;
    Fingerprints fingerprints = {};
    int edition = 0; ///< in which a command from outside finds its files
    Journal journal = {};
    SharedList<LoggedEvent> log = {};
    std::vector<bool> fired = {};
    std::vector<Outcome> outcomes = {};
    Holds holds = {};
    bool stopped = false;
  };

public:
  /// A session at one moment between turns. It never changes, so any number of sessions may start from it.
  class State {
  public:
    State(const State&);
    State(State&&) noexcept;
    State& operator=(const State&);
    State& operator=(State&&) noexcept;
    ~State();

    int turn() const { return turn_; }
    const Journal& journal() const { return progress_.journal; }
    const WorldImage& world() const { return world_; }

  private:
    friend class Session;
    explicit State(Session& session);

    Progress progress_;
    Files files_;
    WorldImage world_;
    int turn_;
    Shape shape_;
    std::uint64_t seed_;
    std::map<std::string, int, std::less<>> event_counts_;
  };

  /// Constructs the models and checks all that can be checked. Attach observers, then `begin`.
  Session(const Node& written, const std::vector<Setting>& settings, SessionOptions options, Files files = {});
  /// Goes on from a save.
  Session(const Archive& archive, SessionOptions options);
  /// A copy. Its catalog is that of the state.
  Session(const State& state, SessionOptions options);
  Session(const Session&) = delete;
  ~Session() override;

  State capture();
  /// Refills the game that it has, if that has the same models and no other fields. Otherwise, or if
  /// asked to, it constructs another: references into the old one are then void, and observers move over.
  void restore(const State& state, bool anew = false);
  /// Plays on in silence to a later moment of its history, making the journal's changes on the way.
  void catch_up(const Journal& journal, int turn);

  void begin();
  void play_turn();
  /// Whether the script has said `stop`.
  bool stopped() const { return progress_.stopped; }
  int turn() const { return game_->world().turn(); }

  /// Runs a command from outside, and journals it if it changes anything. Returns what it prints.
  /// If a model fails halfway through answering it, only a Timeline takes that back.
  std::string command(const Command& command);
  Command parse(const Line& line) const;
  /// A `use` or `set` that reads files and libraries as they are now; any other command as it is.
  Command with_fresh_files(const Command& command);
  /// Takes over where `written` and the settings differ from what the saved game began with.
  void amend(const Node* written, const std::vector<Setting>& settings);
  /// Tries each `use` and `set` of the script on the side, which also declares the fields that they bring.
  void check_swaps();

  /// Settles the expectations that wait for the end, unless the game was cut short of its own length.
  void finish();
  const std::vector<Outcome>& outcomes() const { return progress_.outcomes; }
  std::vector<double> metrics();
  /// By the row of each civ.
  std::vector<double> scores();

  void save(Archive& archive);
  void save(const fs::path& path);
  Archive save_in_memory();
  /// All that a replay needs.
  SavedGame history();
  /// This game played again to an earlier turn, without what was done to it later. Unlike `restore`, it needs no state.
  std::unique_ptr<Session> replayed_to(int earlier, const Patience& patience);
  /// A scenario that plays to this turn and this hash, or for `turns`. Copies of the files that it names
  /// go in `files`, a folder beside it.
  void write_scenario(const fs::path& path, const std::string& files, std::optional<int> turns = {});

  Game& game() { return *game_; }
  World& world() { return game_->world(); }
  /// Without the journal.
  const Scenario& scenario() const { return progress_.definition->scenario; }
  const Journal& journal() const { return progress_.journal; }
  /// For observers: the command of the script that is being carried out, if any.
  const Command* scripted_command() const { return scripted_command_; }
  const Fingerprints& fingerprints() const { return progress_.fingerprints; }
  SessionSteering& steering() { return *steering_; }
  lua::Expressions& lua() { return *lua_; }
  std::vector<LoggedEvent> log() const;
  const SessionOptions& options() const { return options_; }
  /// The fields that `record` names, by table.
  std::vector<std::pair<Table*, std::vector<FieldRef>>> recorded();

  // For commands.
  const Node& models() const { return *progress_.models; }
  /// Constructs `slot` anew from these models.
  void rewire(Node models, const std::string& slot);
  void stop() { progress_.stopped = true; }
  /// A save from a script waits for the end of the turn's script, so that it resumes cleanly.
  void save_soon(const fs::path& path);
  Holds& holds() { return progress_.holds; }

private:
  Session(const Archive& archive, SavedGame saved, SessionOptions options);
  void define(const Node& written, Names flags, Node tree, const Node& models);
  void construct_game(const GameConfig& config, const WorldImage* like = nullptr);
  void note_fingerprints();
  void event(const LoggedEvent& event) override;
  void validate();
  void run_script();
  void run_entry(std::size_t entry);
  void write_due_saves();
  bool is_due(std::size_t entry);
  void judge(std::size_t expectation);
  void fail(std::size_t expectation, const std::string& how);
  void replace_scenario(Node tree);
  void amend_from(const Node& written);
  Node scenario_with_journal() const;

  SessionOptions options_;
  Progress progress_;
  Files files_;
  std::shared_ptr<SessionSteering> steering_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<lua::Expressions> lua_;
  std::vector<fs::path> saves_due_;
  const Command* scripted_command_ = nullptr;
  bool catching_up_ = false;
};

} // namespace clashlab
