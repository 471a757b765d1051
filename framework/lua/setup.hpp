// The `setup` that a Lua model is constructed from.
#pragma once

#include "lua/sandbox.hpp"

namespace clashlab::lua {

/// A binding by name. It waits until every model has declared, since a later slot may declare the field.
struct Request {
  static constexpr int declared = 0;

  std::string name;
  int access;
  bool rows; ///< `name` is a table
  int line;
  bool claims = false; ///< the model owns the field only because it declares it
};

/// Pushes the table. Its functions add to `requests`, which must outlive the state.
void push_setup(lua_State* state, std::vector<Request>& requests);
void grant(Slot& slot, std::vector<Request>& requests, const Place& file);
/// The host would refuse these too, but could not say why the model counts as an owner.
void refuse_claims_on_others(const Slot& slot, const std::vector<Request>& requests, const std::vector<Slot*>& slots);

/// What only a model may call: add, remove, raise, random and the rest.
void open_actions(lua_State* state);
/// A function of a civ, which gives the value or nil.
void push_lever(lua_State* state, Column& values);
/// A model that names one kind may send or take any, so it is also joined to those kinds of other
/// models that its calls spell out.
void mention_kinds_used(Slot& slot, std::string_view source);

} // namespace clashlab::lua
