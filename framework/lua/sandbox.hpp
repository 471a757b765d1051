// A Lua state that sees one game: no files, processes or clock, and bounded memory and instructions.
#pragma once

#include <lua.hpp>

#include <clash/groups.hpp>
#include <clash/neighbourhood.hpp>

#include "host/game.hpp"
#include "lua/known_fields.hpp"
#include "world/naming.hpp"

namespace clashlab::lua {

class Sandbox {
public:
  /// With a slot, it is a model: it writes, and touches only what it has bound. Without, it reads all.
  Sandbox(Game& played, Slot* bound);
  Sandbox(const Sandbox&) = delete;
  ~Sandbox();

  static Sandbox& of(lua_State* state) { return **static_cast<Sandbox**>(lua_getextraspace(state)); }

  /// Pushes the source as a function. Errors are bad input, placed from `start`.
  void compile(std::string_view source, const Place& start);
  /// Calls the function under its arguments, likewise.
  void call(int arguments, int results, const Place& start);

  /// The column to read or write for a field, if this sandbox may.
  Column& readable(Column& column) const;
  Column& writable(Column& column) const;
  Names global_names() const;

  Game& game;
  Slot* const slot;
  lua_State* state = nullptr;
  std::uint32_t squares = 0; ///< the number of that table
  /// How many numbers have been drawn at each address in this call.
  std::unordered_map<std::uint64_t, std::uint32_t> draws;
  /// The rows by what they refer to, for each field that a test has asked about in this call.
  std::unordered_map<const Column*, clash::detail::Chains> members;
  /// By radius and steps.
  std::map<std::pair<int, clash::Steps>, clash::Neighbourhood> neighbourhoods;
  KnownFields fields;
  /// Names are looked up once a call, unless a declaration may have changed what they mean.
  void forget_names();

  /// Counts work done outside Lua against its instructions.
  void spend(std::int64_t instructions, const char* likely_cause = "is there an endless loop?") {
    instructions_left_ -= instructions;
    if (instructions_left_ <= 0) stop(likely_cause);
  }
  std::int64_t instructions_left() const { return instructions_left_; }
  /// Raises it as a Lua error.
  int raise(const std::exception& error);

private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static int refuel(lua_State* state);
  static void hook(lua_State* state, lua_Debug*);
  static int unknown_global(lua_State* state);
  static int note_error(lua_State* state);
  void open_libraries();
  void open_checks();
  void load(std::string_view chunk, const char* mode, const Place& start);
  bool add_checks(const Place& start);
  void count_by_hook(int period);
  void fill_tank();
  void stop(const char* likely_cause);
  [[noreturn]] void throw_error(int status, const Place& start);

  std::size_t memory_ = 0;
  std::int64_t instructions_left_ = 0;
  int tank_ = LUA_NOREF;          ///< a function whose upvalues, those of checks.hpp, all others share
  int known_globals_ = LUA_NOREF; ///< a table of those that unknown_global has found
  Names known_names_;
  bool is_hooked_ = false; ///< it has a chunk with no room for checks, so Lua's slow hook counts for all
  int error_line_ = 1;
  std::optional<std::string> placed_error_; ///< the latest that named a place of its own, such as a data file's line
};

/// A function for Lua. A C++ exception would pass through pcall and lose its words, so it becomes a Lua error.
template <int (*Function)(lua_State*)> int binding(lua_State* state) {
  try {
    return Function(state);
  } catch (const std::exception& error) {
    return Sandbox::of(state).raise(error);
  }
}

Error unknown_name(std::string_view name, const Names& known);
void set_functions(lua_State* state, std::initializer_list<luaL_Reg> functions);
/// Replaces functions of the table on top of the stack with ours, each of which may go on to `call_wrapped`.
void wrap_functions(lua_State* state, std::initializer_list<luaL_Reg> wrappers);
/// In the wrapper's own frame, so that Lua's complaints name the right function and line.
inline int call_wrapped(lua_State* state) { return lua_tocfunction(state, lua_upvalueindex(1))(state); }
std::string text_at(lua_State* state, int index);
/// An argument as Lua's string library takes it: zero bytes and all.
std::string_view bytes_at(lua_State* state, int index);

/// Functions that a table of the same name hides, since 1.0 left those names to the user.
std::span<const luaL_Reg> yielding_globals();
std::span<const luaL_Reg> steering_functions();
std::span<const luaL_Reg> chance_functions();
std::span<const luaL_Reg> group_functions();
std::span<const luaL_Reg> neighbourhood_functions();

void open_standard_library(lua_State* state);
void open_key_order(lua_State* state);
void open_operators(lua_State* state);
void open_tables(lua_State* state);
void open_columns(lua_State* state);
void open_statistics(lua_State* state);
void open_geometry(lua_State* state);

} // namespace clashlab::lua
