// A session that can go back. Any moment of its history is a turn and a journal; it is reached by restoring
// the last keyframe before it, and replaying from there.
#pragma once

#include <deque>

#include "session/patience.hpp"

namespace clashlab {

class Timeline {
public:
  static constexpr std::size_t usual_budget = 256 << 20;
  static constexpr std::size_t most_undos = 100;

  /// A moment to come back to. It copies nothing.
  struct Checkpoint {
    std::shared_ptr<const Session::State> origin;
    Journal journal;
    int turn = 0;

    bool operator==(const Checkpoint&) const = default;
  };

  /// The session has begun. Beside its first state, the keyframes hold at most `budget` bytes.
  explicit Timeline(std::unique_ptr<Session> session, std::size_t budget = usual_budget);
  Timeline(Timeline&&) noexcept;
  Timeline& operator=(Timeline&&) noexcept;
  ~Timeline();

  /// To read. What changes it must go through this timeline.
  Session& session() { return *session_; }

  /// One that fails leaves no trace, even if a model failed halfway through answering it.
  std::string command(const Command& command);
  /// If a turn fails, the game stays at the one before.
  void play(Play how);

  Checkpoint checkpoint() const { return {origin_, session_->journal(), session_->turn()}; }
  void restore(const Checkpoint& moment) { go_to(moment, false); }
  /// Goes on in another session that has begun, which spares constructing its models again. Observers move over, but
  /// for the old session's own; the old checkpoints stay good.
  void start_over(std::unique_ptr<Session> session);
  /// Takes back the last command, play or rewinding.
  void undo();
  /// One undo takes back all that `work` does, if it does anything.
  void as_one_undo(const std::function<void()>& work) { undoable(work, false); }
  /// To the end of an earlier turn, with the edits made in it. Later ones are forgotten.
  /// Before its first state that takes a whole replay, which may be given up; then nothing changes.
  void rewind(int turn, const Patience& patience = {});

  /// A second game with the same past.
  Timeline fork();
  /// Becomes a fork of another, in the game that it has constructed already.
  void assign(Timeline& other);

  std::size_t keyframe_bytes() const;

private:
  struct Keyframe {
    std::shared_ptr<const Session::State> origin;
    std::shared_ptr<const Session::State> state;
    std::size_t bytes;
    std::int64_t made_at; ///< in work

    bool leads_to(const Checkpoint& moment) const;
  };

  Timeline(std::unique_ptr<Session> session, const Timeline& past);
  void undoable(const std::function<void()>& work, bool even_if_idle);
  Checkpoint checkpoint_before_origin(int turn, const Patience& patience);
  void go_to(const Checkpoint& moment, bool models_in_doubt);
  void catch_up(const Journal& journal, int turn);
  void note_work(std::int64_t amount);
  void thin_keyframes();

  std::unique_ptr<Session> session_;
  std::size_t budget_;
  std::shared_ptr<const Session::State> origin_;
  std::vector<Keyframe> keyframes_;
  std::deque<Checkpoint> undos_;
  std::int64_t work_ = 0;
  std::int64_t work_to_replay_ = 0;
  bool within_undo_ = false;
};

} // namespace clashlab
