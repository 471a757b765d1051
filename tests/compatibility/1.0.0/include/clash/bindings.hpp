// Members that bind themselves, so that a model names each field once:
//
//     clash::Changes<clash::square::pop> pop{setup};
#pragma once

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

/// A number that a scenario may set for one civ alone, as `aggression@Rome: 0.8`.
class PerCiv {
public:
  PerCiv(const Setup& setup, const char* name, double initial, Range range, const char* doc) : names_{setup} {
    clash_param_spec spec = setup.number_spec(CLASH_PARAM_NUMBER, name, initial, range, doc);
    spec.flags = CLASH_PER_CIV;
    const clash_value* value = setup.ask(spec);
    usual_ = value->number;
    for (int i = 0; i < value->count; ++i) exceptions_.emplace_back(value->items[i]->key, value->items[i]->number);
  }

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
