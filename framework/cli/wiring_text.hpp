// A slot's bindings, as `check` and `models` print them.
#pragma once

#include "base/json.hpp"
#include "session/manifest.hpp"

namespace clashlab::cli {

inline std::string bindings_text(const Slot& slot) {
  std::string text;
  for (const auto& [kind, names] : bindings_of(slot)) text += fmt::format("  {:<12} {}\n", kind, wrapped(names, 15));
  return text;
}

inline Json bindings_json(const Slot& slot) {
  Json kinds = Json::object();
  for (const auto& [kind, names] : bindings_of(slot)) kinds.set(kind, names);
  return kinds;
}

} // namespace clashlab::cli
