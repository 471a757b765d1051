// The standard tables and enums. Their fields are in the headers beside this one, by slot.
#pragma once

#include <clash/cells.hpp>

namespace clash {

CLASH_ENUM(Wrap, none, x, xy);
CLASH_ENUM(Direction, n, ne, e, se, s, sw, w, nw);
CLASH_ENUM(Terrain, ocean, grassland, plains, desert, tundra, arctic, forest, jungle, swamp, hills, mountains);
CLASH_ENUM(Special, none, gold, iron, coal, horses, salt, wine, spice, silk);
CLASH_ENUM(Sector, farm, resources, production, services, special);
CLASH_ENUM(Good, food, resources, goods, services, gold, iron, coal, horses, salt, wine, spice, silk);
CLASH_ENUM(Infra, housing, health, education, religion, entertainment, transport, administration, fortification);
CLASH_ENUM(Spending, army, research, infrastructure);
CLASH_ENUM(Rank, upper, middle, lower, clergy, military);
CLASH_ENUM(Policy, tax, militarism, ethnic_discrimination, religious_discrimination, market_freedom, censorship);
CLASH_ENUM(Tech, farming, mining, crafts, commerce, transport, military, medicine, governance, theory);
CLASH_ENUM(Domain, land, sea, air);

/// The good that the special sites of a square yield. Not for Special::none.
constexpr Good good_of(Special special) {
  return static_cast<Good>(static_cast<int>(Good::services) + static_cast<int>(special));
}

struct World : Row<World> {
  using Row::Row;
  static constexpr Table table{"world", "The one row that holds what belongs to no place", {.life = Life::fixed}};
};

struct Square : Row<Square> {
  using Row::Row;
  static constexpr Table table{"square", "A square of the map, sea or land", {.life = Life::fixed}};
};

struct Province : Row<Province> {
  using Row::Row;
  static constexpr Table table{"province", "Squares ruled from one seat, with one market"};
};

struct Civ : Row<Civ> {
  using Row::Row;
  static constexpr Table table{"civ", "A civilization, living or fallen", {.life = Life::permanent}};
};

struct Relation : Row<Relation> {
  using Row::Row;
  static constexpr Table table{
      "relation", "How one civ stands to another; each pair has a row each way", {.key = "civ, other"}};
};

struct Character : Row<Character> {
  using Row::Row;
  static constexpr Table table{"character", "A ruler, general or administrator"};
};

struct Merchant : Row<Merchant> {
  using Row::Row;
  static constexpr Table table{"merchant", "A trader, and the route that he works"};
};

struct Migration : Row<Migration> {
  using Row::Row;
  static constexpr Table table{"migration",
                               "People who moved this turn; each model carries its own cash or shares along",
                               {.life = Life::passing}};
};

struct Culture : Row<Culture> {
  using Row::Row;
  static constexpr Table table{"culture", "A people's way of life"};
};

struct CultureAttitude : Row<CultureAttitude> {
  using Row::Row;
  static constexpr Table table{"culture_attitude", "What one culture thinks of another", {.key = "culture, other"}};
};

struct SocialClass : Row<SocialClass> {
  using Row::Row;
  static constexpr Table table{"class", "A social class of one civ", {.key = "civ, rank"}};
};

struct Religion : Row<Religion> {
  using Row::Row;
  static constexpr Table table{"religion", "A polytheism or a monotheism"};
};

struct ReligionAttitude : Row<ReligionAttitude> {
  using Row::Row;
  static constexpr Table table{"religion_attitude", "What one religion thinks of another", {.key = "religion, other"}};
};

struct Faith : Row<Faith> {
  using Row::Row;
  static constexpr Table table{"faith", "The following of one religion in one province", {.key = "province, religion"}};
};

struct Demography : Row<Demography> {
  using Row::Row;
  static constexpr Table table{"demography",
                               "The people of one culture and religion in a province, by class",
                               {.key = "province, culture, religion"}};
};

struct Agent : Row<Agent> {
  using Row::Row;
  static constexpr Table table{"agent",
                               "The people of a civ who share a culture, a class and a religion",
                               {.key = "civ, culture, rank, religion"}};
};

struct Unit : Row<Unit> {
  using Row::Row;
  static constexpr Table table{"unit", "A body of soldiers, ships or aircraft"};
};

struct TaskForce : Row<TaskForce> {
  using Row::Row;
  static constexpr Table table{"task_force", "Units that move and fight together"};
};

struct Reserve : Row<Reserve> {
  using Row::Row;
  static constexpr Table table{"reserve", "The units that wait at home in one province", {.key = "province"}};
};

struct Tag : Row<Tag> {
  using Row::Row;
  static constexpr Table table{"tag", "How one civ stands in one field of research", {.key = "civ, field"}};
};

struct Project : Row<Project> {
  using Row::Row;
  static constexpr Table table{"project", "Something that can be researched"};
};

struct Progress : Row<Progress> {
  using Row::Row;
  static constexpr Table table{"progress", "One civ's work on one project", {.key = "civ, project"}};
};

struct Unlock : Row<Unlock> {
  using Row::Row;
  static constexpr Table table{"unlock", "Something that research has opened to a civ", {.key = "civ, what"}};
};

struct Event : Row<Event> {
  using Row::Row;
  static constexpr Table table{"event", "Something that happened", {.life = Life::passing}};
};

struct Order : Row<Order> {
  using Row::Row;
  static constexpr Table table{
      "order", "Something that a ruler, a script or the console wants done", {.life = Life::passing}};
};

inline constexpr World the_world{0};

} // namespace clash
