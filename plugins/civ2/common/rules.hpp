// What a rules.txt says, as read by `read_rules`.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <clash/model/tables.hpp>

namespace civ2 {

using clash::Domain;

CLASH_ENUM(Version, classic, mge, tot, totpp);
CLASH_ENUM(Category, military, economic, social, academic, applied);
CLASH_ENUM(Check, overflow, unknown_code, short_row, missing_rows, surplus_rows, cycle, unreachable, decimal,
           out_of_range, wrapped);

/// Something to tell the author of a file.
struct Finding {
  int line = 0;
  Check check{};
  std::string text;

  bool operator==(const Finding&) const = default;
};

/// A prerequisite is the row of an advance, or one of these.
inline constexpr int nothing_needed = -1; // nil
inline constexpr int never_met = -2;      // no
inline constexpr int future_technology = 89;

struct Advance {
  int line = 0;
  std::string name;
  int ai_value = 0;
  int ai_modifier = 0;
  std::array<int, 2> needs{never_met, never_met};
  Category category{};

  bool enabled() const { return needs[0] != never_met; }
  bool operator==(const Advance&) const = default;
};

/// The bits of a unit's flags that matter here.
enum class Flag {
  sees_two = 0,
  ignores_zones = 1,
  submarine = 3,
  fighter = 4,
  ignores_walls = 6,
  alpine = 9,
  pikeman = 10,
  fanatic = 11,
  missile = 12,
  aegis = 13
};

enum class Role { attack, defend, naval_superiority, air_superiority, sea_transport, settle, diplomacy, trade };

/// The numbers of a unit that the game keeps in signed bytes.
struct Ratings {
  int movement = 0;
  int attack = 0;
  int defense = 0;
  int hit_points = 0;
  int firepower = 0;

  bool operator==(const Ratings&) const = default;
};

struct UnitType {
  int line = 0;
  int row = 0;
  std::string name;
  Domain domain{};
  Ratings typed;  ///< movement in squares, hit points in tens
  Ratings stored; ///< movement in points, hit points in ones; any may have wrapped below zero
  int fuel = 0;
  int cost = 0; ///< in shield rows, as typed
  Role role{};
  int needs = never_met;
  int obsoleted_by = nothing_needed;
  std::uint32_t flags = 0;

  bool has(Flag flag) const { return (flags >> static_cast<int>(flag) & 1) != 0; }
  bool operator==(const UnitType&) const = default;
};

/// A row of @IMPROVE: a building or a wonder.
struct Improvement {
  int line = 0;
  std::string name;
  int needs = never_met;

  bool operator==(const Improvement&) const = default;
};

struct TerrainType {
  std::string name;
  int move_cost = 1;
  int defense = 2; ///< in halves

  bool operator==(const TerrainType&) const = default;
};

/// What a step costs, in movement points.
struct Steps {
  int square = 3; ///< a whole move: the road multiplier, unless the patch project replaces it
  int road = 1;
  int river = 1;
  int alpine = 1;

  bool operator==(const Steps&) const = default;
};

/// In halves. Only the patch project lets a file change them.
struct DefenseFactors {
  int fortified = 3;
  int fortress = 4;
  int walls = 6;
  int coastal_fortress = 4;
  int sam = 4;
  int sdi = 4;
  int aegis_against_air = 6;
  int aegis_against_missile = 10;

  bool operator==(const DefenseFactors&) const = default;
};

struct Rules {
  Version version{};
  std::vector<int> cosmic; ///< as typed
  Steps steps;
  int shields_per_row = 10;
  int tech_paradigm = 10;
  DefenseFactors factors;
  int advance_lines = 0;         ///< with those that the game ignores
  std::vector<Advance> advances; ///< without them
  int unit_slots = 0;            ///< the game ignores later rows of `units`
  std::vector<UnitType> units;
  std::vector<Improvement> improvements;
  std::vector<TerrainType> terrains; ///< the base terrains of the first map
  std::vector<Finding> findings;     ///< what was met in reading; `lint` adds to it

  bool operator==(const Rules&) const = default;
};

inline int shield_cost(const Rules& rules, const UnitType& unit) {
  return std::clamp(unit.cost, 1, rules.version >= Version::tot ? 255 : 200) * rules.shields_per_row;
}

/// The rows of @TERRAIN, by the terrains of the standard data model.
inline constexpr clash::Per<clash::Terrain, int> terrain_row{{10, 2, 1, 0, 6, 7, 3, 9, 8, 4, 5}};

} // namespace civ2
