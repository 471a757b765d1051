// A value or an event, followed back through the inputs that moved it.
#pragma once

#include "history/history.hpp"

namespace clashlab {

inline constexpr int greatest_depth = 8;
inline constexpr int usual_event_depth = 2;

/// A change or a piece of news, the step that made it, and what moved that step.
struct Cause {
  std::string field; ///< TABLE.FIELD, or event:KIND
  std::string row;   ///< of news, what it says
  int other_rows = 0;
  std::string from = {}; ///< both "" for news
  std::string to = {};
  std::optional<int> since = {}; ///< the turn in which it was `from`
  std::string otherwise = {};    ///< what would have come of the step above, without this

  int turn = 0; ///< of the step that did most of it
  std::string slot = {};
  std::string model = {};
  std::vector<Cause> causes = {};
  int weaker = 0; ///< how many more there were
};

/// For each slot that changed the value in those turns, its largest step.
std::vector<Cause> trace_value(const Archive& save, const SessionOptions& options, const ChangeLog& changes, int depth,
                               const Patience& patience = {});

struct EventQuestion {
  std::string kind;
  std::optional<TurnRange> turns; ///< none for the last turn that had one
  std::string civ;                ///< on either side; "" for any
};
struct EventCauses {
  std::vector<Cause> causes; ///< of each event, or of the first ten of one turn
  int more = 0;

  std::string text() const;
};
EventCauses trace_events(const Archive& save, const SessionOptions& options, const EventQuestion& question, int depth,
                         const Patience& patience = {});

std::string causes_text(const std::vector<Cause>& causes);

} // namespace clashlab
