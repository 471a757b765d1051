// The Deity's commands, for scripts and the console alike.
#pragma once

#include "session/session.hpp"
#include "session/words.hpp"

namespace clashlab {

enum class Mode {
  check,  ///< before turn 1: find what faults can be found, and do nothing
  silent, ///< in a replay or an experiment: only what changes the game
  play,   ///< in a script
  console ///< likewise, and says what it did
};

/// One command being carried out.
struct Order {
  Session& session;
  const Line& line;
  Words words;
  Mode mode;

  bool checking() const { return mode == Mode::check; }
  lua::Expression expression(std::string text) const { return {std::move(text), line.place, !line.hint.empty()}; }
  Table& table();
  /// A name, an id, X,Y, X,Y..X,Y, * or a Lua expression; nothing for a table like `world`.
  /// While checking, a row that may yet come to be is left out.
  std::vector<int> rows(Table& table);
};

struct DeityCommand {
  const char* name;
  const char* usage;
  const char* help;
  std::string (*run)(Order&); ///< null for those that only the console has
  bool changes;
};

const std::vector<DeityCommand>& deity_commands();
/// A name that is none of them is bad input.
const DeityCommand& deity_command(std::string_view name);

/// Returns what it prints. Errors carry the line's place.
std::string run_command(Session& session, const Line& line, Mode mode);
bool changes_the_game(const Line& line);
bool saves_the_game(const Line& line);

/// False if its rows have gone.
bool reapply_hold(Session& session, const Line& hold);

/// What a `use` or `set` sets; nothing for any other command.
std::optional<Setting> setting_in(const Line& line);
std::string set_command(const Setting& setting);

namespace commands {
std::string examine(Order& order);
std::string dump(Order& order);
std::string translate(Order& order);
std::string print(Order& order);
std::string map(Order& order);
std::string edit(Order& order);
std::string add(Order& order);
std::string remove(Order& order);
std::string hold(Order& order);
std::string release(Order& order);
std::string set(Order& order);
std::string reset(Order& order);
} // namespace commands

} // namespace clashlab
