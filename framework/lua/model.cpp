#include "lua/model.hpp"

#include <clash/encoding.hpp>

#include "base/sorting.hpp"
#include "lua/setup.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

const Names model_keys{"create", "init", "step", "play", "slot"};

int unknown_setup_function(lua_State* state) {
  Names known;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) known.push_back(text_at(state, -2));
  sort_ascending(known);
  throw bad_input("setup has no '{}'{}", text_at(state, 2), suggestion(text_at(state, 2), known));
}

void refuse_levers_as_params(const Slot& slot) {
  for (const Node& given : slot.config.params.items)
    for (const Lever& lever : slot.levers)
      if (given.key.substr(0, given.key.find('@')) == lever.name && slot.params.find(lever.name) == nullptr)
        throw bad_input(given.place,
                        "{0} is a lever, not a parameter; set or vary it for one civ, as players.CIV.levers.{0}",
                        lever.name);
}

class LuaModel final : public Model {
public:
  explicit LuaModel(Slot& slot) : slot_{slot}, sandbox_{slot.game, &slot} {
    const Files::Opened file = slot.open(Node::scalar(slot.config.use, slot.config.place));
    source_ = clash::decoded(file.bytes);
    start_ = file.start;
    slot.params.home = file.start;
    id = fs::path{slot.config.use}.filename();
    fingerprint = hash_of(source_);
    if (source_.starts_with("--")) summary = trimmed(source_.substr(2, source_.find('\n') - 2));
    open_actions(sandbox_.state);
    run_setup();
    take_functions();
    refuse_levers_as_params(slot);
  }

  void link() override {
    grant(slot_, requests_, start_);
    mention_kinds_used(slot_, source_);
  }

  void check_beside(const std::vector<Slot*>& slots) const override {
    refuse_claims_on_others(slot_, requests_, slots);
  }

  bool has(Call call) const override { return functions_[static_cast<int>(call)] != LUA_NOREF; }

  void call(Call call) override {
    lua_rawgeti(sandbox_.state, LUA_REGISTRYINDEX, functions_[static_cast<int>(call)]);
    const bool plays = call == Call::step && (slot_.roles & CLASH_PLAYS) != 0;
    if (plays) push_row(sandbox_.state, slot_.world.table("civ"), slot_.game.steering().own_civ(slot_));
    try {
      sandbox_.call(plays ? 1 : 0, 0, start_);
    } catch (const Error& error) {
      throw Error{Status::model_failed,
                  fmt::format("{} (model {}, turn {})", error.what(), slot_.title(), slot_.world.turn()), true};
    }
  }

private:
  void run_setup() {
    lua_State* state = sandbox_.state;
    sandbox_.compile(source_, start_);
    sandbox_.call(0, 1, start_);
    if (!lua_isfunction(state, 1)) throw bad_input(start_, "a model must end in: return function(setup) ... end");
    push_setup(state, requests_);
    lua_newtable(state);
    set_functions(state, {{"__index", binding<unknown_setup_function>}});
    lua_setmetatable(state, -2);
    sandbox_.call(1, 1, start_);
    if (!lua_istable(state, 1))
      throw bad_input(start_, "function(setup) must end in: return {{step = function() ... end}}");
  }

  void take_functions() {
    lua_State* state = sandbox_.state;
    for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) {
      const std::string key = describe(state, -2);
      if (!contains(model_keys, key))
        throw bad_input(start_, "a model has no '{}'{}", key, suggestion(key, model_keys));
      if (key == "slot") {
        written_for = describe(state, -1);
        continue;
      }
      if (!lua_isfunction(state, -1)) throw bad_input(start_, "'{}' must be a function", key);
      lua_pushvalue(state, -1);
      const Call call = key == "create" ? Call::create : key == "init" ? Call::init : Call::step;
      int& function = functions_[static_cast<int>(call)];
      if (function != LUA_NOREF) throw bad_input(start_, "a player has play in place of step, not both");
      function = luaL_ref(state, LUA_REGISTRYINDEX);
      if (key == "play") slot_.roles |= CLASH_PLAYS;
    }
    lua_settop(state, 0);
  }

  Slot& slot_;
  std::vector<Request> requests_;
  Sandbox sandbox_;
  std::string source_;
  Place start_;
  std::array<int, 3> functions_{LUA_NOREF, LUA_NOREF, LUA_NOREF}; // by Call
};

} // namespace

std::unique_ptr<Model> construct_model(Slot& slot) { return std::make_unique<LuaModel>(slot); }

} // namespace clashlab::lua
