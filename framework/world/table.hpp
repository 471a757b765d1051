// Dense rows of typed columns. Models see only the clash_rows at its front.
#pragma once

#include "world/column.hpp"

namespace clashlab {

struct RowsImage;

class Table : public clash_rows {
public:
  explicit Table(TableSpec description);
  Table(const Table&) = delete;

  TableSpec spec;
  std::vector<std::unique_ptr<Column>> columns;
  std::vector<Column*> referrers; ///< the stored references to its rows
  bool standard = false;
  std::int32_t next_id = 1;

  /// By its name, or a former one.
  Column* find(std::string_view name) const;
  /// The same, but a name that is not there is bad input.
  Column& column(std::string_view name) const;
  /// Without the shares of modifiers, and levers.
  std::vector<Column*> fields() const;

  /// Rows of defaults, whose keys follow from `origin`. Returns the first.
  int append(int rows, std::uint64_t origin);
  /// Replaces all rows by these, at their defaults.
  void restore(std::vector<std::int32_t> row_ids, std::vector<std::uint64_t> row_keys, std::int32_t next);
  /// Ids rise with rows, so this is the first row with that id or a later one.
  int first_from(std::int32_t id) const;
  int row_with(std::int32_t id) const;

  /// Marks a row for World::remove_marked_rows. False if it was marked already.
  bool mark_for_removal(int row);
  bool is_marked(int row) const { return row >= 0 && row < std::ssize(to_remove_) && to_remove_[row]; }
  bool has_marked_rows() const { return !to_remove_.empty(); }
  /// Drops the marked rows and mends the references to the rest.
  void compact();

  /// Counts additions and removals.
  std::uint64_t reshapes() const { return reshapes_; }

  // For WorldImage.
  std::shared_ptr<const RowsImage> image();
  void refill(const std::shared_ptr<const RowsImage>& image);

  // For tables with a key.
  const std::vector<Column*>& key_columns();
  /// Makes `find_key` current. Two rows with one key are bad input.
  void index();
  int find_key(const std::int32_t* key) const;
  /// `origin` goes into the new row's key for chance, with the rows that it refers to.
  int add_key(const std::int32_t* key, std::uint64_t origin);

private:
  void publish();
  std::uint64_t key_stamp() const;
  std::size_t bucket_of(const std::int32_t* key) const;
  void rebuild_index();

  std::vector<std::int32_t> ids_{0}; // a cell for row -1 comes first, as in a column
  std::vector<std::uint64_t> keys_{0};
  std::vector<bool> to_remove_;
  std::uint64_t reshapes_ = 0;
  std::vector<Column*> key_columns_;
  std::vector<std::int32_t> buckets_; // open addressing; each holds a row, or none
  std::uint64_t indexed_at_ = 0;
  std::weak_ptr<const RowsImage> image_;
  std::uint64_t imaged_at_ = 0;
};

} // namespace clashlab
