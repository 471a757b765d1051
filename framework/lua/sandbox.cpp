#include "lua/sandbox.hpp"

#include <charconv>
#include <clocale>
#include <cstdlib>

#include "base/sorting.hpp"
#include "lua/bytecode.hpp"
#include "lua/checks.hpp"
#include "lua/operators.hpp"
#include "lua/slips.hpp"
#include "lua/tokens.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

/// Lua code burns this many instructions between two visits to the count.
constexpr int full_tank = 1000;
/// Lua is slower to find a name in a crowded table.
constexpr int roomy_globals = 512;
constexpr int bytes_an_instruction = 32;
// Not the file's name, which Lua would cut short, and which a model could carry from a message into its history.
constexpr const char* chunk_name = "=lua";
constexpr std::string_view position_prefix = "lua:";

std::int64_t squares_in(const Game& game) {
  return static_cast<std::int64_t>(game.shape().width) * game.shape().height;
}
std::size_t most_memory(const Game& game) { return (128 << 20) + 512 * squares_in(game); }
std::int64_t most_instructions(const Game& game) { return 100'000'000 + 2000 * squares_in(game); }

void push_global(lua_State* state, const std::string& name) {
  Sandbox& sandbox = Sandbox::of(state);
  if (name == "turn") return lua_pushinteger(state, sandbox.game.world().turn());
  if (Table* table = sandbox.game.world().find(name)) return push_table(state, *table);
  const std::span<const luaL_Reg> functions = yielding_globals();
  const auto function = std::ranges::find_if(functions, [&](const luaL_Reg& each) { return name == each.name; });
  if (function == functions.end()) throw unknown_name(name, sandbox.global_names());
  lua_pushcfunction(state, function->func);
}

int compared_whole(lua_State* state) { return refuse_comparing(state, 2), 0; }

int append_dump(lua_State*, const void* bytes, std::size_t size, void* dump) {
  static_cast<std::string*>(dump)->append(static_cast<const char*>(bytes), size);
  return 0;
}

/// Of the function on top of the stack.
std::string dump_of(lua_State* state) {
  std::string dump;
  lua_dump(state, append_dump, &dump, 0);
  return dump;
}

int new_global(lua_State* state) {
  throw bad_input("'{}' would be a global, which no save keeps; write `local`, or use a field", text_at(state, 2));
}

int print_to_errors(lua_State* state) {
  if (const Steering* steering = Sandbox::of(state).game.steered_by; steering != nullptr && steering->is_future())
    return 0;
  Names words;
  for (int index = 1; index <= lua_gettop(state); ++index) {
    if (lua_istable(state, index) && luaL_callmeta(state, index, "__tostring") != 0) lua_replace(state, index);
    words.push_back(describe(state, index));
  }
  fmt::print(stderr, "{}\n", printable(joined(words, "\t")));
  return 0;
}

/// Takes "lua:12: " from the front of a message. Lua has no other way to tell the line of a syntax error, or the
/// one that `error` was asked to blame.
std::optional<int> take_position(std::string& message) {
  const std::size_t end = message.find(": ");
  if (!message.starts_with(position_prefix) || end == std::string::npos || end < position_prefix.size())
    return std::nullopt;
  int line = 0;
  const auto [stop, error] = std::from_chars(message.data() + position_prefix.size(), message.data() + end, line);
  if (error != std::errc{} || stop != message.data() + end || line < 1 || line > 1 << 28) return std::nullopt;
  message.erase(0, end + 2);
  return line;
}

/// Lua compares text, tells letters and writes numbers by the locale, which a program that embeds us may have set.
class PlainLocale {
public:
  PlainLocale() {
    static const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    former_ = uselocale(plain);
  }
  PlainLocale(const PlainLocale&) = delete;
  ~PlainLocale() { uselocale(former_); }

private:
  locale_t former_;
};

} // namespace

