// What a scenario says, checked.
#pragma once

#include "lua/expressions.hpp"

namespace clashlab {

struct TurnRange {
  int first = 0;
  int last = INT32_MAX;

  /// "7", "10..20", "10.." or "..20".
  static TurnRange parse(std::string_view text, std::string_view what);
  bool has(int turn) const { return turn >= first && turn <= last; }
};

/// One command of a script.
struct Line {
  std::string text;
  Place place;
  std::string hint = {}; ///< how YAML may have mangled it, to add to a complaint
};

struct ScriptEntry {
  std::optional<int> at;
  int every = 0;
  std::optional<lua::Expression> when;
  TurnRange only;
  std::vector<Line> commands;
};

struct Expectation {
  enum class Kind { at, at_end, always, eventually };

  Kind kind = Kind::at;
  int turn = 0;
  TurnRange only;
  lua::Expression condition;
};

struct Metric {
  std::string name;
  lua::Expression expression;
};

struct Scenario {
  /// `root` is from load_scenario.
  explicit Scenario(Node root);

  Node tree;
  std::string name;
  int turns = 100;
  GameConfig game;
  std::vector<ScriptEntry> script;
  std::vector<Expectation> expectations;
  std::vector<Metric> metrics;
  lua::Expression score;
};

std::vector<SlotConfig> slots_in(const Node& models);
ScriptEntry script_entry(const Node& entry);

extern const Names scenario_keys;
/// Once loaded, a player is a slot with this before the name of its civ, and its levers are parameters.
inline constexpr std::string_view player_prefix = "players.";
inline constexpr std::string_view fixed_lever_prefix = "levers.";

} // namespace clashlab
