// Playing a saved game again from turn 0.
#pragma once

#include "session/session.hpp"

namespace clashlab {

class Replay {
public:
  Replay(const SavedGame& saved, SessionOptions options);

  /// Sets up turn 0, as `observer` looks on.
  void begin(Observer* observer = nullptr);
  void play_to(int turn);
  /// Plays to the save's turn. If the world is then another, an error says so, and which models have changed.
  void confirm(const std::string& name);

  Session session;

private:
  const SavedGame& saved_;
};

} // namespace clashlab