std::span<const luaL_Reg> yielding_globals() {
  static const std::vector<luaL_Reg> all = [] {
    std::vector<luaL_Reg> found;
    for (const auto some : {steering_functions(), chance_functions(), group_functions(), neighbourhood_functions()})
      found.insert(found.end(), some.begin(), some.end());
    return found;
  }();
  return all;
}

Error unknown_name(std::string_view name, const Names& known) {
  if (contains({"io", "os", "require", "load", "dofile", "loadfile", "debug", "package"}, name))
    return bad_input("there is no '{}' here: this Lua has no files, processes or clock", name);
  return bad_input("unknown name '{}'{}", name, is_near(name, known) ? suggestion(name, known) : "; text needs quotes");
}

void set_functions(lua_State* state, std::initializer_list<luaL_Reg> functions) {
  for (const luaL_Reg& each : functions) {
    lua_pushstring(state, each.name);
    lua_pushcfunction(state, each.func);
    lua_rawset(state, -3);
  }
}

void wrap_functions(lua_State* state, std::initializer_list<luaL_Reg> wrappers) {
  for (const luaL_Reg& each : wrappers) {
    lua_getfield(state, -1, each.name);
    lua_pushcclosure(state, each.func, 1);
    lua_setfield(state, -2, each.name);
  }
}

std::string text_at(lua_State* state, int index) {
  if (lua_isstring(state, index) == 0) throw bad_input("expected text, not {}", culprit(state, index));
  return lua_type(state, index) == LUA_TNUMBER ? exact(lua_tonumber(state, index)) : lua_tostring(state, index);
}

std::string_view bytes_at(lua_State* state, int index) {
  std::size_t length = 0;
  const char* bytes = luaL_checklstring(state, index, &length);
  return {bytes, length};
}

