// A slot's bindings, as `check` and `models` print them.
#pragma once

#include "base/json.hpp"
#include "session/manifest.hpp"
#include "wiring/kinds.hpp"
#include "wiring/libraries.hpp"

namespace clashlab::cli {

/// The kinds that it raises, hears, gives and obeys; "*" where it names none, and so may mean any.
inline std::vector<std::pair<std::string, Names>> kinds_by_verb(const Slot& slot) {
  std::vector<std::pair<std::string, Names>> verbs;
  for (const wiring::Channel& channel : wiring::channels) {
    const wiring::Kinds kinds = wiring::kinds_of(slot, channel);
    verbs.emplace_back(channel.sends, kinds.sends_any ? Names{"*"} : Names(kinds.sent.begin(), kinds.sent.end()));
    verbs.emplace_back(channel.takes, kinds.takes_any ? Names{"*"} : Names(kinds.taken.begin(), kinds.taken.end()));
  }
  return verbs;
}

/// The file of a plugin of the user's, since one id may have several; empty for any other model.
inline std::string own_library(const Slot& slot) {
  return slot.model && !wiring::is_bundled(*slot.model) ? slot.model->library.lexically_normal().string() : "";
}

inline std::string bindings_text(const Slot& slot) {
  std::string text;
  const auto add = [&](const std::string& verb, const Names& names) {
    if (!names.empty()) text += fmt::format("  {:<12} {}\n", verb, wrapped(names, 15));
  };
  for (auto [verb, names] : bindings_of(slot)) {
    for (const wiring::Channel& channel : wiring::channels) // their kinds say more
      if (verb == "adds" || verb == "hears") std::erase(names, channel.table);
    add(verb, names);
  }
  for (const auto& [verb, kinds] : kinds_by_verb(slot)) add(verb, kinds);
  return text;
}

inline Json kinds_json(const Slot& slot) {
  Json verbs = Json::object();
  for (const auto& [verb, kinds] : kinds_by_verb(slot)) verbs.set(verb, kinds);
  return verbs;
}

inline Json bindings_json(const Slot& slot) {
  Json kinds = Json::object();
  for (const auto& [kind, names] : bindings_of(slot)) kinds.set(kind, names);
  return kinds;
}

} // namespace clashlab::cli
