#include "history/author.hpp"

namespace clashlab {

Author Author::of(const Slot* slot, Session& session) {
  if (slot != nullptr) return {slot->config.name, slot->config.use};
  // A person's command is placed at their civ's name, where that of a file or a pipe has a line.
  const Command* command = session.scripted_command();
  if (command != nullptr && command->source.place.line == 0) {
    const std::string name = command->source.place.text();
    const Table& civs = session.world().table("civ");
    for (int row = 0; row < civs.count; ++row)
      if (name_column(civs)->text(row) == name) return {std::string{player_prefix} + name, "a person"};
  }
  return {};
}

} // namespace clashlab
