// The world as one country knows it, in its own coordinates. All that a player is shown passes through here.
#pragma once

#include <set>

#include <clash/grid.hpp>

#include "dialin/lines.hpp"
#include "session/session.hpp"

namespace clashlab::dialin {

inline constexpr int no_row = CLASH_NO_ROW;

/// A table, read by the names of its fields. What no model of this game declares is empty.
class Sheet {
public:
  Sheet(const World& world, std::string_view name) : table{world.find(name)} {}

  int size() const { return table != nullptr ? table->count : 0; }
  int id(int row) const { return table->ids[row]; }
  int row_with(int id) const { return table != nullptr ? table->row_with(id) : no_row; }
  /// These also take an element, as "delivery.ore".
  std::int64_t whole(int row, std::string_view field) const;
  std::string text(int row, std::string_view field) const;
  int ref(int row, std::string_view field) const;
  /// The rows whose field refers to that one.
  std::vector<int> where(std::string_view field, int target) const;
  Names labels(std::string_view field) const;

  Table* table;

private:
  FieldRef find(std::string_view field) const;
};

/// With both ends, in a country's coordinates.
struct Area {
  int left, right, top, bottom;
};

/// It lasts for one command. Countries, sectors and ships are rows.
class View {
public:
  View(Session& game, int country_id);

  bool holds(int sector) const { return sectors.ref(sector, "owner") == me; }
  /// It is the country's, or beside one of its sectors or ships.
  bool in_sight(int sector) const;
  /// The row of `sighting` for it, if radar, a lookout or a spy has told of it.
  int sighting_of(int sector) const;
  bool on_map(int sector) const { return in_sight(sector) || sighting_of(sector) != no_row; }
  /// All the sectors that are on its map.
  std::set<int> charted() const;
  /// As its map has it; "" if that does not say.
  std::string known_designation(int sector) const;
  bool is_known_sea(int sector) const { return known_designation(sector) == "sea"; }
  /// Its map has it as another country's.
  bool seems_foreign(int sector) const;
  /// Whose it was, if a lookout or a spy reported on it in the last turn.
  int scouted_owner(int sector) const;
  /// The rows of `contact` of this turn. An older one would betray by its going that the ship had sunk.
  std::vector<int> fresh_contacts() const;

  clash::Offset own(int sector) const { return grid.offset(origin_, clash::Square{sector}); }
  /// None beyond an edge that does not wrap.
  int at(int x, int y) const { return grid.shifted(origin_, {x, y}).index; }
  std::string place(int sector) const;
  std::string name(int civ) const { return civ == no_row ? "nobody" : civs.text(civ, "name"); }

  // These read what was typed, and refuse it in words that tell nothing new.
  int sector(std::string_view typed) const;
  /// X,Y; X1:X2,Y1:Y2; #N for a realm; * for the world.
  Area area(std::string_view typed) const;
  /// Takes an area, and a condition if one follows. Gives the sectors that the country holds there.
  std::vector<int> held(const std::string& typed, Typed& more) const;
  /// A number, a fleet's name, or * for all.
  std::vector<int> own_ships(const std::string& typed) const;
  int fleet(const std::string& typed) const;
  int realm(std::string_view typed) const;

  Session& session;
  const clash::Grid grid;
  const Sheet civs, sectors, ships, fleets, loans, orders, realms, sightings, contacts;
  const int me;

private:
  bool meets(int sector, const std::string& condition) const;

  clash::Square origin_;
  std::set<int> anchorages_;
  std::map<int, int> sighted_;
};

/// The id of a country, by its name or the start of it.
int country_called(const World& world, std::string_view typed);
std::string country_name(const World& world, int id);
/// The original's character for a designation.
char symbol_of(std::string_view designation);
/// By its character, its name or the start of that.
std::string designation_called(const Sheet& sectors, const std::string& typed);

} // namespace clashlab::dialin
