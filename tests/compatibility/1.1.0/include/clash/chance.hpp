// Distributions, choices and random order. Lua's functions of the same names are these. See docs/helpers.md.
//
//     litter[sheep] = poisson(births(sheep), 1.4);
//     for (const Person person : shuffled(people, order)) ...
//
// Each takes the Dice of an address, and gives the same bits everywhere, which <random> does not.
// A parameter out of range throws std::invalid_argument.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <stdexcept>
#include <vector>

#include <clash/luck.hpp>

namespace clash {

/// The most that a count may be, or the mean of one. A double holds every whole number to well past it.
inline constexpr double most_counted = 1e15;

namespace detail {

/// How the code that rolls these dice reaches the host's functions.
template <class D> struct MathFor {
  static double exp(double x) { return clash::exp(x); }
  static double log(double x) { return clash::log(x); }
  static double cos(double x) { return clash::cos(x); }
};
template <class D> using Math = MathFor<std::remove_cvref_t<D>>;

inline void expect(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument{rule};
}
inline bool is_amount(double value) { return value >= 0 && std::isfinite(value); }
inline bool is_count(double value) { return std::abs(value) <= most_counted && value == std::floor(value); }

/// Up to this many trials, or this mean, are played out one by one.
inline constexpr double few_trials = 16;

} // namespace detail

/// From `low` up to `high`.
template <class D> double uniform(D&& dice, double low, double high) {
  detail::expect(detail::is_amount(high - low), "uniform takes two finite numbers, the lower first");
  return low + (high - low) * dice.uniform();
}

/// A whole number from `low` to `high`, both included.
template <class D> std::int64_t integer(D&& dice, double low, double high) {
  detail::expect(detail::is_count(low) && detail::is_count(high) && low <= high,
                 "integer takes two whole numbers within 1e15 of 0, the lower first");
  return static_cast<std::int64_t>(low) + static_cast<std::int64_t>(dice.uniform() * (high - low + 1));
}

/// Never at 0, and always at 1.
template <class D> bool chance(D&& dice, double probability) {
  detail::expect(probability >= 0 && probability <= 1, "chance takes a probability from 0 to 1, as 0.3 for 30%");
  return dice.uniform() < probability;
}

/// By Box and Muller's method, as Dice::normal.
template <class D> double normal(D&& dice, double mean, double sd) {
  detail::expect(std::isfinite(mean) && detail::is_amount(sd),
                 "a normal distribution takes a finite mean, and a finite deviation of 0 or more");
  const double radius = std::sqrt(-2 * detail::Math<D>::log(1 - dice.uniform()));
  return mean + sd * (radius * detail::Math<D>::cos(2 * std::numbers::pi * dice.uniform()));
}

/// The mean and deviation are those of its logarithm.
template <class D> double lognormal(D&& dice, double mean, double sd) {
  return detail::Math<D>::exp(normal(dice, mean, sd));
}

template <class D> double exponential(D&& dice, double mean) {
  detail::expect(detail::is_amount(mean), "exponential takes a finite mean of 0 or more");
  return mean * std::abs(detail::Math<D>::log(1 - dice.uniform()));
}

/// By Marsaglia and Tsang's method. Its mean is shape * scale.
template <class D> double gamma(D&& dice, double shape, double scale) {
  detail::expect(shape > 0 && std::isfinite(shape) && detail::is_amount(scale),
                 "gamma takes a finite shape above 0, and a finite scale of 0 or more");
  if (shape < 1) scale *= detail::Math<D>::exp(-exponential(dice, 1) / shape);
  const double centre = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
  while (true) {
    const double bell = normal(dice, 0, 1);
    const double root = 1 + bell / (3 * std::sqrt(centre));
    const double cube = root * root * root;
    if (cube > 0 && -exponential(dice, 1) <= bell * bell / 2 + centre * (1 - cube + detail::Math<D>::log(cube)))
      return scale * centre * cube;
  }
}

/// From 0 to 1, with the mean a / (a + b).
template <class D> double beta(D&& dice, double a, double b) {
  detail::expect(a > 0 && b > 0 && std::isfinite(a + b), "beta takes two finite numbers above 0");
  const double x = gamma(dice, a, 1);
  const double y = gamma(dice, b, 1);
  if (x + y > 0) return x / (x + y);
  return chance(dice, a / (a + b)) ? 1 : 0; // both were too small for a double
}

/// How many of the trials succeed. Drawing the median trial settles half of them at once.
template <class D> std::int64_t binomial(D&& dice, double trials, double probability) {
  detail::expect(detail::is_count(trials) && trials >= 0 && probability >= 0 && probability <= 1,
                 "binomial takes a whole number of trials from 0 to 1e15, and a chance from 0 to 1");
  std::int64_t successes = 0;
  while (trials > detail::few_trials) {
    const double rank = std::floor((trials + 1) / 2);
    const double median = beta(dice, rank, trials + 1 - rank);
    const bool succeeds = median < probability;
    successes += succeeds ? static_cast<std::int64_t>(rank) : 0;
    trials = succeeds ? trials - rank : rank - 1;
    probability = succeeds ? (probability - median) / (1 - median) : probability / median;
  }
  for (int left = static_cast<int>(trials); left > 0; --left) successes += dice.uniform() < probability ? 1 : 0;
  return successes;
}

/// How many arrivals there are in a time. Drawing when a late one comes settles most of them at once.
template <class D> std::int64_t poisson(D&& dice, double mean) {
  detail::expect(mean >= 0 && mean <= most_counted, "poisson takes a mean from 0 to 1e15");
  std::int64_t arrivals = 0;
  while (mean > detail::few_trials) {
    const double rank = std::floor(mean * 7 / 8);
    const double time = gamma(dice, rank, 1);
    if (time >= mean) return arrivals + binomial(dice, rank - 1, mean / time);
    arrivals += static_cast<std::int64_t>(rank);
    mean -= time;
  }
  const double least = detail::Math<D>::exp(-mean);
  double product = dice.uniform();
  for (; product > least; ++arrivals) product *= dice.uniform();
  return arrivals;
}

namespace detail {

// These give a place from 0 to count - 1, or -1 if none can be chosen.

template <class D> int any_place(D& dice, int count) {
  return count > 0 ? static_cast<int>(dice.uniform() * count) : -1;
}

/// Among many, a few tries at random mostly spare testing them all. Each that passes is as likely either way.
template <class D, class Test> int passing_place(D& dice, int count, const Test& passes) {
  for (int tries = std::min(count / 8, 32); tries > 0; --tries)
    if (const int place = any_place(dice, count); passes(place)) return place;
  std::vector<int> passed;
  for (int place = 0; place < count; ++place)
    if (passes(place)) passed.push_back(place);
  return passed.empty() ? -1 : passed[any_place(dice, static_cast<int>(passed.size()))];
}

template <class D, class Weight> int weighted_place(D& dice, int count, const Weight& weight_of) {
  std::vector<double> totals(count);
  double total = 0;
  for (int place = 0; place < count; ++place) {
    const double weight = weight_of(place);
    totals[place] = total += weight;
    expect(weight >= 0 && std::isfinite(total), "weights must be 0 or more, with a finite sum");
  }
  if (total == 0) return -1;
  const double mark = std::min(dice.uniform() * total, std::nextafter(total, 0.0));
  return static_cast<int>(std::upper_bound(totals.begin(), totals.end(), mark) - totals.begin());
}

/// The places of numbers from 0 to 1, in rising order. They are evenly spread, so buckets leave little to sort.
inline std::vector<int> order_of(std::span<const double> draws) {
  const int count = static_cast<int>(draws.size());
  const auto bucket = [&](int place) { return static_cast<int>(draws[place] * count); };
  std::vector<int> starts(count + 1);
  for (int place = 0; place < count; ++place) ++starts[bucket(place) + 1];
  for (int at = 0; at < count; ++at) starts[at + 1] += starts[at];
  std::vector<int> order(count);
  for (int place = 0; place < count; ++place) order[starts[bucket(place)]++] = place;
  for (int sorted = 1; sorted < count; ++sorted)
    for (int at = sorted; at > 0 && draws[order[at]] < draws[order[at - 1]]; --at) std::swap(order[at], order[at - 1]);
  return order;
}

template <class Items> using ItemOf = std::remove_cvref_t<decltype(*std::declval<const Items&>().begin())>;

template <class Items> ItemOf<Items> item_at(const Items& items, int place) {
  if (place < 0) return {};
  if constexpr (requires { items[place]; }) {
    return items[place];
  } else {
    return ItemOf<Items>{(*items.begin()).index + place}; // the rows of a table
  }
}

} // namespace detail

/// One of a table's rows, or of a span or vector. If there is none: no row, or the item's default.
template <class D, class Items> auto choice(D&& dice, const Items& items) {
  return detail::item_at(items, detail::any_place(dice, static_cast<int>(items.size())));
}

/// The same, among those for which `by(item)` is true or, if it gives a number, in proportion to that.
template <class D, class Items, class By> auto choice(D&& dice, const Items& items, const By& by) {
  const auto by_place = [&](int place) { return by(detail::item_at(items, place)); };
  if constexpr (std::same_as<decltype(by_place(0)), bool>) {
    return detail::item_at(items, detail::passing_place(dice, static_cast<int>(items.size()), by_place));
  } else {
    return detail::item_at(items, detail::weighted_place(dice, static_cast<int>(items.size()), by_place));
  }
}

/// Rows in a random order. Each draws its own place, so one row more or less leaves the order of the rest.
/// For another order in the same turn, give round 2, and so on.
template <class Items, class T>
std::vector<T> shuffled(const Items& rows, const Luck<T>& luck, std::uint64_t round = 1) {
  std::vector<double> draws;
  draws.reserve(rows.size());
  for (const T row : rows) draws.push_back(luck(row, round).uniform());
  std::vector<T> result;
  result.reserve(draws.size());
  for (const int place : detail::order_of(draws)) result.push_back(detail::item_at(rows, place));
  return result;
}

} // namespace clash
