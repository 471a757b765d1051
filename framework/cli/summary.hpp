// A history in a screenful.
#pragma once

#include "session/session.hpp"

namespace clashlab::cli {

/// Keeps a few events of each kind, spread over the game, so that the rare ones get told.
class HistorySummary : public Observer {
public:
  void event(const LoggedEvent& event) override;
  std::string text(Session& session) const;

private:
  struct Sample {
    int seen = 0;
    int stride = 1;
    std::vector<LoggedEvent> kept;
  };

  std::vector<LoggedEvent> highlights() const;

  std::map<std::string, Sample> kinds_;
};

} // namespace clashlab::cli
