// The cells of one field. Models see only the clash_column at its front.
#pragma once

#include <memory>
#include <span>

#include "world/spec.hpp"

namespace clashlab {

class Table;
struct ColumnImage;

class Column : public clash_column {
public:
  Column(Table& owner, FieldSpec description);
  Column(const Column&) = delete;

  Table& table;
  FieldSpec spec;
  std::string declared_by;
  bool standard = false;
  bool fixed = false;       ///< only the host writes it
  Table* target = nullptr;  ///< of a reference or list
  Column* source = nullptr; ///< of a derived field
  Column* via = nullptr;
  std::vector<Column*> shares; ///< of a modifier, by name
  Column* share_of = nullptr;

  std::string full_name() const;
  /// Computed by the host from other columns, so never saved or edited.
  bool computed() const { return spec.derive != CLASH_STORED || spec.shares != CLASH_NO_SHARES; }
  bool is_lever() const { return spec.name.starts_with(lever_prefix); }
  bool is_array() const { return spec.width > 1 || !spec.elements.empty(); }

  /// Any type but text as a double; a list as its length. Row -1 holds the default.
  double get(int row, int element = 0) const {
    return load_element(spec.type, data, static_cast<std::ptrdiff_t>(row) * spec.width + element);
  }
  void set(int row, int element, double value);
  template <class T> T* as() const { return static_cast<T*>(data); }
  /// Of a text, word or enum.
  const std::string& text(int row, int element = 0) const;
  void set_text(int row, std::string text) { texts_[row + 1] = std::move(text); }
  std::span<const std::int32_t> listed(int row) const;
  std::vector<std::int32_t>& list_items() { return list_items_; }
  /// The rows whose lists are not empty.
  std::vector<std::int32_t>& list_holders() { return list_holders_; }
  /// The number of a word, which is added if it is new.
  int word(std::string_view label);

  std::size_t cell_size() const { return spec.element_size() * spec.width; }
  std::string_view bytes() const;

  void grow(int count);
  /// Keeps these runs of rows, which are in order.
  void keep(std::span<const clash_span> runs);
  void reset();
  // For WorldImage.
  std::shared_ptr<const ColumnImage> image();
  void refill(const std::shared_ptr<const ColumnImage>& image);

  /// Gives it `marks`, for a model that says which rows it writes.
  void offer_marks();
  /// A model may write it from now until `close`: any row, or if `tracked` those that it marks.
  void open(bool tracked);
  void close();
  bool is_open() const { return open_; }
  /// Whether the model for which it was last opened may have written it.
  bool written() const;

  /// Notes that the cells may have changed.
  void touch() { ++touches_; }
  /// Moves whenever the cells or the rows may have changed.
  std::uint64_t stamp() const;
  /// Moves only when they have.
  std::uint64_t version();
  /// The same for the same contents in any process.
  std::uint64_t hash() const;
  bool is_all_default() const;

  /// Pulls in numbers that rounding took just out of range. Returns the first real fault, or "".
  std::string check();
  /// The same for those rows, from `first` to before `end`, that may have been written. Both are multiples
  /// of the rows in a mark, or -1 and the count. Threads may check different rows at once.
  std::string check_written(int first, int end);

  /// Recomputes a derived field or modifier, if its inputs may have changed.
  void refresh();

private:
  void point();
  std::string fault_at(std::size_t place) const;
  std::string check_default();
  std::string check_marked(int first, int end);
  std::string check_rows(int first, int end);
  std::string check_numbers(std::size_t first, std::size_t end);
  std::string check_wholes(std::size_t first, std::size_t end) const;
  std::string check_flags(std::size_t first, std::size_t end) const;

  std::vector<std::byte> default_;
  std::vector<std::byte> cells_;    // the default, then the rows
  std::vector<std::uint8_t> marks_; // likewise, if any model tracks it
  std::vector<std::string> texts_;
  std::vector<std::int32_t> list_items_;
  std::vector<std::int32_t> list_holders_;
  bool open_ = false;
  bool tracked_ = false;
  std::uint64_t touches_ = 1;
  std::uint64_t derived_at_ = 0;
  std::uint64_t hashed_at_ = 0;
  std::uint64_t last_hash_ = 0;
  std::uint64_t version_ = 0;
  std::weak_ptr<const ColumnImage> image_;
  std::uint64_t imaged_at_ = 0;
};

} // namespace clashlab
