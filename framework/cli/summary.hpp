// A history in a screenful.
#pragma once

#include "cli/story.hpp"
#include "session/session.hpp"

namespace clashlab::cli {

/// Keeps a chronicle, and a few of each other kind of event, spread over the game, so that the rare ones get told.
class HistorySummary : public Observer {
public:
  void event(const LoggedEvent& event) override;
  /// Call it where the game stands at first, and after each turn.
  void look(World& world) { chronicle_.look(world); }
  std::string text(Session& session) const;

private:
  struct Sample {
    int seen = 0;
    int stride = 1;
    std::vector<Aside> kept;
  };

  std::vector<Aside> asides(Game& game) const;

  Chronicle chronicle_;
  std::map<std::pair<std::string, std::string>, Sample> kinds_; // by kind and slot
  int heard_ = 0;
};

} // namespace clashlab::cli
