// Views of a column. They stay valid for the model's life, however the table grows; a reference
// to a cell holds only until a row is added to its table.
#pragma once

#include <iterator>
#include <span>
#include <string>

#include <clash/field.hpp>
#include <clash/host.hpp>

namespace clash {

/// A run of rows, fixed when it is made.
template <class T> class RowRange {
public:
  struct Iterator {
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    std::int32_t index = 0;

    T operator*() const { return T{index}; }
    Iterator& operator++() { return ++index, *this; }
    Iterator operator++(int) { return {index++}; }
    bool operator==(const Iterator&) const = default;
  };

  RowRange(int first, int end) : first_{first}, end_{end} {}
  Iterator begin() const { return {first_}; }
  Iterator end() const { return {end_}; }
  int size() const { return end_ - first_; }

private:
  int first_;
  int end_;
};

/// A column to read. No row at all reads as the default, so `civ_of[province_of[square]]` is safe.
template <class T, class Cell> class In {
public:
  In(clash_slot* slot, const clash_column* column) : slot_{slot}, column_{column} {}

  decltype(auto) operator[](T row) const {
    if constexpr (std::same_as<Cell, Text>) {
      return text(row);
    } else if constexpr (std::derived_from<Cell, clash_span>) {
      return listed(cells()[row.index]);
    } else {
      return static_cast<const Cell&>(cells()[row.index]);
    }
  }

  /// A text, word or enum as text.
  std::string_view text(T row) const { return detail::host->text(column_, row.index); }
  RowRange<T> rows() const { return {0, size()}; }
  int size() const { return column_->rows->count; }
  const Cell* data() const { return cells(); }

  /// A counter that moves when the contents have changed, to key a cache on.
  std::uint64_t version() const { return detail::host->version(column_); }

protected:
  Cell* cells() const { return static_cast<Cell*>(column_->data); }

  clash_slot* slot_;
  const clash_column* column_;

private:
  template <class Item> std::span<const Item> listed(const List<Item>& list) const {
    return {reinterpret_cast<const Item*>(column_->items) + list.first, static_cast<std::size_t>(list.count)};
  }
};

/// A column to read and write.
template <class T, class Cell> class Out : public In<T, Cell> {
public:
  using In<T, Cell>::In;

  Cell& operator[](T row) const { return this->cells()[row.index]; }
  Cell* data() const { return this->cells(); }

  void fill(const Cell& value) const {
    for (Cell& cell : std::span{data(), static_cast<std::size_t>(this->size())}) cell = value;
  }
};

template <class T> class Out<T, Text> : public In<T, Text> {
public:
  using In<T, Text>::In;

  void set(T row, std::string_view text) const {
    detail::granted(detail::host->set_text(this->slot_, this->column_, row.index, std::string{text}.c_str()));
  }
};

} // namespace clash
