// Bindings to the rows of a table: to list, add, remove and look them up.
#pragma once

#include <clash/bindings.hpp>

namespace clash {

/// Lists a table: `for (Province province : provinces)`. Rows added meanwhile are not visited.
template <class T> class Rows {
public:
  explicit Rows(const Setup& setup) : Rows{setup, CLASH_LISTS_ROWS} {}

  auto begin() const { return RowRange<T>{0, size()}.begin(); }
  auto end() const { return RowRange<T>{0, size()}.end(); }
  int size() const { return rows_->count; }

  /// The number that people know the row by.
  int id(T row) const { return rows_->ids[row.index]; }
  /// What the row's luck hangs on.
  std::uint64_t key(T row) const { return rows_->keys[row.index]; }

protected:
  Rows(const Setup& setup, int access)
      : slot_{setup.slot()}, rows_{detail::granted(detail::host->bind_rows(slot_, &T::table, access))} {}

  clash_slot* slot_;
  const clash_rows* rows_;
};

/// Adds and removes rows too, though not inside a parallel loop.
template <class T> class Adds : public Rows<T> {
public:
  explicit Adds(const Setup& setup) : Rows<T>{setup, CLASH_ADDS_ROWS} {}

  /// A row of defaults. Give the key of the row that it springs from, as `add(squares.key(seat))`,
  /// so that its luck does not depend on what else was added this turn.
  T add(std::uint64_t source_key = 0) const { return *add_many(1, source_key).begin(); }

  RowRange<T> add_many(int count, std::uint64_t source_key = 0) const {
    const int first = detail::granted(detail::host->add_rows(this->slot_, this->rows_, count, source_key));
    return {first, first + count};
  }

  /// The row stays, and is still listed, until this step ends.
  void remove(T row) const { detail::granted(detail::host->remove_row(this->slot_, this->rows_, row.index)); }
};

/// Has the host call `init` when others add rows to the table, and lists those rows there.
/// At turn 0 and after a swap, that is all of them.
template <class T> class NewRows : private Rows<T> {
public:
  explicit NewRows(const Setup& setup) : Rows<T>{setup, CLASH_WATCHES_ROWS} {}

  auto begin() const { return RowRange<T>{first(), first()}.begin(); }
  using Rows<T>::end;
  bool has(T row) const { return row.index >= first(); }

private:
  int first() const { return detail::host->first_new(this->slot_, this->rows_); }
};

namespace detail {

template <class Part> std::int32_t key_part(Part part) {
  if constexpr (requires { part.index; }) {
    return part.index;
  } else {
    return static_cast<std::int32_t>(part);
  }
}

CLASH_INLINE void check_key(std::initializer_list<const clash_field_spec*> fields);

template <class Base, const auto&... Keys> class Keyed : public Base {
public:
  explicit Keyed(const Setup& setup) : Base{setup} {
    (setup.reads(Keys), ...);
    check_key({&Keys...});
  }

  /// The row with this key, or none, which reads as the default in every column.
  auto find(CellOf<Keys>... parts) const {
    const std::array key{key_part(parts)...};
    return decltype(*this->begin()){host->find(this->rows_, key.data())};
  }
};

} // namespace detail

/// Looks up a sparse table: `Finds<relation::civ, relation::other> relations{setup}`, and then
/// `war[relations.find(rome, carthage)]`.
template <const auto& First, const auto&... Rest> using Finds = detail::Keyed<Rows<RowOf<First>>, First, Rest...>;

/// Adds to a sparse table and removes from it too.
template <const auto& First, const auto&... Rest>
class Keeps : public detail::Keyed<Adds<RowOf<First>>, First, Rest...> {
public:
  using detail::Keyed<Adds<RowOf<First>>, First, Rest...>::Keyed;

  /// The row with this key, added if there is none.
  RowOf<First> ensure(CellOf<First> first, CellOf<Rest>... rest) const {
    const std::array key{detail::key_part(first), detail::key_part(rest)...};
    return RowOf<First>{detail::granted(detail::host->find_or_add(this->slot_, this->rows_, key.data()))};
  }
};

/// Scratch space with one value for each row of a table.
template <class T, class Cell = double> class Scratch {
public:
  explicit Scratch(int rows, const Cell& initial = {}) : cells_(rows + 1, Box{initial}) {}

  /// No row at all has a cell too, so that tallying by an empty reference is harmless.
  Cell& operator[](T row) { return cells_[row.index + 1].cell; }
  const Cell& operator[](T row) const { return cells_[row.index + 1].cell; }

private:
  struct Box { // keeps bool out of the packed std::vector<bool>
    Cell cell;
  };
  std::vector<Box> cells_;
};

/// Writes any table by name, for a `create` that lays out what a designer wrote. `where` is the
/// FILE:LINE that the host blames if a name or value is wrong.
class Author {
public:
  explicit Author(const Setup& setup) : slot_{setup.slot()} {}

  int add(const std::string& where, const std::string& table) const {
    return detail::granted(detail::host->author_add(slot_, where.c_str(), table.c_str()));
  }
  /// `row` is a name, an id, or X,Y for a square.
  int find(const std::string& where, const std::string& table, const std::string& row) const {
    return detail::granted(detail::host->author_find(slot_, where.c_str(), table.c_str(), row.c_str()));
  }
  /// `field` may name one element of an array, as "tech.farming". A reference is written as for `find`.
  void set(const std::string& where, const std::string& table, int row, const std::string& field,
           const std::string& value) const {
    detail::granted(detail::host->author_set(slot_, where.c_str(), table.c_str(), row, field.c_str(), value.c_str()));
  }

private:
  clash_slot* slot_;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/rows.hpp>
#endif
