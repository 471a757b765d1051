#include "lua/setup.hpp"

#include <clash/encoding.hpp>

#include "lua/tokens.hpp"
#include "lua/values.hpp"

namespace clashlab::lua {
namespace {

constexpr std::size_t most_levers = 1000;
constexpr std::size_t most_described_orders = 1000;

Slot& constructing(lua_State* state) {
  Slot& slot = *Sandbox::of(state).slot;
  slot.require_setup("use setup");
  Sandbox::of(state).fields.clear();
  if (lua_istable(state, 1))
    throw bad_input("call setup's functions with a dot, and give names as text: setup.reads(\"civ.pop\")");
  return slot;
}

void request(lua_State* state, std::string name, int access, bool rows) {
  lua_Debug caller{};
  const int line =
      lua_getstack(state, 1, &caller) != 0 && lua_getinfo(state, "l", &caller) != 0 ? caller.currentline : 1;
  lua_getfield(state, LUA_REGISTRYINDEX, "requests");
  static_cast<std::vector<Request>*>(lua_touserdata(state, -1))->push_back({std::move(name), access, rows, line});
  lua_pop(state, 1);
}

/// A Lua table of options as a Node, whose readers have the right complaints. Its list part is "range".
Node options_at(lua_State* state, int index, const Names& allowed) {
  Node options = Node::map();
  if (lua_isnoneornil(state, index)) return options;
  luaL_checktype(state, index, LUA_TTABLE);
  const auto list_at = [&](int table) {
    Node list = Node::list();
    for (int place = 1; lua_rawgeti(state, table, place) != LUA_TNIL; ++place, lua_pop(state, 1))
      list.add(Node::scalar(text_at(state, -1)));
    lua_pop(state, 1);
    return list;
  };
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
    if (lua_type(state, -2) != LUA_TSTRING) continue;
    const std::string key = lua_tostring(state, -2);
    options.set(key, lua_istable(state, -1)
                         ? list_at(lua_gettop(state))
                         : Node::scalar(lua_isstring(state, -1) != 0 ? text_at(state, -1) : describe(state, -1)));
  }
  if (lua_rawlen(state, index) > 0) options.set("range", list_at(index));
  options.allow(allowed);
  return options;
}

void read_range(const Node& range, double& min, double& max) {
  if (!range) return;
  if (range.items.size() != 2) throw bad_input("a range is {{LOW, HIGH}}; math.huge is no bound");
  min = range.items[0].text == "-inf" ? -infinity : range.items[0].as_number(-infinity, infinity);
  max = range.items[1].text == "inf" ? infinity : range.items[1].as_number(min, infinity);
}

bool is_set(const Node& option) { return option && flag_in(option.as_text(), option.key); }

void push_node(lua_State* state, const Node& node) {
  luaL_checkstack(state, 3, nullptr);
  if (const auto number = node.plain_number()) return lua_pushnumber(state, *number);
  if (const auto flag = node.plain_flag()) return lua_pushboolean(state, *flag ? 1 : 0);
  if (node.is_scalar()) return (void)lua_pushstring(state, node.text.c_str());
  if (!node) return lua_pushnil(state);
  lua_newtable(state);
  lua_Integer place = 0;
  for (const Node& item : node.items) {
    push_node(state, item);
    node.is_map() ? lua_setfield(state, -2, item.key.c_str()) : lua_rawseti(state, -2, ++place);
  }
}

int value_for_civ(lua_State* state) {
  const Param& param = *Sandbox::of(state).slot->params.find(lua_tostring(state, lua_upvalueindex(1)));
  const auto civ = row_at(state, 1);
  if (!civ || civ->table->spec.name != "civ")
    throw bad_input("{0} is set for each civ, so ask for it as {0}(c)", param.name);
  const std::string name = row_name(*civ->table, civ->row);
  const auto own = std::find_if(param.exceptions.begin(), param.exceptions.end(),
                                [&](const Node& each) { return each.key == name; });
  const Node& value = own != param.exceptions.end() ? *own : param.value;
  if (param.type == CLASH_PARAM_TEXT) return lua_pushstring(state, value.text.c_str()), 1;
  return push_node(state, value), 1;
}

int push_param(lua_State* state, const Param& param) {
  if (param.per_civ) {
    lua_pushstring(state, param.name.c_str());
    lua_pushcclosure(state, binding<value_for_civ>, 1);
  } else if (param.type == CLASH_PARAM_TEXT) {
    lua_pushstring(state, param.value.text.c_str());
  } else if (param.type == CLASH_PARAM_WHOLE) {
    lua_pushinteger(state, param.value.as_whole(param.min, param.max));
  } else {
    push_node(state, param.value);
  }
  return 1;
}

int declare_param(lua_State* state) {
  Slot& slot = constructing(state);
  const bool has_options = lua_istable(state, 3);
  const Node options =
      has_options ? options_at(state, 3, {"range", "whole", "per_civ", "group", "was", "choices"}) : Node{};
  Param param;
  param.name = text_at(state, 1);
  param.initial = lua_isboolean(state, 2) ? describe(state, 2) : text_at(state, 2);
  param.doc = luaL_optstring(state, has_options ? 4 : 3, "");
  param.type = lua_isboolean(state, 2)             ? CLASH_PARAM_FLAG
               : lua_type(state, 2) == LUA_TSTRING ? CLASH_PARAM_TEXT
               : is_set(options["whole"])          ? CLASH_PARAM_WHOLE
                                                   : CLASH_PARAM_NUMBER;
  read_range(options["range"], param.min, param.max);
  param.per_civ = is_set(options["per_civ"]);
  param.group = options["group"].text;
  param.was = options["was"].as_names();
  param.choices = options["choices"].as_names();
  return push_param(state, slot.param(param));
}

int declare_data(lua_State* state) {
  Slot& slot = constructing(state);
  Param wanted;
  wanted.name = text_at(state, 1);
  if (!lua_isnoneornil(state, 2)) wanted.initial = text_at(state, 2);
  wanted.doc = luaL_optstring(state, 3, "");
  wanted.type = CLASH_PARAM_DATA;
  const Param& param = slot.param(wanted);
  if (!param.names_file()) return push_node(state, param.value), 1;
  const Files::Opened file = slot.open(param.value, most_yaml_bytes);
  return push_node(state, parse_yaml(clash::decoded(file.bytes), file.start)), 1;
}

int declare_lever(lua_State* state) {
  Slot& slot = constructing(state);
  if (slot.levers.size() == most_levers) throw bad_input("a model has at most {} levers", most_levers);
  Lever lever{text_at(state, 1), luaL_optstring(state, 3, ""), 0, 0};
  if (!lua_istable(state, 2)) throw bad_input("write setup.lever(NAME, {{LOW, HIGH}}, DOC)");
  read_range(options_at(state, 2, {"range"})["range"], lever.min, lever.max);
  push_lever(state, slot.lever(lever));
  return 1;
}

int declare_looking_ahead(lua_State* state) {
  constructing(state).roles |= CLASH_LOOKS_AHEAD;
  return 0;
}

int choice(const Node& option, const Names& choices) {
  if (!option) return 0;
  if (!contains(choices, option.text))
    throw bad_input("{} cannot be '{}'{}", option.key, option.text, suggestion(option.text, choices));
  return static_cast<int>(std::find(choices.begin(), choices.end(), option.text) - choices.begin());
}

int declare_grids(lua_State* state) {
  Slot& slot = constructing(state);
  int grids = 0;
  for (int index = 1; index <= lua_gettop(state); ++index) {
    const std::string name = text_at(state, index);
    if (name != "square" && name != "hex") throw bad_input("a grid is square or hex, not '{}'", name);
    grids |= name == "hex" ? CLASH_HEXES : CLASH_SQUARES;
  }
  if (grids == 0) throw bad_input(R"(name the grids, as setup.plays_on("square", "hex"))");
  lua_pushstring(state, slot.plays_on(grids) == CLASH_HEXES ? "hex" : "square");
  return 1;
}

Table& declared_table(const World& world, const std::string& name) {
  try {
    return world.table(name);
  } catch (const Error& error) {
    throw error.with(
        fmt::format("\nA table of your own needs setup.table(\"{}\") first, here or in an earlier slot.", name));
  }
}

Column& declared_field(const Slot& slot, const std::string& name) {
  const std::size_t dot = name.find('.');
  if (dot == std::string::npos) return slot.world.column(name);
  const Table& table = declared_table(slot.world, name.substr(0, dot));
  try {
    return table.column(name.substr(dot + 1));
  } catch (const Error& error) {
    Names known;
    for (const Column* field : table.fields()) known.push_back(field->spec.name);
    if (slot.params.lenient() || is_near(name.substr(dot + 1), known)) throw;
    throw error.with(fmt::format("\nIf it is another model's, give that model a slot. To play without that model too, "
                                 "add setup.declares(\"{}\", {{...}}) with the same type, range and default.",
                                 name));
  }
}

void read_type(const Node& options, const World& world, FieldSpec& spec) {
  const bool flag_default = options["default"].text == "true" || options["default"].text == "false";
  const std::string type = options["type"]     ? options["type"].as_text()
                           : options["labels"] ? "enum"
                           : flag_default      ? "flag"
                                               : "number";
  if (!type_named(type) && world.find(type) == nullptr)
    throw bad_input("type must be number, whole, flag, enum, word, text or a table, not '{}'; "
                    "a table of your own needs setup.table first",
                    type);
  spec.type = type_named(type).value_or(Type::ref);
  if (spec.type == Type::ref) spec.target = world.table(type).spec.name;
  spec.labels = options["labels"].as_names();
  spec.elements = options["elements"].as_names();
  spec.width = std::max(1, static_cast<int>(spec.elements.size()));
  if (const Node& initial = options["default"])
    spec.initial = {spec.type == Type::enumeration ? choice(initial, spec.labels)
                    : spec.type == Type::flag      ? is_set(initial)
                                                   : initial.as_number(spec.min, spec.max)};
}

int declare_field(lua_State* state) {
  Slot& slot = constructing(state);
  const Names name = split(text_at(state, 1), '.');
  if (name.size() != 2) throw bad_input("'{}' must be TABLE.FIELD", text_at(state, 1));
  const Node options = options_at(
      state, 2, {"doc", "unit", "type", "range", "default", "labels", "elements", "shares", "on_remove", "was"});
  FieldSpec spec;
  spec.name = name[1];
  spec.doc = options["doc"].text;
  spec.unit = options["unit"].text;
  spec.was = options["was"].as_names();
  read_range(options["range"], spec.min, spec.max);
  read_type(options, slot.world, spec);
  if (spec.initial.empty()) spec.initial = {std::clamp(0.0, spec.min, spec.max)};
  spec.shares = choice(options["shares"], {"none", "add", "multiply"});
  spec.on_remove = choice(options["on_remove"], {"clear", "go_too"});
  const Column& field = slot.world.declare(declared_table(slot.world, name[0]), spec, slot.config.use);
  slot.mentions.push_back({&field, 0, "", spec.unit, spec.min, spec.max});
  request(state, field.full_name(), Request::declared, false);
  return 0;
}

int declare_table(lua_State* state) {
  Slot& slot = constructing(state);
  const Node options = options_at(state, 2, {"doc", "key", "life"});
  slot.world.declare({text_at(state, 1), options["doc"].text,
                      choice(options["life"], {"lasting", "passing", "permanent"}), options["key"].as_names()});
  Sandbox::of(state).forget_names();
  request(state, text_at(state, 1), CLASH_ADDS_ROWS, true);
  return 0;
}

template <int Access, bool Rows> int bind_names(lua_State* state) {
  constructing(state);
  for (int index = 1; index <= lua_gettop(state); ++index) request(state, text_at(state, index), Access, Rows);
  return 0;
}

/// The table at `index` tells of the kind before it.
void describe_order(lua_State* state, Slot& slot, int index) {
  const std::string kind = text_at(state, index - 1);
  for (lua_pushnil(state); lua_next(state, index) != 0; lua_pop(state, 1)) {
    const std::string key = describe(state, -2);
    slot.describe_order(kind, key == "doc" ? "" : key, text_at(state, -1));
  }
}

template <bool Orders, bool Sends> int bind_news(lua_State* state) {
  Slot& slot = constructing(state);
  Table& table = slot.world.table(Orders ? "order" : "event");
  for (int index = 1; index <= lua_gettop(state); ++index) {
    if (Orders && !Sends && lua_istable(state, index)) {
      describe_order(state, slot, index);
      if (slot.orders.size() > most_described_orders)
        throw bad_input("a model describes at most {} orders", most_described_orders);
    } else {
      table.column("kind").word(text_at(state, index));
      slot.mentions.push_back({&table.column("kind"), Sends ? CLASH_CHANGES : CLASH_READS, text_at(state, index)});
    }
  }
  slot.bind(table, Sends ? CLASH_ADDS_ROWS : CLASH_LISTS_ROWS);
  for (Column* field : table.fields())
    if (field->standard && !field->fixed) slot.bind(*field, Sends ? CLASH_CHANGES : CLASH_READS);
  return 0;
}

} // namespace

