// Playing a saved game again from turn 0, to look at what happened on the way.
#pragma once

#include "session/patience.hpp"
#include "session/replay.hpp"

namespace clashlab {

/// Who changed a value, and by how much.
struct ChangeLog {
  struct Change {
    std::string slot;
    std::string model;
    double change = 0;
    int times = 0;
    std::string from = {}; ///< of its last change
    std::string to = {};
    Names reads = {};
    Names events = {};
  };

  std::string subject;
  // The same, in parts.
  std::string field; ///< TABLE.FIELD
  std::string field_with_element;
  int element = 0;
  std::string row;
  std::uint64_t row_key = 0;

  TurnRange turns;
  bool is_quantity = true;
  double before = 0;
  double after = 0;
  std::string shown_before;
  std::string shown_after;
  std::vector<Change> changes;

  std::string text(bool with_reads = true) const;
};

/// With no turns, the save's last.
ChangeLog trace_changes(const Archive& save, const SessionOptions& options, const std::string& table,
                        const std::string& row, const std::string& field, std::optional<TurnRange> turns,
                        const Patience& patience = {});

/// Where two histories part.
struct Divergence {
  int turn = 0;
  std::string slot;
  std::string field; ///< TABLE.FIELD, or a table if its rows differ
  std::string row;
  std::string first;
  std::string second;
  Names others; ///< fields that part in the same step
};

/// Nothing if they are the same as far as the shorter goes.
std::optional<Divergence> first_divergence(const Archive& first, const Archive& second, const SessionOptions& options);

/// How one world's cells differ from another's, field by field.
struct Difference {
  std::string field;
  int cells = 0;
  double largest = 0;
  std::string row = {}; ///< of the first cell
  std::string first = {};
  std::string second = {};
};

/// What only the second world has counts if `both_ways`.
std::vector<Difference> differences(World& first, World& second, bool both_ways = true);

} // namespace clashlab
