// Describes a field once: its table, type, meaning, unit, range and default.
#pragma once

#include <limits>

#include <clash/cells.hpp>

namespace clash {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

struct Range {
  double min = -unbounded;
  double max = unbounded;
};

inline constexpr Range not_negative{0, unbounded};
inline constexpr Range zero_to_one{0, 1};

/// Makes a field a modifier: models contribute shares, and readers see them combined.
enum class Shares : std::int32_t { none = CLASH_NO_SHARES, add = CLASH_SHARES_ADD, multiply = CLASH_SHARES_MULTIPLY };

/// What becomes of a row when the row that it refers to is removed.
enum class OnRemove : std::int32_t { clear = CLASH_CLEAR, go_too = CLASH_GO_TOO };

template <class Cell> struct FieldOptions {
  const char* unit = nullptr;
  Range range = {};
  Cell initial = {}; ///< the neutral default
  Shares shares = Shares::none;
  OnRemove on_remove = OnRemove::clear;
  const char* was = nullptr; ///< former names, as "a, b", so that old saves open
};

/// How the host computes a derived field of table T.
template <class T, class Cell> struct Derivation {
  std::int32_t how;
  const clash_field_spec* source;
  const clash_field_spec* via;
};

namespace detail {

template <class T> constexpr void describe_element(clash_field_spec& spec, const List<T>*) {
  spec.type = CLASH_LIST;
  spec.target = &T::table;
}

template <class Element> constexpr void describe_element(clash_field_spec& spec, const Element*) {
  if constexpr (AnyRow<Element>) {
    spec.type = CLASH_REF;
    spec.target = &Element::table;
  } else if constexpr (AnyEnum<Element>) {
    spec.type = CLASH_ENUM;
    spec.labels = clash_labels(Element{});
  } else if constexpr (std::same_as<Element, double>) {
    spec.type = CLASH_NUMBER;
  } else if constexpr (std::same_as<Element, std::int32_t>) {
    spec.type = CLASH_WHOLE;
  } else if constexpr (std::same_as<Element, bool>) {
    spec.type = CLASH_FLAG;
  } else if constexpr (std::same_as<Element, Word>) {
    spec.type = CLASH_WORD;
  } else {
    static_assert(std::same_as<Element, Text>, "a field holds double, int, bool, a CLASH_ENUM, Word, a row or Text");
    spec.type = CLASH_TEXT;
  }
}

} // namespace detail

/// A column of table T. Binding it declares it, so a model's own fields need no more than this:
///
///     inline constexpr Field<Civ, double> weariness{"weariness", "Longing for peace", {.range = {0, 1}}};
template <class T, class C> struct Field : clash_field_spec {
  using Owner = T;
  using Cell = C;

  constexpr Field(const char* field_name, const char* meaning, const FieldOptions<Cell>& options = {})
      : clash_field_spec{}, initial_cell{options.initial} {
    size = sizeof(clash_field_spec);
    table = &T::table;
    name = field_name;
    doc = meaning;
    unit = options.unit;
    was = options.was;
    elements = CellTraits<Cell>::elements;
    initial = &initial_cell;
    min = options.range.min;
    max = options.range.max;
    width = CellTraits<Cell>::width;
    on_remove = static_cast<std::int32_t>(options.on_remove);
    shares = static_cast<std::int32_t>(options.shares);
    detail::describe_element(*this, static_cast<const typename CellTraits<Cell>::Element*>(nullptr));
  }

  constexpr Field(const char* field_name, const char* meaning, const Derivation<T, Cell>& derivation)
      : Field{field_name, meaning} {
    derive = derivation.how;
    source = derivation.source;
    via = derivation.via;
  }

  Field(const Field&) = delete;
  Field& operator=(const Field&) = delete;

  Cell initial_cell;
};

/// The total of `value` over the rows that refer to this one by `via`.
template <class From, class T, class Cell>
constexpr Derivation<T, Cell> sum(const Field<From, Cell>& value, const Field<From, T>& via) {
  return {CLASH_SUM, &value, &via};
}

/// How many rows refer to this one by `via`.
template <class From, class T> constexpr Derivation<T, int> count(const Field<From, T>& via) {
  return {CLASH_COUNT, nullptr, &via};
}

/// Whether `flag` is set in any row that refers to this one by `via`.
template <class From, class T>
constexpr Derivation<T, bool> any(const Field<From, bool>& flag, const Field<From, T>& via) {
  return {CLASH_ANY, &flag, &via};
}

/// The `value` of the row that `via` refers to.
template <class T, class To, class Cell>
constexpr Derivation<T, Cell> look_up(const Field<T, To>& via, const Field<To, Cell>& value) {
  return {CLASH_LOOK_UP, &value, &via};
}

/// The rows that refer to this one by `via`, in row order.
template <class From, class T> constexpr Derivation<T, List<From>> inverse(const Field<From, T>& via) {
  return {CLASH_INVERSE, nullptr, &via};
}

/// Lists fields of any types.
template <class... Fields> constexpr auto fields_of(const Fields&... fields) {
  return std::array<const clash_field_spec*, sizeof...(Fields)>{&fields...};
}

} // namespace clash