void push_setup(lua_State* state, std::vector<Request>& requests) {
  lua_pushlightuserdata(state, &requests);
  lua_setfield(state, LUA_REGISTRYINDEX, "requests");
  lua_newtable(state);
  set_functions(state, {{"param", binding<declare_param>},
                        {"data", binding<declare_data>},
                        {"lever", binding<declare_lever>},
                        {"looks_ahead", binding<declare_looking_ahead>},
                        {"plays_on", binding<declare_grids>},
                        {"declares", binding<declare_field>},
                        {"table", binding<declare_table>},
                        {"reads", binding<bind_names<CLASH_READS, false>>},
                        {"needs", binding<bind_names<CLASH_NEEDS, false>>},
                        {"owns", binding<bind_names<CLASH_OWNS, false>>},
                        {"changes", binding<bind_names<CLASH_CHANGES, false>>},
                        {"contributes", binding<bind_names<CLASH_CONTRIBUTES, false>>},
                        {"adds", binding<bind_names<CLASH_ADDS_ROWS, true>>},
                        {"watches", binding<bind_names<CLASH_WATCHES_ROWS, true>>},
                        {"raises", binding<bind_news<false, true>>},
                        {"hears", binding<bind_news<false, false>>},
                        {"gives", binding<bind_news<true, true>>},
                        {"obeys", binding<bind_news<true, false>>}});
}

