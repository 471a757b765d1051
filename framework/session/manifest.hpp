// What a model has bound, in words.
#pragma once

#include "host/game.hpp"

namespace clashlab {

/// Each kind of binding that the slot has ("reads", "owns", "adds" ...), with what it binds so.
std::vector<std::pair<std::string, Names>> bindings_of(const Slot& slot);

/// A model constructed with its defaults in a game of its own, to be described.
class ModelDescription {
public:
  ModelDescription(Catalog& catalog, const std::string& use);

  const Slot& slot() const { return slot_; }
  bool is_player() const { return (slot_.roles & CLASH_PLAYS) != 0; }
  std::string id;
  std::string written_for;
  std::string summary;
  std::string unbound; ///< why some of its bindings could not be made

private:
  Files files_;
  Game game_;
  Slot slot_;
};

} // namespace clashlab
