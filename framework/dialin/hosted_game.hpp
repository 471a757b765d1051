// A game in a folder. Each change is on the disk before it returns, or else has not happened.
//
// The records name the save that counts, and hold the commands given since. Those are only players' orders and the
// like, all of one turn: a turn, or an edit by the Deity, makes a new save.
#pragma once

#include "console/sitting.hpp"
#include "dialin/records.hpp"

namespace clashlab::dialin {

/// Says something to whoever runs the host.
void log_line(const std::string& text);

/// Hears one turn. A turn that fails is replayed from a keyframe, perhaps in another Game.
struct Eavesdropper : Observer {
  explicit Eavesdropper(Session& heard) : session{heard} { session.game().observers.push_back(this); }
  Eavesdropper(const Eavesdropper&) = delete;
  ~Eavesdropper() override { std::erase(session.game().observers, this); }
  void event(const LoggedEvent& event) override { events.push_back(event); }

  Session& session;
  std::vector<LoggedEvent> events;
};

class HostedGame {
public:
  using Work = std::function<void()>;

  /// Whether the folder has a game. One that has other files is bad input.
  static bool is_in(const fs::path& folder);
  /// Bad input unless it has Empire's tables.
  static void check(Session& session);

  /// Takes the folder for this process. Then `create` or `resume`.
  explicit HostedGame(const fs::path& folder);
  bool has_begun() const { return records.setting("save") != 0; }
  /// `also` writes the records that belong to it.
  void create(std::unique_ptr<Session> session, const Work& also);
  void resume(const SessionOptions& options);

  Session& session() { return sitting_->session(); }
  World& world() { return session().world(); }
  Sitting& sitting() { return *sitting_; }

  /// Commands that read no file, with the records that go with them.
  void change(const std::string& author, const std::vector<Command::Action>& actions, const Work& also = {});
  /// Any command of the Deity's. Returns what it prints.
  std::string decree(const Command& command);
  /// Takes back the last decree, unless anything has happened since.
  void undo();
  /// Plays turns, and posts their reports and news. The script's `stop` ends it early.
  void advance(int turns, const std::function<bool()>& until = {});
  /// Writes final.save, for the other commands to read. The game does not rest on it, so a failure is only logged.
  void publish();

private:
  void atomically(const Work& work);
  void with_new_save(const Work& work);
  fs::path save_file(std::int64_t number) const;
  void play_one_turn();

  fs::path folder_;
  std::unique_ptr<FileLock> lock_;
  std::optional<Sitting> sitting_;
  std::optional<std::pair<Timeline::Checkpoint, Timeline::Checkpoint>> last_decree_; ///< before and after

public:
  Records records;
};

} // namespace clashlab::dialin
