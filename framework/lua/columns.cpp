// Arithmetic on whole columns, which keeps a rule for every square quick.
#include <cmath>

#include "base/math.hpp"
#include "lua/operators.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

double single_at(lua_State* state, int index) {
  if (lua_isnumber(state, index) == 0) throw bad_input("expected a number or a column, not {}", culprit(state, index));
  return lua_tonumber(state, index);
}

/// Pushes the result for two numbers, two columns, or one of each.
template <class Operation> void push_combined(lua_State* state, int left, int right, const Operation& operation) {
  const auto a = numbers_at(state, left);
  const auto b = numbers_at(state, right);
  const double x = a ? 0 : single_at(state, left);
  const double y = b ? 0 : single_at(state, right);
  if (!a && !b) return lua_pushnumber(state, operation(x, y));
  if (a && b && a->size() != b->size())
    throw bad_input("these columns have {} and {} rows, so they do not pair up", a->size(), b->size());
  const std::span<double> out = push_numbers(state, static_cast<int>(a ? a->size() : b->size()));
  if (a && b) {
    std::transform(a->begin(), a->end(), b->begin(), out.begin(), operation);
  } else if (a) {
    std::transform(a->begin(), a->end(), out.begin(), [&](double each) { return operation(each, y); });
  } else {
    std::transform(b->begin(), b->end(), out.begin(), [&](double each) { return operation(x, each); });
  }
}

template <class Operation> int arithmetic(lua_State* state) { return push_combined(state, 1, 2, Operation{}), 1; }

template <double (*Function)(double)> int each_of(lua_State* state) {
  if (lua_type(state, 1) == LUA_TNUMBER) return lua_pushnumber(state, Function(lua_tonumber(state, 1))), 1;
  const auto column = numbers_at(state, 1);
  if (!column) return lua_pushnumber(state, Function(single_at(state, 1))), 1;
  std::transform(column->begin(), column->end(), push_numbers(state, static_cast<int>(column->size())).begin(),
                 Function);
  return 1;
}

struct Power {
  double operator()(double x, double y) const { return power(x, y); }
};
struct Remainder {
  double operator()(double x, double y) const { return x - std::floor(x / y) * y; }
};
struct Angle {
  double operator()(double y, double x) const { return math::atan2(y, x); }
};
struct Logarithm {
  /// Lua is exact at the powers of 2 and 10, where the quotient may fall on the wrong side of the whole number.
  double operator()(double x, double base) const {
    const double quotient = math::log(x) / math::log(base);
    const bool near_whole = std::abs(quotient - std::round(quotient)) < 1e-15 * std::abs(quotient);
    return near_whole && base == 2 ? math::log2(x) : near_whole && base == 10 ? math::log10(x) : quotient;
  }
};
// NaN must come through, so that the check after the step finds it.
struct Least {
  double operator()(double x, double y) const { return y < x || std::isnan(y) ? y : x; }
};
struct Greatest {
  double operator()(double x, double y) const { return y > x || std::isnan(y) ? y : x; }
};

double negative(double x) { return -x; }
double magnitude(double x) { return std::abs(x); }
double root(double x) { return std::sqrt(x); }
double floor_of(double x) { return std::floor(x); }
double tangent(double x) { return math::sin(x) / math::cos(x); }
double arc_sine(double x) { return math::atan2(x, std::sqrt(1 - x * x)); }
double arc_cosine(double x) { return math::atan2(std::sqrt(1 - x * x), x); }

int arc_tangent(lua_State* state) {
  if (lua_isnoneornil(state, 2)) {
    lua_settop(state, 1);
    lua_pushnumber(state, 1);
  }
  return arithmetic<Angle>(state);
}

int logarithm(lua_State* state) {
  return lua_isnoneornil(state, 2) ? each_of<math::log>(state) : arithmetic<Logarithm>(state);
}

/// Of one column, its extreme; of several values, the extreme row by row.
template <class Pick> int extreme(lua_State* state) {
  const int given = lua_gettop(state);
  if (given < 2) {
    const std::span<const double> values = sample_at(state, 1);
    lua_pushnumber(state, values.empty() ? NAN : std::accumulate(values.begin(), values.end(), values[0], Pick{}));
    return 1;
  }
  for (int index = 2; index <= given; ++index) {
    push_combined(state, 1, index, Pick{});
    lua_replace(state, 1);
  }
  return lua_settop(state, 1), 1;
}

int clamp(lua_State* state) {
  push_combined(state, 1, 2, Greatest{});
  push_combined(state, lua_gettop(state), 3, Least{});
  return 1;
}

/// math.min and math.max, which are Lua's own, come here too.
int compare_whole(lua_State* state) {
  lua_Debug caller{};
  if (lua_getstack(state, 1, &caller) != 0 && lua_getinfo(state, "nl", &caller) != 0 && caller.currentline < 0 &&
      caller.name != nullptr && contains({"min", "max"}, caller.name))
    throw bad_input("math.{0} cannot take a whole column; drop `math.`, and write {0}(...)", caller.name);
  return refuse_comparing(state, 1), refuse_comparing(state, 2), 0;
}

int column_length(lua_State* state) { return lua_pushinteger(state, std::ssize(*numbers_at(state, 1))), 1; }
int no_chance(lua_State*) { throw bad_input("an expression has no chance; a model draws with random(ROW, PURPOSE)"); }

int column_get(lua_State* state) {
  const std::span<double> column = *numbers_at(state, 1);
  const lua_Integer place = lua_tointeger(state, 2);
  if (place < 1 || place > std::ssize(column))
    throw bad_input("a column of numbers has places 1 to {}, and no '{}'", column.size(), describe(state, 2));
  return lua_pushnumber(state, column[place - 1]), 1;
}

} // namespace

void open_columns(lua_State* state) {
  set_metatable(state, numbers_type,
                {{"__add", binding<arithmetic<std::plus<>>>},
                 {"__sub", binding<arithmetic<std::minus<>>>},
                 {"__mul", binding<arithmetic<std::multiplies<>>>},
                 {"__div", binding<arithmetic<std::divides<>>>},
                 {"__pow", binding<arithmetic<Power>>},
                 {"__mod", binding<arithmetic<Remainder>>},
                 {"__unm", binding<each_of<negative>>},
                 {"__len", binding<column_length>},
                 {"__index", binding<column_get>}});
  for (const char* type : {numbers_type, selection_type, array_type})
    set_metatable(state, type, {{"__lt", binding<compare_whole>}, {"__le", binding<compare_whole>}});
  const auto set_shared = [&] {
    set_functions(
        state, {{"exp", binding<each_of<math::exp>>}, {"log", binding<logarithm>}, {"sqrt", binding<each_of<root>>}});
  };
  lua_pushglobaltable(state);
  set_shared();
  set_functions(state, {{"min", binding<extreme<Least>>},
                        {"max", binding<extreme<Greatest>>},
                        {"clamp", binding<clamp>},
                        {"abs", binding<each_of<magnitude>>},
                        {"floor", binding<each_of<floor_of>>}});
  lua_getglobal(state, "math");
  set_shared();
  set_functions(state, {{"sin", binding<each_of<math::sin>>},
                        {"cos", binding<each_of<math::cos>>},
                        {"tan", binding<each_of<tangent>>},
                        {"asin", binding<each_of<arc_sine>>},
                        {"acos", binding<each_of<arc_cosine>>},
                        {"atan", binding<arc_tangent>},
                        {"atan2", binding<arc_tangent>},
                        {"random", binding<no_chance>}});
}

} // namespace clashlab::lua
