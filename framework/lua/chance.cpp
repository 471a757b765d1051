// The SDK's distributions, choices and random order, at the addresses that `random` takes.
#include <numeric>

#include <clash/chance.hpp>

#include "base/math.hpp"
#include "lua/row_test.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {

/// The numbers of clash::Dice, from the `drawn`th on.
class Dice {
public:
  Dice(Sandbox& sandbox, std::uint64_t purpose, std::uint64_t key, std::uint32_t& drawn)
      : sandbox_{sandbox}, purpose_{purpose}, key_{key}, drawn_{drawn} {}

  double uniform() {
    sandbox_.spend(1);
    if (drawn_ % 2 == 0 || !has_block_) block_ = sandbox_.slot->random(purpose_, key_, drawn_ / 2);
    has_block_ = true;
    return static_cast<double>(block_[drawn_++ % 2] >> 11) * 0x1p-53;
  }

private:
  Sandbox& sandbox_;
  std::uint64_t purpose_;
  std::uint64_t key_;
  std::uint32_t& drawn_;
  std::array<std::uint64_t, 2> block_{};
  bool has_block_ = false;
};

} // namespace clashlab::lua

template <> struct clash::detail::MathFor<clashlab::lua::Dice> {
  static double exp(double x) { return clashlab::math::exp(x); }
  static double log(double x) { return clashlab::math::log(x); }
  static double cos(double x) { return clashlab::math::cos(x); }
};

namespace clashlab::lua {
namespace {

/// The last arguments of a function: [ROW or TABLE,] [PURPOSE].
class Address {
public:
  Address(lua_State* state, int index) : sandbox_{Sandbox::of(state)}, row_{row_at(state, index)} {
    if (sandbox_.slot == nullptr) throw bad_input("an expression has no chance; only a model draws");
    sandbox_.slot->require_serial("draw");
    if (!row_ && selection_at(state, index) != nullptr) rows_ = &require_selection(state, index);
    index += row_ || rows_ != nullptr ? 1 : 0;
    const bool has_purpose = lua_type(state, index) == LUA_TSTRING;
    purpose_ = hash_of(has_purpose ? lua_tostring(state, index++) : "");
    if (index <= lua_gettop(state))
      throw bad_input("a draw ends with the row whose luck it is, and then a purpose as text; not {}",
                      culprit(state, index));
  }

  bool is_row() const { return row_.has_value(); }
  Selection* rows() const { return rows_; }

  /// Of the row, or else of the world. They go on from where `random` has got to.
  Dice dice() const {
    if (rows_ != nullptr) throw bad_input("this draws on the luck of one row, not of a table");
    const std::uint64_t key = row_ ? row_->table->keys[row_->row] : sandbox_.game.world().table("world").keys[0];
    return {sandbox_, purpose_, key, sandbox_.draws[mixed(purpose_, key)]};
  }

  /// Calls `draw(place, dice)` for each row. The nth such round has the dice that are `luck(row, n)` in C++.
  template <class Draw> void each(Selection& rows, const Draw& draw) const {
    constexpr std::uint64_t odd_mixer = 0x9e3779b97f4a7c15;
    const std::uint64_t round = ++sandbox_.draws[mixed(mixed(purpose_, hash_of(rows.table->spec.name)), 1)];
    for (int place = 0; place < rows.size(); ++place) {
      std::uint32_t drawn = 0;
      Dice dice{sandbox_, purpose_, rows.table->keys[rows.at(place)] + round * odd_mixer, drawn};
      draw(place, dice);
    }
  }

private:
  Sandbox& sandbox_;
  std::optional<RowValue> row_;
  Selection* rows_ = nullptr;
  std::uint64_t purpose_ = 0;
};

/// Of a distribution: a number or, for a table, maybe a column.
class Parameter {
public:
  Parameter() = default;
  Parameter(lua_State* state, int index) {
    if (lua_type(state, index) == LUA_TNUMBER) {
      single_ = lua_tonumber(state, index);
    } else if (column_ = numbers_at(state, index); !column_) {
      throw bad_input("expected a number or a column, not {}; a distribution's numbers come before the row",
                      culprit(state, index));
    }
  }

