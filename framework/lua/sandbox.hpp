// A Lua state that sees one game: no files, processes or clock, and bounded memory and instructions.
#pragma once

#include <lua.hpp>

#include "host/game.hpp"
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
  /// How many numbers have been drawn at each address in this call.
  std::unordered_map<std::uint64_t, std::uint32_t> draws;
  /// Counts work done outside Lua against its instructions.
  void spend(std::int64_t instructions, const char* likely_cause = "is there an endless loop?");
  std::int64_t instructions_left() const { return instructions_left_; }
  /// Raises it as a Lua error.
  int raise(const std::exception& error);

private:
  static void* allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size);
  static void count_instructions(lua_State* state, lua_Debug*);
  static int note_error(lua_State* state);
  void open_libraries();
  void load(std::string_view source, const Place& start);
  [[noreturn]] void throw_error(int status, const Place& start);

  std::size_t memory_ = 0;
  std::int64_t instructions_left_ = 0;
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

void open_standard_library(lua_State* state);
void open_key_order(lua_State* state);
void open_operators(lua_State* state);
void open_tables(lua_State* state);
void open_columns(lua_State* state);
void open_statistics(lua_State* state);
void open_geometry(lua_State* state);

} // namespace clashlab::lua
