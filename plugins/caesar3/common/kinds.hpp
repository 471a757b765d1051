// The kinds of building and walker, and who sends whom.
#pragma once

#include <clash/cells.hpp>

namespace caesar3 {

// In the order of the numbers that saves use. A number that no building has is a `type_N`.
CLASH_ENUM(Type, none, type_1, type_2, type_3, type_4, type_5, type_6, type_7, type_8, type_9, small_tent, large_tent,
           small_shack, large_shack, small_hovel, large_hovel, small_casa, large_casa, small_insula, medium_insula,
           large_insula, grand_insula, small_villa, medium_villa, large_villa, grand_villa, small_palace, medium_palace,
           large_palace, luxury_palace, amphitheater, theater, hippodrome, colosseum, gladiator_school, lion_house,
           actor_colony, chariot_maker, type_38, type_39, type_40, small_statue, medium_statue, large_statue, type_44,
           type_45, doctor, hospital, bathhouse, barber, type_50, school, academy, library, fort_ground, prefecture,
           triumphal_arch, fort, gatehouse, tower, small_temple_ceres, small_temple_neptune, small_temple_mercury,
           small_temple_mars, small_temple_venus, large_temple_ceres, large_temple_neptune, large_temple_mercury,
           large_temple_mars, large_temple_venus, market, granary, warehouse, warehouse_space, shipyard, dock, wharf,
           governors_house, governors_villa, governors_palace, mission_post, engineers_post, type_82, type_83, type_84,
           senate, forum, type_87, native_hut, native_meeting, reservoir, fountain, well, native_crops,
           military_academy, barracks, type_96, type_97, oracle, burning_ruin, wheat_farm, vegetable_farm, fruit_farm,
           olive_farm, vines_farm, pig_farm, marble_quarry, iron_mine, timber_yard, clay_pit, wine_workshop,
           oil_workshop, weapons_workshop, furniture_workshop, pottery_workshop);

CLASH_ENUM(Walker, labor_seeker, prefect, engineer, tax_collector, priest, school_child, teacher, librarian, barber,
           bathhouse_worker, doctor, surgeon, market_trader, actor, gladiator, lion_tamer, charioteer, missionary,
           patrician);

constexpr bool between(Type type, Type first, Type last) { return first <= type && type <= last; }
constexpr bool is_house(Type type) { return between(type, Type::small_tent, Type::luxury_palace); }
/// Larger houses grow by another rule, which ignores the tile.
constexpr bool may_merge(Type type) { return between(type, Type::small_tent, Type::medium_insula); }

/// A building that sends out roaming walkers: its side in tiles, and the walker that is its purpose.
struct Employer {
  int size;
  Walker walker;
};

constexpr std::optional<Employer> employer(Type type) {
  using enum Type;
  const auto sends = [](int size, Walker walker = Walker::labor_seeker) { return Employer{size, walker}; };
  if (between(type, small_temple_ceres, small_temple_venus)) return sends(2, Walker::priest);
  if (between(type, large_temple_ceres, large_temple_venus)) return sends(3, Walker::priest);
  if (between(type, gladiator_school, chariot_maker) || between(type, wheat_farm, pig_farm)) return sends(3);
  if (between(type, marble_quarry, pottery_workshop)) return sends(2);
  switch (type) {
  case amphitheater: return sends(3, Walker::gladiator);
  case theater: return sends(2, Walker::actor);
  case hippodrome: return sends(5, Walker::charioteer);
  case colosseum: return sends(5, Walker::lion_tamer);
  case doctor: return sends(1, Walker::doctor);
  case hospital: return sends(3, Walker::surgeon);
  case bathhouse: return sends(2, Walker::bathhouse_worker);
  case barber: return sends(1, Walker::barber);
  case school: return sends(2, Walker::school_child);
  case academy: return sends(3, Walker::teacher);
  case library: return sends(2, Walker::librarian);
  case prefecture: return sends(1, Walker::prefect);
  case engineers_post: return sends(1, Walker::engineer);
  case market: return sends(2, Walker::market_trader);
  case mission_post: return sends(2, Walker::missionary);
  case senate: return sends(5, Walker::tax_collector);
  case forum: return sends(2, Walker::tax_collector);
  case warehouse: return sends(1); // the record is that of its north tile alone
  case tower:
  case shipyard:
  case wharf: return sends(2);
  case granary:
  case dock:
  case military_academy:
  case barracks: return sends(3);
  default: return std::nullopt;
  }
}

/// How a kind of walker roams.
struct Habits {
  int steps;                   ///< the budget of each phase
  bool starts_nearest = false; ///< on the nearest road, rather than on the best network
  bool gets_lost = false;      ///< plans no way home if it never reached its destination
  bool returns = true;
  int speed = 1;
};

constexpr Habits habits(Walker walker) {
  switch (walker) {
  case Walker::prefect: return {.steps = 43, .starts_nearest = true};
  case Walker::engineer: return {.steps = 43, .starts_nearest = true, .gets_lost = true};
  case Walker::tax_collector: return {.steps = 35, .starts_nearest = true, .gets_lost = true};
  case Walker::actor:
  case Walker::gladiator:
  case Walker::lion_tamer: return {.steps = 35, .gets_lost = true};
  case Walker::charioteer: return {.steps = 69, .gets_lost = true, .speed = 2};
  case Walker::school_child: return {.steps = 13, .returns = false, .speed = 2};
  case Walker::missionary: return {.steps = 13};
  case Walker::patrician: return {.steps = 9};
  default: return {.steps = 26};
  }
}

static_assert(static_cast<int>(Type::prefecture) == 55 && static_cast<int>(Type::senate) == 85 &&
              static_cast<int>(Type::burning_ruin) == 99);

} // namespace caesar3