  void check_against(const Selection* rows) const {
    if (column_ && (rows == nullptr || std::ssize(*column_) != rows->size()))
      throw bad_input("to draw by a column of {} numbers, give the table of those rows after it", column_->size());
  }
  double operator[](int place) const { return column_ ? (*column_)[place] : single_; }

private:
  double single_ = 0;
  std::optional<std::span<double>> column_;
};

void push_drawn(lua_State* state, double value) { lua_pushnumber(state, value); }
void push_drawn(lua_State* state, std::int64_t value) { lua_pushinteger(state, value); }
void push_drawn(lua_State* state, bool value) { lua_pushboolean(state, value ? 1 : 0); }

template <auto Distribution> int draw_from(lua_State* state) {
  constexpr bool takes_two = std::invocable<decltype(Distribution), Dice&, double, double>;
  const Parameter first{state, 1};
  const Parameter second = takes_two ? Parameter{state, 2} : Parameter{};
  const Address address{state, takes_two ? 3 : 2};
  for (const Parameter& each : {first, second}) each.check_against(address.rows());
  const auto draw = [&](int place, Dice& dice) {
    if constexpr (takes_two) {
      return Distribution(dice, first[place], second[place]);
    } else {
      return Distribution(dice, first[place]);
    }
  };
  if (address.rows() == nullptr) {
    Dice dice = address.dice();
    return push_drawn(state, draw(0, dice)), 1;
  }
  const std::span<double> drawn = push_numbers(state, address.rows()->size());
  address.each(*address.rows(), [&](int place, Dice& dice) { drawn[place] = static_cast<double>(draw(place, dice)); });
  return 1;
}

/// The first argument: rows, or a Lua list.
class Items {
public:
  explicit Items(lua_State* state) : state_{state} {
    if (!lua_istable(state, 1) && selection_at(state, 1) == nullptr)
      throw bad_input("expected rows or a Lua list, not {}", culprit(state, 1));
    if (!lua_istable(state, 1)) rows = &require_selection(state, 1);
    count = rows != nullptr ? rows->size() : static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(state, 1), INT32_MAX));
  }

  bool is_there(int place) const { return rows == nullptr || rows->at(place) >= 0; }
  bool are_all_there() const {
    if (rows == nullptr || rows->listed == Selection::whole) return true;
    return std::find(rows->rows(), rows->rows() + count, CLASH_NO_ROW) == rows->rows() + count;
  }

  void push(int place) const {
    if (place < 0) return lua_pushnil(state_);
    if (rows != nullptr) return push_row(state_, rows->number, rows->at(place));
    lua_rawgeti(state_, 1, place + 1);
  }

  Selection* rows = nullptr;
  int count = 0;

private:
  lua_State* state_;
};

int place_by_weights(lua_State* state, const Items& items, Dice& dice, std::span<const double> weights) {
  if (std::ssize(weights) != items.count)
    throw bad_input("there are {} to choose from, and {} weights", items.count, weights.size());
  Sandbox::of(state).spend(items.count / 2);
  return clash::detail::weighted_place(dice, items.count, [&](int at) { return items.is_there(at) ? weights[at] : 0; });
}

/// The function is asked once about each item, and may give a weight or a yes or no.
int place_by_function(lua_State* state, const Items& items, Dice& dice) {
  const std::span<double> answers = push_numbers(state, items.count);
  std::ranges::fill(answers, 0);
  bool has_weights = false;
  for (int place = 0; place < items.count; ++place) {
    if (!items.is_there(place)) continue;
    lua_pushvalue(state, 2);
    items.push(place);
    lua_call(state, 1, 1);
    refuse_comparing(state, -1);
    const bool is_weight = lua_type(state, -1) == LUA_TNUMBER;
    has_weights = has_weights || is_weight;
    answers[place] = is_weight ? lua_tonumber(state, -1) : lua_toboolean(state, -1);
    lua_pop(state, 1);
  }
  if (has_weights) return place_by_weights(state, items, dice, answers);
  return clash::detail::passing_place(dice, items.count, [&](int place) { return answers[place] != 0; });
}

