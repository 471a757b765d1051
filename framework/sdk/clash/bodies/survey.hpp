#pragma once

#include <clash/survey.hpp>

namespace clash {

CLASH_INLINE void Variety::read(const Value& entry) {
  constexpr Range amount{0, 1e6};
  for (const Value& item : keyed(entry["sites"])) sites[item.key_as<Sector>()] = item.number(amount);
  for (const Value& item : keyed(entry["specials"])) suits[item.key_as<Special>()] = item.number(amount);
  fish = entry["fish"].number_or(fish, amount);
  move_cost = entry["move_cost"].number_or(move_cost, {0.01, amount.max});
  defence = entry["defence"].number_or(defence, {square::defence.min, square::defence.max});
  share = entry["share"].number_or(share, zero_to_one);
  if (entry["river_share"]) river_share = entry["river_share"].number(zero_to_one);
}

CLASH_INLINE std::vector<Value> Variety::keyed(const Value& map) {
  if (map && !map.is_map()) map.fail(sentence("'", map.key(), "' must be a map of keys and values"));
  return map.items();
}

CLASH_INLINE Terrains::Terrains(const Value& table, const Value& changes) {
  for (const Value& source : {table, changes})
    for (const Value& entry : Variety::keyed(source)) read_usual(entry);
  for (const Terrain terrain : every<Terrain>)
    if (!table[name_of(terrain)]) table.fail(sentence("'", terrain, "' is missing; for a few, use terrain_changes"));
  for (const Value& source : {table, changes})
    for (const Value& entry : source.items())
      for (const Value& variety : Variety::keyed(entry["varieties"])) read_variety(entry.key_as<Terrain>(), variety);
}

CLASH_INLINE void Terrains::read_usual(const Value& entry) {
  entry.allow({"sites", "fish", "move_cost", "defence", "specials", "varieties"});
  std::vector<Variety>& all = varieties_[entry.key_as<Terrain>()];
  all.resize(1);
  all.front().read(entry);
}

CLASH_INLINE void Terrains::read_variety(Terrain terrain, const Value& entry) {
  entry.allow({"sites", "fish", "move_cost", "defence", "specials", "share", "river_share"});
  std::vector<Variety>& all = varieties_[terrain];
  if (site_type(terrain, entry.key()) == 0) {
    all.push_back(all.front());
    all.back().name = entry.key();
  }
  all[site_type(terrain, entry.key())].read(entry);
}

CLASH_INLINE Survey::Survey(const Setup& setup) : setup_{setup.group("survey")} {}

CLASH_INLINE void Survey::place_varieties() const {
  Dice dice = variety_luck_();
  for (const Square square : terrain.rows()) {
    double draw = dice.uniform();
    const std::span<const Variety> all = terrains_[terrain[square]];
    for (int place = 1; place < std::ssize(all) && site_type[square] == 0; ++place) {
      draw -= river[square] ? all[place].river_share.value_or(all[place].share) : all[place].share;
      if (draw < 0) site_type[square] = place;
    }
  }
}

CLASH_INLINE void Survey::place_specials(const Grid& grid) const {
  Per<Special, bool> present{};
  int land = 0;
  for (const Square square : terrain.rows()) {
    present[special[square]] = true;
    land += is_sea(square) ? 0 : 1;
  }
  const auto each = static_cast<std::size_t>(std::ceil(special_share_ * land / (count_of<Special> - 1)));
  for (const Special kind : every<Special>)
    if (kind != Special::none && !present[kind]) place(grid, kind, each);
}

CLASH_INLINE void Survey::update(const Grid& grid) {
  if (seen_ == versions()) return;
  std::vector<Square> changed;
  for (const bool sea : {true, false}) // the shore lives on the fish of the sea
    for (const Square square : terrain.rows())
      if (is_sea(square) == sea && record(square, survey(grid, square))) changed.push_back(square);
  relink_rivers(grid, changed);
  seen_ = versions();
}

CLASH_INLINE std::array<std::uint64_t, 6> Survey::versions() const {
  return {terrain.version(), river.version(), site_type.version(),
          special.version(), fish_.version(), surveyed_.version()};
}

CLASH_INLINE Survey::Findings Survey::survey(const Grid& grid, Square square) const {
  const Variety& variety = terrains_.at(terrain[square], site_type[square]);
  Findings found{variety.sites, variety.fish, variety.move_cost, variety.defence, false};
  if (is_sea(square)) return found;
  double best_fishing = 0;
  for (const Square beside : grid.neighbours(square)) {
    if (!is_sea(beside)) continue;
    found.coast = true;
    best_fishing = std::max(best_fishing, fish_[beside]);
  }
  found.sites[Sector::farm] = found.sites[Sector::farm] * (river[square] ? river_farming_ : 1) + best_fishing;
  if (special[square] != Special::none) found.sites[Sector::special] += special_sites_;
  return found;
}

CLASH_INLINE bool Survey::record(Square square, const Findings& found) const {
  const int checksum = found.checksum(2 * static_cast<int>(terrain[square]) + (river[square] ? 1 : 0));
  if (surveyed_[square] == checksum) return false;
  surveyed_[square] = checksum;
  sites_[square] = found.sites;
  fish_[square] = found.fish;
  move_cost_[square] = found.move_cost;
  defence_[square] = found.defence;
  coast_[square] = found.coast;
  return true;
}

CLASH_INLINE void Survey::relink_rivers(const Grid& grid, std::span<const Square> changed) const {
  const auto joins = [&](Square from, Square to) { return flows(from) && to && (flows(to) || is_sea(to)); };
  for (const Square square : changed) {
    const Per<Direction, Square> around = grid.around(square);
    for (const Direction way : every<Direction>) {
      if (!joins(square, around[way])) rivers[square][way] = 0;
      if (around[way] && !joins(around[way], square)) rivers[around[way]][opposite(way)] = 0;
    }
  }
  std::vector<Square> unlinked;
  for (const Square square : changed)
    if (flows(square) && rivers[square].sum() == 0) unlinked.push_back(square);
  for (const Square square : unlinked) link(grid, square);
}

CLASH_INLINE void Survey::link(const Grid& grid, Square square) const {
  std::optional<Direction> mouth;
  for (const Direction way : grid.side_directions()) {
    const Square beside = grid.step(square, way);
    if (flows(beside)) rivers[square][way] = rivers[beside][opposite(way)] = 1;
    if (beside && is_sea(beside)) mouth = way;
  }
  if (mouth && rivers[square].sum() <= 1) rivers[square][*mouth] = 1;
}

CLASH_INLINE void Survey::place(const Grid& grid, Special kind, std::size_t wanted) const {
  Dice dice = special_luck_(the_world, static_cast<std::uint64_t>(kind));
  const Noise regions{grid, special_region_, [&] { return dice.uniform(); }};
  std::vector<std::pair<double, Square>> claims;
  for (const Square square : terrain.rows()) {
    const double suits = terrains_.at(terrain[square], site_type[square]).suits[kind];
    if (suits == 0 || is_sea(square) || special[square] != Special::none) continue;
    const double richness = std::max(0.01, 0.3 + regions(grid.x(square), grid.y(square)));
    claims.emplace_back(suits * richness * richness * dice.uniform(), square);
  }
  const std::span best{claims.data(), std::min(wanted, claims.size())};
  std::nth_element(claims.begin(), claims.begin() + std::ssize(best), claims.end(), std::greater{});
  for (const auto& claim : best) special[claim.second] = kind;
}

} // namespace clash
