// The cells of a field at one moment, to lay over the same field in another game or at another time.
// Ids are counters, which name different things once histories part, so rows are matched by their keys.
#pragma once

#include "history/link.hpp"

namespace clashlab {

/// How many of a world's rows have a counterpart.
struct Match {
  int matched = 0;
  int rows = 0;
  bool changed = false; ///< whether pinning wrote any
};

class FieldValues {
public:
  /// `column` is null for a field that this world lacks, which then counts as its default in each row of `table`.
  FieldValues(Table* table, Column* column);

  /// Writes these values into `column`: in all rows that match, or in those among `only`; of an array,
  /// all elements or one.
  Match pin(Column& column, const std::vector<int>* only = nullptr, std::optional<int> only_element = {}) const;
  /// The rows that `pin` would change.
  std::vector<int> rows_that_differ(Column& column) const;
  /// The sum of the gaps between numbers; any other difference, or a row on one side only, counts 1.
  double distance(Column& column) const;

private:
  struct Cell;
  template <class Visit> Match each_difference(Column& column, const Visit& visit) const;
  Cell cell_for(Column& column, int row, int element, const std::vector<int>& targets) const;

  std::shared_ptr<const RowsImage> rows_;
  std::shared_ptr<const RowsImage> targets_;
  std::shared_ptr<const ColumnImage> cells_;
  std::string default_;
  Type type_ = Type::number;
};

/// The same for a link that is a field. A modifier goes share by share, as each contributor reads its own.
class LinkValues {
public:
  LinkValues(World& world, const Link& link);

  /// With `add_shares`, the world gains those that only this one had.
  Match pin(World& world, bool add_shares) const;
  double distance(World& world) const;

private:
  template <class Visit> void each_part(Column& column, const Visit& visit) const;

  Link link_;
  FieldValues whole_; // for a modifier, what stands for a share that it lacks
  std::map<std::string, FieldValues> shares_;
};

} // namespace clashlab