int chosen_place(lua_State* state, const Items& items, Dice& dice, bool has_rule) {
  if (has_rule && lua_isfunction(state, 2)) return place_by_function(state, items, dice);
  if (has_rule && items.rows != nullptr && lua_istable(state, 2) && lua_rawlen(state, 2) == 0) {
    lua_pushnil(state);
    if (items.count == 0 && lua_next(state, 2) == 0) return -1; // no rows, and their no weights
    const RowTest test{state, 2, *items.rows};
    return clash::detail::passing_place(dice, items.count, [&](int place) {
      Sandbox::of(state).spend(1);
      return test.passes(items.rows->at(place));
    });
  }
  if (has_rule) return place_by_weights(state, items, dice, sample_at(state, 2));
  if (items.are_all_there()) return clash::detail::any_place(dice, items.count);
  Sandbox::of(state).spend(items.count / 4);
  return clash::detail::passing_place(dice, items.count, [&](int place) { return items.is_there(place); });
}

/// (ROWS or LIST [, TEST or WEIGHTS] [, ROW] [, PURPOSE])
int choose(lua_State* state) {
  const Items items{state};
  if (lua_type(state, 2) == LUA_TSTRING && lua_gettop(state) > 2 && items.rows != nullptr &&
      items.rows->table->find(bytes_at(state, 2)) != nullptr)
    throw bad_input("to choose by a field, give its column and not its name: choice(T, T.{}, ...)", bytes_at(state, 2));
  const bool has_rule = lua_istable(state, 2) || lua_isfunction(state, 2) || lua_type(state, 2) == LUA_TUSERDATA;
  Dice dice = Address{state, has_rule ? 3 : 2}.dice();
  items.push(chosen_place(state, items, dice, has_rule));
  return 1;
}

/// Rows draw their own places, unless one row's luck is named; then it is Dice::shuffle.
std::vector<int> random_places(lua_State* state, const Items& items, const Address& address) {
  const std::span<double> draws = push_numbers(state, items.count); // for a list, only to count against the memory
  if (items.rows != nullptr && !address.is_row() && address.rows() == nullptr) {
    address.each(*items.rows, [&](int place, Dice& dice) { draws[place] = dice.uniform(); });
    return clash::detail::order_of(draws);
  }
  Dice dice = address.dice();
  std::vector<int> places(items.count);
  std::iota(places.begin(), places.end(), 0);
  for (int left = items.count; left > 1; --left)
    std::swap(places[left - 1], places[clash::detail::any_place(dice, left)]);
  return places;
}

/// (ROWS or LIST [, ROW] [, PURPOSE])
int in_random_order(lua_State* state) {
  const Items items{state};
  std::vector<int> places = random_places(state, items, Address{state, 2});
  if (items.rows != nullptr) {
    for (int& place : places) place = items.rows->at(place);
    std::erase(places, CLASH_NO_ROW);
    return push_selection(state, *items.rows->table, places), 1;
  }
  lua_createtable(state, items.count, 0);
  for (int at = 0; at < items.count; ++at) {
    items.push(places[at]);
    lua_rawseti(state, -2, at + 1);
  }
  return 1;
}

} // namespace

std::span<const luaL_Reg> chance_functions() {
  static const std::array<luaL_Reg, 12> all{{{"shuffled", binding<in_random_order>},
                                             {"choice", binding<choose>},
                                             {"chance", binding<draw_from<clash::chance<Dice&>>>},
                                             {"uniform", binding<draw_from<clash::uniform<Dice&>>>},
                                             {"integer", binding<draw_from<clash::integer<Dice&>>>},
                                             {"normal", binding<draw_from<clash::normal<Dice&>>>},
                                             {"lognormal", binding<draw_from<clash::lognormal<Dice&>>>},
                                             {"exponential", binding<draw_from<clash::exponential<Dice&>>>},
                                             {"gamma", binding<draw_from<clash::gamma<Dice&>>>},
                                             {"beta", binding<draw_from<clash::beta<Dice&>>>},
                                             {"binomial", binding<draw_from<clash::binomial<Dice&>>>},
                                             {"poisson", binding<draw_from<clash::poisson<Dice&>>>}}};
  return all;
}

} // namespace clashlab::lua