Sandbox::Sandbox(Game& played, Slot* bound) : game{played}, slot{bound} {
  state = lua_newstate(allocate, this);
  if (state == nullptr) throw std::bad_alloc{};
  *static_cast<Sandbox**>(lua_getextraspace(state)) = this;
  lua_createtable(state, 0, roomy_globals);
  lua_rawseti(state, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
  squares = number_of(state, game.world().table("square"));
  fields.open(state);
  open_checks();
  open_libraries();
}

Sandbox::~Sandbox() { lua_close(state); }

void Sandbox::open_libraries() {
  open_standard_library(state);
  open_key_order(state);
  open_tables(state);
  open_columns(state);
  open_statistics(state);
  open_geometry(state);
  open_operators(state);
  lua_pushglobaltable(state);
  set_functions(state, {{"print", binding<print_to_errors>}});
  lua_createtable(state, 0, roomy_table);
  set_functions(state, {{"__newindex", binding<new_global>}});
  lua_createtable(state, 0, roomy_table);
  lua_newtable(state);
  set_functions(state, {{"__index", binding<unknown_global>}});
  lua_setmetatable(state, -2);
  lua_pushvalue(state, -1);
  known_globals_ = luaL_ref(state, LUA_REGISTRYINDEX);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  lua_settop(state, 0);
}

void Sandbox::open_checks() {
  load("", "t", {});
  add_checks({});
  set_metatable(state, "guard", {{"__eq", binding<compared_whole>}, {"__len", refuel}});
  lua_newuserdatauv(state, 0, 0);
  luaL_setmetatable(state, "guard");
  lua_setupvalue(state, -2, guard_upvalue);
  push_square_function(state);
  lua_setupvalue(state, -2, square_upvalue);
  tank_ = luaL_ref(state, LUA_REGISTRYINDEX);
}

int Sandbox::unknown_global(lua_State* state) {
  Sandbox& self = of(state);
  lua_settop(state, 2);
  lua_rawgeti(state, LUA_REGISTRYINDEX, self.known_globals_);
  const std::string name = text_at(state, 2);
  push_global(state, name);
  self.known_names_.push_back(name);
  lua_pushstring(state, name.c_str());
  lua_pushvalue(state, -2);
  lua_rawset(state, 3);
  return 1;
}

void Sandbox::forget_names() {
  fields.clear();
  if (known_names_.empty()) return;
  lua_rawgeti(state, LUA_REGISTRYINDEX, known_globals_);
  for (const std::string& name : known_names_) {
    lua_pushstring(state, name.c_str());
    lua_pushnil(state);
    lua_rawset(state, -3);
  }
  lua_pop(state, 1);
  known_names_.clear();
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t old_size, std::size_t size) {
  Sandbox& self = *static_cast<Sandbox*>(sandbox);
  const std::size_t held = block != nullptr ? old_size : 0;
  if (size > held && self.memory_ + (size - held) > most_memory(self.game)) return nullptr;
  // One instruction can copy a great deal of text, so that is counted too.
  if (size > held) self.instructions_left_ -= static_cast<std::int64_t>(size - held) / bytes_an_instruction;
  if (size == 0) std::free(block);
  void* moved = size == 0 ? nullptr : std::realloc(block, size);
  if (size == 0 || moved != nullptr) self.memory_ += size - held;
  return moved;
}

int Sandbox::refuel(lua_State* state) {
  Sandbox& self = of(state);
  lua_rawgeti(state, LUA_REGISTRYINDEX, self.tank_);
  lua_getupvalue(state, -1, fuel_upvalue);
  if (!self.is_hooked_) self.spend(full_tank - lua_tointeger(state, -1));
  self.fill_tank();
  return 0;
}

void Sandbox::hook(lua_State* state, lua_Debug*) { of(state).spend(full_tank); }

void Sandbox::count_by_hook(int period) {
  if (is_hooked_) lua_sethook(state, hook, LUA_MASKCOUNT, period);
}

void Sandbox::fill_tank() {
  lua_rawgeti(state, LUA_REGISTRYINDEX, tank_);
  lua_pushinteger(state, full_tank);
  lua_setupvalue(state, -2, fuel_upvalue);
  lua_pop(state, 1);
}

void Sandbox::stop(const char* likely_cause) {
  instructions_left_ = 0;
  count_by_hook(1); // so that a pcall cannot sit it out
  lua_pushfstring(state, "this ran past the limit of %I instructions; %s", lua_Integer{most_instructions(game)},
                  likely_cause);
  lua_error(state);
}

int Sandbox::raise(const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  if (ours == nullptr || !ours->placed()) return luaL_error(state, "%s", error.what());
  placed_error_ = error.what();
  lua_pushstring(state, error.what());
  return lua_error(state);
}

/// Notes the user's line while the stack still stands, and lets an error that is an object speak.
int Sandbox::note_error(lua_State* state) {
  constexpr int deepest = 50;
  lua_Debug frame{};
  for (int level = 1; level < deepest && frame.currentline <= 0 && lua_getstack(state, level, &frame) != 0; ++level)
    lua_getinfo(state, "l", &frame);
  of(state).error_line_ = std::max(frame.currentline, 1);
  if (lua_istable(state, 1)) luaL_callmeta(state, 1, "__tostring");
  return 1;
}

void Sandbox::load(std::string_view chunk, const char* mode, const Place& start) {
  const PlainLocale locale;
  const int status = luaL_loadbufferx(state, chunk.data(), chunk.size(), chunk_name, mode);
  if (status == LUA_ERRSYNTAX) lua_pushstring(state, with_sign_named(lua_tostring(state, -1), chunk).c_str());
  if (status != LUA_OK) throw_error(status, start);
}

/// Replaces the function on top of the stack, unless it has no room for them.
bool Sandbox::add_checks(const Place& start) try {
  const std::string checked = with_checks(dump_of(state), known_globals_ == LUA_RIDX_GLOBALS);
  lua_pop(state, 1);
  load(checked, "b", start);
  return true;
} catch (const bytecode::TooLarge&) {
  return false;
}

void Sandbox::compile(std::string_view source, const Place& start) {
  load(source, "t", start); // first as written, so that a complaint speaks of the user's own words
  // A model is one chunk. If it could not tell, the names that it uses join the globals, where Lua finds them sooner.
  const auto is_their_table = [](const Token& each) { return each.text == "_G" || each.text == "_ENV"; };
  if (slot != nullptr && std::ranges::none_of(tokens_of(source), is_their_table) && only_reads_globals(dump_of(state)))
    known_globals_ = LUA_RIDX_GLOBALS;
  const std::optional<std::string> rewritten = with_own_power(source);
  if (rewritten) {
    lua_pop(state, 1);
    load(*rewritten, "t", start);
  }
  if (add_checks(start)) {
    lua_rawgeti(state, LUA_REGISTRYINDEX, tank_);
    for (const int shared : {fuel_upvalue, guard_upvalue, square_upvalue})
      lua_upvaluejoin(state, -2, shared, -1, shared);
    lua_pop(state, 1);
  } else {
    is_hooked_ = true;
  }
  if (!rewritten) return;
  push_power_function(state);
  call(1, 1, start);
}

void Sandbox::call(int arguments, int results, const Place& start) {
  const PlainLocale locale;
  instructions_left_ = most_instructions(game);
  fill_tank();
  count_by_hook(full_tank);
  if (!draws.empty()) draws.clear();
  members.clear();
  forget_names();
  const int handler = lua_gettop(state) - arguments;
  lua_pushcfunction(state, note_error);
  lua_insert(state, handler);
  if (const int status = lua_pcall(state, arguments, results, handler); status != LUA_OK) throw_error(status, start);
  lua_remove(state, handler);
}

void Sandbox::throw_error(int status, const Place& start) {
  std::string message = status == LUA_ERRMEM
                            ? fmt::format("this ran past the limit of {} MB of memory", most_memory(game) >> 20)
                        : lua_isstring(state, -1) != 0 ? describe(state, -1)
                                                       : "an error was raised, with no message";
  lua_settop(state, 0);
  lua_gc(state, LUA_GCCOLLECT); // or what it left behind would count against the next expression
  const int noted_line = std::exchange(error_line_, 1);
  if (std::exchange(placed_error_, std::nullopt) == message) throw Error{Status::bad_input, message, true};
  const int line = take_position(message).value_or(noted_line);
  throw bad_input(start.below(line - 1), "{}{}", message, remedy_for(message));
}

Column& Sandbox::readable(Column& column) const {
  if (slot == nullptr) {
    column.refresh();
    return column;
  }
  if (column.fixed || &column == name_column(column.table)) return column;
  const Slot::Binding* share = nullptr;
  for (const Slot::Binding& each : slot->bindings) {
    if (each.column == &column) return column;
    if (each.column->share_of == &column) share = &each;
  }
  if (share != nullptr) return *share->column;
  throw bad_input("{0} is not bound; add setup.reads(\"{0}\")", column.full_name());
}

Column& Sandbox::writable(Column& column) const {
  if (slot == nullptr) throw bad_input("an expression cannot change the world; use the edit command");
  slot->require_serial("write");
  if (column.is_open()) return column;
  for (const Slot::Binding& each : slot->bindings)
    if (each.column->share_of == &column) return *each.column;
  check_editable(column);
  throw bad_input("{0} is not bound for writing; add setup.{1}(\"{0}\")", column.full_name(),
                  column.computed() ? "contributes" : "changes");
}

Names Sandbox::global_names() const {
  Names names = game.world().table_names();
  names.emplace_back("turn");
  for (const luaL_Reg& each : yielding_globals()) names.emplace_back(each.name);
  lua_pushglobaltable(state);
  for (lua_pushnil(state); lua_next(state, -2) != 0; lua_pop(state, 1))
    if (lua_type(state, -2) == LUA_TSTRING) names.emplace_back(lua_tostring(state, -2));
  lua_pop(state, 1);
  sort_ascending(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

} // namespace clashlab::lua
