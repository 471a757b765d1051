// Columns to single numbers. Where there is nothing to measure, the answer is NaN.
#include <cmath>

#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

using Sample = std::span<const double>;

double total(Sample values) { return std::accumulate(values.begin(), values.end(), 0.0); }
double average(Sample values) { return total(values) / static_cast<double>(values.size()); }

std::vector<double> in_order(Sample values) {
  std::vector<double> sorted{values.begin(), values.end()};
  if (std::isnan(total(values))) return {};
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

double middle(Sample values) {
  const std::vector<double> sorted = in_order(values);
  return sorted.empty() ? NAN : (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

double gini(Sample values) {
  const std::vector<double> sorted = in_order(values);
  const auto count = static_cast<double>(sorted.size());
  double weighted = 0;
  for (std::size_t place = 0; place < sorted.size(); ++place)
    weighted += (2 * static_cast<double>(place) + 1 - count) * sorted[place];
  return sorted.empty() ? NAN : weighted == 0 ? 0 : weighted / (count * total(sorted));
}

double covariance(Sample a, Sample b) {
  const double mean_a = average(a);
  const double mean_b = average(b);
  double products = 0;
  for (std::size_t place = 0; place < a.size(); ++place) products += (a[place] - mean_a) * (b[place] - mean_b);
  return products / static_cast<double>(a.size());
}

double deviation(Sample values) { return std::sqrt(covariance(values, values)); }

template <double (*Measure)(Sample)> int measure(lua_State* state) {
  return lua_pushnumber(state, Measure(sample_at(state, 1))), 1;
}

int correlation(lua_State* state) {
  const Sample a = sample_at(state, 1);
  const Sample b = sample_at(state, 2);
  if (a.size() != b.size())
    throw bad_input("these columns have {} and {} rows, so they do not pair up", a.size(), b.size());
  return lua_pushnumber(state, covariance(a, b) / (deviation(a) * deviation(b))), 1;
}

} // namespace

std::span<const double> sample_at(lua_State* state, int index) {
  if (const auto column = numbers_at(state, index)) {
    Sandbox::of(state).spend(std::ssize(*column) / 4);
    return *column;
  }
  const ArrayValue* array = array_at(state, index);
  if (array == nullptr && !lua_istable(state, index))
    throw bad_input("expected a column, such as civ.pop, not {}", culprit(state, index));
  const std::span<double> values = push_numbers(state, static_cast<int>(luaL_len(state, index)));
  for (std::size_t place = 0; place < values.size(); ++place, lua_pop(state, 1)) {
    if (lua_geti(state, index, static_cast<lua_Integer>(place) + 1) != LUA_TNUMBER)
      throw bad_input("expected numbers{}",
                      array != nullptr ? "; name one element, as " + FieldRef{array->column, 0}.name() : "");
    values[place] = lua_tonumber(state, -1);
  }
  return values;
}

void open_statistics(lua_State* state) {
  lua_pushglobaltable(state);
  set_functions(state, {{"sum", binding<measure<total>>},
                        {"mean", binding<measure<average>>},
                        {"median", binding<measure<middle>>},
                        {"sd", binding<measure<deviation>>},
                        {"gini", binding<measure<gini>>},
                        {"correlation", binding<correlation>}});
}

} // namespace clashlab::lua
