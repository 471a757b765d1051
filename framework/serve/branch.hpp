// One game on the workbench: its history, what it was before the last change, and where it is playing to.
#pragma once

#include "console/sitting.hpp"
#include "serve/folder.hpp"
#include "serve/records.hpp"
#include "serve/revision.hpp"
#include "session/shared_maps.hpp"

namespace clashlab::serve {

/// How a game begins.
struct Recipe {
  std::string source; ///< a scenario or a save
  bool is_save = false;
  std::vector<Setting> settings = {};
};

/// The history that the charts draw faintly.
struct Ghost {
  std::string label;
  Names metrics;
  Records records;
};

/// The last thing that was done to a game, as an experiment would repeat it.
struct Change {
  std::string label;
  std::string key = {}; ///< if it set a parameter or a model, with its two values
  std::string before = {};
  std::string after = {};
  std::string command = {};                      ///< if it was made in mid-game
  std::optional<Timeline::Checkpoint> moment{};  ///< just before that command
  std::shared_ptr<const Revision> revision = {}; ///< if it came from saving a file
};

/// All that an undo brings back. It is cheap to copy.
struct Version {
  Recipe recipe;
  Records records = {};
  std::optional<Ghost> ghost = {};
  std::optional<Change> change = {};
  std::shared_ptr<const Edition> first_edition = {}; ///< with which it began, unless that was in a save
};

/// What branches share.
struct Workshop {
  /// With a catalog of its own, which finds each library as it is now.
  std::function<SessionOptions()> options;
  /// Sees every model's call.
  Observer* observer = nullptr;
  /// Takes what the user should read, but did not ask for.
  std::function<void(const std::string&)> say;
  /// Most dials leave the map as it was.
  std::shared_ptr<SharedMaps> maps = std::make_shared<SharedMaps>();
};

class Branch : private Observer {
public:
  using Clock = std::chrono::steady_clock;

  struct Playing {
    int to_turn;
    double turns_a_second = 0; ///< 0 for all that it can
    Play::AtStop at_stop = Play::AtStop::end_unless_there;
    std::optional<lua::Expression> until = {};
    Clock::time_point due = {};
  };

  /// A save is played again from its start, for the charts' sake.
  Branch(const Workshop& workshop, Recipe recipe);
  /// The same as its parent up to the end of `turn`. What came later is its ghost.
  Branch(Branch& parent, int turn);
  Branch(const Branch&) = delete;

  Session& session() { return sitting_.session(); }
  const Version& version() const { return now_; }
  int turn() const { return now_.records.back().turn(); }
  std::uint64_t hash();
  /// To read, until the next call.
  Session& session_at(int turn);
  Session& session_at(const Timeline::Checkpoint& moment);

  /// For a request that changes nothing.
  std::string answer(const Request& request) { return sitting_.answer(request); }
  /// Each of these is one undo. One that fails changes nothing.
  std::string command(const Command& command);
  void set_from_start(const Setting& setting);
  void rewind(int turn);
  void undo();
  /// What `undo` would take back, or "".
  std::string undoable() const { return undos_.empty() ? "" : undos_.back().label; }
  /// Takes up these changed files. From now, if that is asked for and they all belong to models.
  void reload(const std::vector<fs::path>& changed, bool from_start);

  void play(Playing how);
  /// A replay that is cut short loses its later edits, until it is undone.
  void pause();
  const std::optional<Playing>& playing() const { return playing_; }
  /// The turn that a replay is to reach.
  std::optional<int> replaying_to() const;
  /// When `advance` next has work; nothing if it has none.
  std::optional<Clock::time_point> due() const;
  /// Plays on until `enough`, which is asked before each turn. A failure goes into `trouble`.
  void advance(const std::function<bool()>& enough);
  void finish_replay();
  /// In a copy of a process that has died: goes back to the last good history if this one was to blame, and
  /// otherwise on to the turn that had been reached.
  void recover(int turn_reached, bool to_blame);

  std::string name;
  std::string trouble;
  FileWatch files;
  /// Moves whenever the models, the parameters or the fields may have.
  std::int64_t setup = new_serial();
  /// The record at which it was last saved, and where to.
  std::int64_t saved_serial = 0;
  fs::path saved_as;

private:
  struct Undo {
    std::string label;
    Version version;
  };
  struct Replaying {
    int to_turn;
    std::deque<JournalEntry> edits;
    Undo before;
    bool replaces_undo; ///< it goes on turning the same dial
  };

  void event(const LoggedEvent& event) override { heard_.push_back(event); }
  void watch_session();
  void record();
  void recall_past();
  void play_turns(int to_turn, Play::AtStop at_stop, const std::function<bool()>& enough);
  void replay(const std::function<bool()>& enough);
  void redo(const JournalEntry& edit);
  void end_replay();
  void restart(Recipe recipe, Change change, bool is_revision = false);
  void become(Version version);
  void remember(Undo undo);
  Ghost as_ghost(std::string label);

  const Workshop& workshop_;
  Sitting sitting_;
  Version now_;
  std::deque<Undo> undos_;
  std::optional<Replaying> replaying_;
  std::optional<Playing> playing_;
  std::vector<LoggedEvent> heard_;
  std::optional<Timeline> viewer_; // stands at an earlier moment
  std::int64_t hashed_serial_ = 0;
  std::uint64_t hash_ = 0;
};

} // namespace clashlab::serve
