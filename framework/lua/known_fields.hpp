// The fields that a call has read, by table and name, so that `row.field` searches no list.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include <lua.hpp>

#include "world/column.hpp"

namespace clashlab::lua {

struct KnownField {
  Column* field = nullptr;
  Column* column = nullptr; ///< to read: the field, or the model's share of it
  std::uint32_t target = 0; ///< the number of the table that it refers to
  int first_label = 0;      ///< among those that are kept as Lua's text
  int labels = 0;
};

/// Lua keeps one copy of each short text, so a name's address will do for it while the name is kept alive.
class KnownFields {
public:
  void open(lua_State* state) {
    lua_createtable(state, most, 0);
    names_ = luaL_ref(state, LUA_REGISTRYINDEX);
  }

  /// The name is at `index`. What this gives holds until the next `add`.
  const KnownField* find(lua_State* state, std::uint32_t table, int index) const {
    const Entry& entry = entries_[place_of(lua_topointer(state, index), table)];
    return entry.name != nullptr ? &entry.known : nullptr;
  }

  const KnownField& add(lua_State* state, std::uint32_t table, int index, const KnownField& known) {
    if (count_ == most) clear();
    const void* name = lua_topointer(state, index);
    const std::uint8_t place = used_[count_++] = place_of(name, table);
    entries_[place] = {name, table, known};
    lua_rawgeti(state, LUA_REGISTRYINDEX, names_);
    lua_pushvalue(state, index);
    lua_rawseti(state, -2, count_);
    lua_pop(state, 1);
    keep_labels(state, entries_[place].known);
    return entries_[place].known;
  }

  /// False if it is not one that is kept.
  bool push_label(lua_State* state, const KnownField& known, int label) const {
    if (label < 0 || label >= known.labels) return false;
    return lua_rawgeti(state, LUA_REGISTRYINDEX, labels_[known.first_label + label]), true;
  }

  void clear() {
    while (count_ > 0) entries_[used_[--count_]].name = nullptr;
    labels_used_ = 0;
  }

private:
  static constexpr int most = 128;

  struct Entry {
    const void* name = nullptr;
    std::uint32_t table = 0;
    KnownField known;
  };

  /// Where it is, or would go.
  std::uint8_t place_of(const void* name, std::uint32_t table) const {
    auto place = static_cast<std::uint8_t>((std::bit_cast<std::uintptr_t>(name) + table) * 0x9e3779b97f4a7c15 >> 56);
    while (entries_[place].name != nullptr && (entries_[place].name != name || entries_[place].table != table)) ++place;
    return place;
  }

  void keep_labels(lua_State* state, KnownField& known) {
    constexpr int most_labels = 16;
    known.first_label = labels_used_;
    const Names& all = known.column->spec.labels;
    for (; known.labels < std::min(static_cast<int>(all.size()), most_labels); ++known.labels, ++labels_used_) {
      lua_pushstring(state, all[known.labels].c_str());
      if (labels_used_ < std::ssize(labels_)) {
        lua_rawseti(state, LUA_REGISTRYINDEX, labels_[labels_used_]);
      } else {
        labels_.push_back(luaL_ref(state, LUA_REGISTRYINDEX));
      }
    }
  }

  std::array<Entry, 256> entries_;
  std::array<std::uint8_t, most> used_{};
  int count_ = 0;
  int names_ = LUA_NOREF;
  std::vector<int> labels_; // references
  int labels_used_ = 0;
};

} // namespace clashlab::lua
