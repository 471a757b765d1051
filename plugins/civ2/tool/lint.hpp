// Finds what will go wrong with a rules.txt, or not as its author meant.
#pragma once

#include "../common/reader.hpp"
#include "../common/tree.hpp"
#include "base/sorting.hpp"

namespace civ2 {

/// A note is worth knowing, but the file may well be meant so.
constexpr bool is_note(Check check) { return check == Check::wrapped; }

namespace checks {

inline void movement(const Rules& rules, const UnitType& unit, std::vector<Finding>& findings) {
  const int points = unit.stored.movement;
  const std::int64_t product = std::int64_t{unit.typed.movement} * rules.steps.square;
  const std::string sum = sentence("movement ", unit.typed.movement, " x ", rules.steps.square, " = ", product);
  if (rules.version == Version::totpp) {
    if (product < 0 || product > 255)
      findings.push_back({unit.line, Check::overflow,
                          sentence(unit.name, ": ", sum, " points, and the patch project holds 0 to 255")});
  } else if (points <= 0 && product != 0) {
    findings.push_back(
        {unit.line, Check::overflow,
         sentence(unit.name, " cannot move", points < 0 && unit.domain != Domain::air ? " unless damaged" : "", ": ",
                  sum, " is stored as ", points, "; the most that fits is ", largest_byte / rules.steps.square)});
  } else if (points != product) {
    findings.push_back(
        {unit.line, Check::wrapped,
         sentence(unit.name, " moves ", as_moves(points, rules.steps.square), ": ", sum, " is stored as ", points)});
  }
}

inline void ratings(const UnitType& unit, std::vector<Finding>& findings) {
  const int stored = unit.stored.hit_points;
  const std::int64_t product = std::int64_t{unit.typed.hit_points} * hit_point_multiplier;
  const std::string sum = sentence(unit.typed.hit_points, " x 10 = ", product, " is stored as ", stored);
  const bool placeholder = product == 0 && unit.needs == never_met;
  if (stored <= 0 && !placeholder)
    findings.push_back({unit.line, Check::overflow, sentence(unit.name, " has no hit points: ", sum)});
  else if (stored != product)
    findings.push_back({unit.line, Check::wrapped, sentence(unit.name, " has ", stored, " hit points: ", sum)});
  for (const auto& [what, rating] :
       {std::pair{"attack", &Ratings::attack}, {"defense", &Ratings::defense}, {"firepower", &Ratings::firepower}})
    if (unit.stored.*rating != unit.typed.*rating || unit.stored.*rating < 0)
      findings.push_back(
          {unit.line, Check::overflow,
           sentence(unit.name, ": ", what, " ", unit.typed.*rating, " is stored as ", unit.stored.*rating)});
}

inline bool is_enabled(const Rules& rules, int row) {
  return row >= 0 && row < std::ssize(rules.advances) && rules.advances[row].enabled();
}

inline std::string label(const Rules& rules, int row) {
  if (row >= std::ssize(rules.advances)) return advance_code(row);
  return sentence(rules.advances[row].name, " (", advance_code(row), ")");
}

/// A chain of prerequisites that leads from `from` to `goal`, last link first; empty if there is none.
inline std::vector<int> chain(const Rules& rules, int from, int goal, Known& seen) {
  for (const int need : rules.advances[from].needs) {
    if (need == goal) return {need};
    if (!is_enabled(rules, need) || seen[need]) continue;
    seen.set(need);
    if (std::vector<int> rest = chain(rules, need, goal, seen); !rest.empty()) {
      rest.push_back(need);
      return rest;
    }
  }
  return {};
}

/// Why a prerequisite is not met when all that research can reach is known.
inline std::string obstacle(const Rules& rules, int need, const Known& reached) {
  if (need == never_met) return "its second prerequisite is never met";
  const char* why = need >= std::ssize(rules.advances) ? "has no row"
                    : !is_enabled(rules, need)         ? "is disabled"
                    : reached[need]                    ? "never counts as known"
                                                       : "cannot be reached";
  return sentence("it needs ", label(rules, need), ", which ", why);
}

/// The units and improvements that the game reads and that need an advance. With `no`, one is left out on purpose.
inline std::vector<Improvement> things_to_build(const Rules& rules) {
  std::vector<Improvement> things;
  for (const UnitType& unit : rules.units)
    if (unit.row < rules.unit_slots) things.push_back({unit.line, unit.name, unit.needs});
  things.insert(things.end(), rules.improvements.begin(), rules.improvements.end());
  std::erase_if(things, [](const Improvement& thing) { return thing.needs < 0; });
  return things;
}

/// What waits for an advance, as the end of the finding that it cannot be reached.
inline std::string what_waits(const Rules& rules, const Known& advances) {
  std::string names;
  for (const Improvement& thing : things_to_build(rules))
    if (advances[thing.needs]) names += sentence(names.empty() ? "" : ", ", thing.name);
  return names.empty() ? "" : sentence("; so nobody can build ", names);
}

/// What needs an advance that has no finding of its own.
inline void building(const Rules& rules, const Known& reached, std::vector<Finding>& findings) {
  for (const auto& [line, name, need] : things_to_build(rules))
    if (!is_met(need, reached) && (reached[need] || !is_enabled(rules, need)))
      findings.push_back(
          {line, Check::unreachable, sentence(name, " can never be built: ", obstacle(rules, need, reached))});
}

inline void tree(const Rules& rules, const Known& reached, std::vector<Finding>& findings) {
  Known in_cycles;
  for (int row = 0; row < std::ssize(rules.advances); ++row) {
    if (reached[row] || in_cycles[row] || !is_enabled(rules, row)) continue;
    Known seen;
    std::vector<int> cycle = chain(rules, row, row, seen);
    std::reverse(cycle.begin(), cycle.end());
    std::string links = "a cycle of prerequisites: " + label(rules, row);
    Known lost = Known{}.set(row);
    for (const int link : cycle) {
      in_cycles.set(link);
      lost.set(link);
      links += sentence(link == cycle.front() ? " needs " : ", which needs ", label(rules, link));
    }
    const int line = rules.advances[row].line;
    const auto& needs = rules.advances[row].needs;
    const std::string why = obstacle(rules, is_met(needs[0], reached) ? needs[1] : needs[0], reached);
    if (cycle.empty())
      findings.push_back({line, Check::unreachable,
                          sentence(label(rules, row), " cannot be reached: ", why, what_waits(rules, lost))});
    else
      findings.push_back({line, Check::cycle, links + what_waits(rules, lost)});
  }
}

} // namespace checks

/// In the order of their lines.
inline std::vector<Finding> lint(const Rules& rules) {
  std::vector<Finding> findings = rules.findings;
  for (const UnitType& unit : rules.units) {
    const bool cut_off = std::ranges::any_of(rules.findings, [&](const Finding& finding) {
      return finding.line == unit.line && finding.check == Check::short_row;
    });
    if (unit.row >= rules.unit_slots) break;
    if (cut_off) continue;
    checks::movement(rules, unit, findings);
    checks::ratings(unit, findings);
  }
  Known reached;
  for (const int row : reachable_advances(rules)) reached.set(row);
  checks::tree(rules, reached, findings);
  checks::building(rules, reached, findings);
  clashlab::sort_by(findings, &Finding::line);
  return findings;
}

} // namespace civ2
