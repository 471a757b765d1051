// What the charts and the chronicle need of each turn. All else is played again when it is asked for.
#pragma once

#include "base/json.hpp"
#include "session/timeline.hpp"

namespace clashlab::serve {

/// Every quantity of every civ.
struct CivFigures {
  std::shared_ptr<const Names> fields;
  std::size_t columns = 0; ///< of the table; within one history they are only added to
  std::vector<int> ids;
  Names names;
  std::vector<float> values; ///< by field, then by civ
};

struct TurnRecord {
  /// No two records share one, and a later one in a list has a higher. So a page can say what it has seen.
  std::int64_t serial = 0;
  Timeline::Checkpoint moment; ///< the end of the turn, after its edits
  std::vector<double> metrics;
  std::vector<LoggedEvent> events;
  std::shared_ptr<const CivFigures> civs; ///< left out of ever more turns as they add up
  std::size_t civ_bytes = 0;              ///< of this turn and all before

  int turn() const { return moment.turn; }
};

/// One for each turn, with no gap.
using Records = SharedList<TurnRecord>;

std::int64_t new_serial();
/// Adds the turn at which the timeline stands, in place of any record of that turn. Returns why a metric failed, or "".
std::string record_turn(Records& records, Timeline& timeline, std::vector<LoggedEvent> events);
int first_turn_of(const Records& records);
/// Up to a turn that is among them.
Records records_until(const Records& records, int turn);

/// For a page that has seen the record `after`: "kept" is the last record that still stands, and "turns" follow it.
/// With `civ_field`, they hold that field of the civs. Otherwise they hold the metrics and the events.
Json records_json(const Records& records, std::int64_t after, const std::string& civ_field);

} // namespace clashlab::serve
