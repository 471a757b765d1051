// The score and the winner, as `run` gives them for a scenario that has a score or players.
#pragma once

#include "base/json.hpp"
#include "session/session.hpp"

namespace clashlab::cli {

class Scoreboard {
public:
  explicit Scoreboard(Session& session);

  std::string text() const;
  void add_to(Json& result) const;

private:
  struct Entry {
    std::string civ;
    double score;
    std::string player = {}; ///< "" if the stack's own models play it
  };

  bool wanted_;
  std::vector<Entry> entries_; // the highest first
  Names winners_;
};

} // namespace clashlab::cli
