// Carrying commands out, for scripts and sittings alike.
#pragma once

#include "session/session.hpp"

namespace clashlab {

enum class Mode {
  check,  ///< before turn 1: find what faults can be found, and do nothing
  silent, ///< in a replay or an experiment: only what changes the game
  play,   ///< in a script
  console ///< likewise, and says what it did
};

/// Returns what it prints. Errors carry the command's place.
std::string carry_out(Session& session, const Command& command, Mode mode);

/// One command being carried out.
struct CommandContext {
  Session& session;
  const Command& command;
  Mode mode;
  const char* verb = "edit"; ///< whose usage to show when a word is missing

  bool checking() const { return mode == Mode::check; }
  const Place& place() const { return command.source.place; }
  lua::Expression expression(std::string text) const { return {std::move(text), place()}; }
  Table& table(const std::string& name) const { return session.world().table(name); }
  /// While checking, a row that may yet come to be is left out.
  std::vector<int> rows(Table& table, const Rows& named) const;
  Error missing(std::string_view what) const { return missing_word(what, find_verb(verb).usage); }
};

namespace commands {
std::string run(CommandContext context, const Examine& examine);
std::string run(CommandContext context, const Dump& dump);
std::string run(CommandContext context, const Translate& translate);
std::string run(CommandContext context, const Print& print);
std::string run(CommandContext context, const Map& map);
std::string run(CommandContext context, const Save& save);
std::string run(CommandContext context, const Edit& edit);
std::string run(CommandContext context, const Add& add);
std::string run(CommandContext context, const Remove& remove);
std::string run(CommandContext context, const Fill& fill);
std::string run(CommandContext context, const Hold& hold);
std::string run(CommandContext context, const Release& release);
std::string run(CommandContext context, const PullLever& pull);
std::string run(CommandContext context, const ShowLevers& show);
std::string run(CommandContext context, const Set& set);
std::string run(CommandContext context, const Reload& reload);
std::string run(CommandContext context, const Reset& reset);
std::string run(CommandContext context, const Stop& stop);
} // namespace commands

} // namespace clashlab
