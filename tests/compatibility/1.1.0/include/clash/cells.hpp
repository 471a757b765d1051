// What a cell of a table can hold besides double, int and bool.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include <clash/abi.h>

namespace clash {

/// How long the rows of a table live.
enum class Life : std::int32_t {
  lasting = CLASH_LASTING,     ///< until a model removes them
  passing = CLASH_PASSING,     ///< one round of the slots: events and orders
  permanent = CLASH_PERMANENT, ///< never removed
  fixed = CLASH_FIXED          ///< never added or removed
};

struct TableOptions {
  Life life = Life::lasting;
  const char* key = nullptr; ///< the fields that tell the rows of a sparse table apart: "civ, other"
};

struct Table : clash_table_spec {
  constexpr Table(const char* table_name, const char* meaning, TableOptions options = {})
      : clash_table_spec{sizeof(clash_table_spec), static_cast<std::int32_t>(options.life), table_name, meaning,
                         options.key} {}
};

/// A row of one table, or none. It holds for one step; to keep it longer, store it in a field.
///
///     struct Temple : clash::Row<Temple> {
///       using Row::Row;
///       static constexpr clash::Table table{"temple", "A house of a god"};
///     };
template <class Self> struct Row {
  std::int32_t index = CLASH_NO_ROW;

  constexpr Row() = default;
  constexpr explicit Row(std::int32_t place) : index{place} {}
  constexpr explicit operator bool() const { return index >= 0; }
  constexpr auto operator<=>(const Row&) const = default;
};

template <class T>
concept AnyRow = std::derived_from<T, Row<T>>;

/// Text of any length.
struct Text {};

/// A value of an enum that any model may extend, such as the kind of an event. See Setup::word.
struct Word {
  std::int32_t index = 0;

  constexpr explicit operator bool() const { return index != 0; }
  constexpr bool operator==(const Word&) const = default;
};

/// The rows that refer to this one. See `inverse`.
template <class T> struct List : clash_span {};

/// Defines an enum whose names the host knows: CLASH_ENUM(Season, spring, summer);
#define CLASH_ENUM(Name, ...)                                                                                          \
  enum class Name : std::int32_t;                                                                                      \
  constexpr const char* clash_labels(Name) { return #__VA_ARGS__; }                                                    \
  enum class Name : std::int32_t { __VA_ARGS__ }

template <class E>
concept AnyEnum = std::is_enum_v<E> && requires(E value) { clash_labels(value); };

/// How many values an enum has.
template <AnyEnum E>
inline constexpr int count_of = [] {
  int count = 1;
  for (const char letter : std::string_view{clash_labels(E{})}) count += letter == ',' ? 1 : 0;
  return count;
}();

/// Every value of an enum: `for (Sector sector : every<Sector>)`.
template <AnyEnum E>
inline constexpr auto every = [] {
  std::array<E, count_of<E>> values{};
  for (int i = 0; i < count_of<E>; ++i) values[i] = static_cast<E>(i);
  return values;
}();

template <AnyEnum E> constexpr std::string_view name_of(E value) {
  std::string_view rest = clash_labels(value);
  for (int i = 0; i < static_cast<int>(value); ++i) rest.remove_prefix(rest.find(',') + 2);
  return rest.substr(0, rest.find(','));
}

template <AnyEnum E> constexpr std::optional<E> named(std::string_view name) {
  for (const E value : every<E>)
    if (name_of(value) == name) return value;
  return std::nullopt;
}

/// One value for each value of an enum: `workers[square][Sector::farm]`.
template <AnyEnum E, class T = double> struct Per {
  T values[count_of<E>];

  constexpr T& operator[](E which) { return values[static_cast<int>(which)]; }
  constexpr const T& operator[](E which) const { return values[static_cast<int>(which)]; }
  constexpr T* begin() { return values; }
  constexpr T* end() { return values + count_of<E>; }
  constexpr const T* begin() const { return values; }
  constexpr const T* end() const { return values + count_of<E>; }
  constexpr bool operator==(const Per&) const = default;

  constexpr T sum() const {
    T total{};
    for (const T& value : values) total += value;
    return total;
  }

  static constexpr Per all(T value) {
    Per filled{};
    for (T& each : filled.values) each = value;
    return filled;
  }
};

/// How the host sees a C++ cell type.
template <class Cell> struct CellTraits {
  using Element = Cell;
  static constexpr int width = 1;
  static constexpr const char* elements = nullptr;
};

template <class T, std::size_t N> struct CellTraits<std::array<T, N>> {
  using Element = T;
  static constexpr int width = N;
  static constexpr const char* elements = nullptr;
};

template <class E, class T> struct CellTraits<Per<E, T>> {
  using Element = T;
  static constexpr int width = count_of<E>;
  static constexpr const char* elements = clash_labels(E{});
};

} // namespace clash
