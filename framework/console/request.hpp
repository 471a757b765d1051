// What a sitting can be asked: a command of the game, or one of those that move about its history.
#pragma once

#include "session/command.hpp"

namespace clashlab {

namespace requests {
struct Step {
  int turns;
};
struct Until {
  lua::Expression condition;
};
struct Undo {};
struct Rewind {
  int turn;
};
struct Why {
  std::string table;
  std::string row;
  std::string field;
  std::optional<TurnRange> turns;
  int depth = 0;
  std::string event = {}; ///< in place of a value
  std::string civ = {};
};
struct Write {
  fs::path path;
};
struct Help {
  std::string verb; ///< "" for all
};
struct Quit {};
} // namespace requests

using Request = std::variant<Command, requests::Step, requests::Until, requests::Undo, requests::Rewind, requests::Why,
                             requests::Write, requests::Help, requests::Quit>;

inline bool is_blank(const Line& line) { return line.text.empty() || line.text.starts_with('#'); }
/// Errors carry the line's place.
Request parse_request(const Line& line, const Aliases& aliases);

} // namespace clashlab