void mention_kinds_used(Slot& slot, std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  for (std::size_t at = 1; at + 3 < tokens.size(); ++at) {
    const std::string_view verb = tokens[at].text;
    const std::string_view quoted = tokens[at + 2].text;
    if (tokens[at + 1].text != "(" || quoted.find_first_of("\"'") != 0 || !contains({",", ")"}, tokens[at + 3].text) ||
        !contains({"raise", "heard", "give", "ordered"}, verb) || contains({".", ":"}, tokens[at - 1].text))
      continue;
    const Column* field = &slot.world.column(verb == "raise" || verb == "heard" ? "event.kind" : "order.kind");
    const int access = verb == "raise" || verb == "give" ? CLASH_CHANGES : CLASH_READS;
    const auto names_one = [&](const Slot::Mention& each) {
      return each.column == field && each.access == access && !each.word.empty();
    };
    const std::string kind{quoted.substr(1, quoted.size() - 2)};
    if (contains(field->spec.labels, kind) && std::ranges::any_of(slot.mentions, names_one))
      slot.mentions.push_back({field, access, kind});
  }
}

void grant(Slot& slot, std::vector<Request>& requests, const Place& file) {
  Names faults; // a model that is only described binds what it can
  for (const Request& each : requests) {
    try {
      at_place(file.below(each.line - 1), [&] {
        if (each.rows) return slot.bind(declared_table(slot.world, each.name), each.access);
        slot.bind(declared_field(slot, each.name), each.access);
      });
    } catch (const Error& error) {
      if (!slot.params.lenient()) throw;
      faults.emplace_back(error.what());
    }
  }
  // A field that it declares, and binds in no other way, is its own.
  for (Request& each : requests) {
    if (each.rows || each.access != Request::declared) continue;
    Column& field = slot.world.column(each.name);
    if (slot.access_to(field) != 0) continue;
    at_place(file.below(each.line - 1), [&] { slot.bind(field, field.computed() ? CLASH_READS : CLASH_OWNS); });
    each.claims = !field.computed();
  }
  if (!faults.empty()) throw Error{Status::bad_input, joined(faults, "\n"), true};
}

void refuse_claims_on_others(const Slot& slot, const std::vector<Request>& requests, const std::vector<Slot*>& slots) {
  for (const Request& each : requests) {
    if (!each.claims) continue;
    const Column& field = slot.world.column(each.name);
    std::vector<const Slot*> owners;
    for (const Slot* other : slots)
      if (!other->config.is_player() && (other->access_to(field) & CLASH_OWNS) != 0) owners.push_back(other);
    if (owners.size() < 2) continue;
    throw bad_input(owners[1]->config.place,
                    "{0} has two owners: {1} and {2}\nIn Lua, to declare a field is to own it, unless it is bound "
                    "otherwise. To share it, add setup.reads(\"{0}\") or setup.changes(\"{0}\").",
                    field.full_name(), owners[0]->title(), owners[1]->title());
  }
}

} // namespace clashlab::lua
