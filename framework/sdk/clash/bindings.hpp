// Members that bind themselves, so that a model names each field once:
//
//     clash::Changes<clash::square::pop> pop{setup};
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <clash/model/realm.hpp>
#include <clash/setup.hpp>

namespace clash {

template <const auto& F> using RowOf = typename std::remove_cvref_t<decltype(F)>::Owner;
template <const auto& F> using CellOf = typename std::remove_cvref_t<decltype(F)>::Cell;
template <const auto& F> using InOf = In<RowOf<F>, CellOf<F>>;
template <const auto& F> using OutOf = Out<RowOf<F>, CellOf<F>>;

template <const auto& F> struct Reads : InOf<F> {
  explicit Reads(const Setup& setup) : InOf<F>{setup.reads(F)} {}
  explicit Reads(const InOf<F>& bound) : InOf<F>{bound} {}
};

template <const auto& F> struct Needs : InOf<F> {
  explicit Needs(const Setup& setup) : InOf<F>{setup.needs(F)} {}
  explicit Needs(const InOf<F>& bound) : InOf<F>{bound} {}
};

template <const auto& F> struct Owns : OutOf<F> {
  explicit Owns(const Setup& setup) : OutOf<F>{setup.owns(F)} {}
  explicit Owns(const OutOf<F>& bound) : OutOf<F>{bound} {}
};

template <const auto& F> struct Changes : OutOf<F> {
  explicit Changes(const Setup& setup) : OutOf<F>{setup.changes(F)} {}
  explicit Changes(const OutOf<F>& bound) : OutOf<F>{bound} {}
};

template <const auto& F> struct Contributes : OutOf<F> {
  explicit Contributes(const Setup& setup) : OutOf<F>{setup.contributes(F)} {}
  explicit Contributes(const OutOf<F>& bound) : OutOf<F>{bound} {}
};

/// `Tracked<Owns<square::roads>>` notes the rows that it is indexed by, and the host then checks only those.
/// That pays for a field of `square` of which a call writes little; it slows a plain loop over all of it.
template <class Binding> class Tracked;

template <template <const auto&> class Binding, const auto& F> class Tracked<Binding<F>> : public InOf<F> {
  static_assert(std::derived_from<Binding<F>, OutOf<F>> && !std::same_as<CellOf<F>, Text>,
                "Tracked takes Owns, Changes or Contributes of a field that is not text");

public:
  explicit Tracked(const Setup& setup) : InOf<F>{Binding<F>{setup.tracked()}} {}

  CellOf<F>& operator[](RowOf<F> row) const {
    mark(row.index >> CLASH_MARK_SHIFT);
    return this->cells()[row.index];
  }
  /// Without noting the row.
  const CellOf<F>& read(RowOf<F> row) const { return this->cells()[row.index]; }

  /// Notes every row, for this call only.
  CellOf<F>* data() const {
    for (int run = 0; run << CLASH_MARK_SHIFT < this->size(); ++run) mark(run);
    return this->cells();
  }
  void fill(const CellOf<F>& value) const { std::fill_n(data(), this->size(), value); }

private:
  /// Threads share marks, and looking first spares them a fight over the cache line.
  void mark(int run) const {
    std::uint8_t* mark = this->column_->marks + run;
    if (__atomic_load_n(mark, __ATOMIC_RELAXED) == 0) __atomic_store_n(mark, 1, __ATOMIC_RELAXED);
  }
};

/// A number that a scenario may set for one civ alone, as `aggression@Rome: 0.8`.
class PerCiv {
public:
  PerCiv(const Setup& setup, const char* name, double initial, Range range, const char* doc);

  double operator[](Civ civ) const {
    for (const auto& [name, value] : exceptions_)
      if (names_[civ] == name) return value;
    return usual_;
  }

private:
  Reads<civ::name> names_;
  double usual_ = 0;
  std::vector<std::pair<std::string, double>> exceptions_;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/bindings.hpp>
#endif
