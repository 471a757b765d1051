// A small world that tests can reason about.
#pragma once

#include <numeric>
#include <string>
#include <vector>

#include <clash/fixture.hpp>
#include <clash/words.hpp>

#include "support/catch.hpp"

namespace valley {

using clash::Fixture;
using Numbers = std::vector<double>;
using Settings = std::vector<std::string>;

inline constexpr int width = 24;
inline constexpr int provinces = 6;
inline constexpr int ranks = 5;
inline constexpr int lower = 2;

inline void put(Fixture& game, const std::string& field, int row, double value) {
  Numbers values = game.column(field);
  values.at(row) = value;
  game.set_column(field, values);
}

inline void fill(Fixture& game, const std::string& field, double value) {
  game.set_column(field, Numbers(game.column(field).size(), value));
}

inline double at(const Fixture& game, const std::string& field, int row) { return game.column(field).at(row); }
inline double total(const Numbers& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

inline void add(Fixture& game, const std::string& table, const std::vector<std::string>& names) {
  for (const std::string& name : names) game.run(clash::sentence("add ", table, " name=", name));
}

inline void raise(Fixture& game, const std::string& kind, const std::string& parts) {
  game.run("add event kind=" + kind + " " + parts);
}

inline void declare_war(Fixture& game) {
  game.run("add relation civ=West other=East war=true\nadd relation civ=East other=West war=true");
}

/// Gives a province wholly to one culture.
inline void people(Fixture& game, int province, int culture) {
  Numbers cultures = game.column("square.cultures");
  for (int x = 4 * province; x < 4 * province + 4; ++x) cultures[3 * x] = culture;
  game.set_column("square.cultures", cultures);
}

/// One row of squares with 10 thousand people each, in provinces of four whose seats are their first.
/// West holds four provinces and East two, each with its own culture and polytheism, and no model runs.
inline Fixture bare(int seed = 1) {
  Fixture game{"world: {width: 24, height: 1, wrap: none}\nmodels: {religion: none, social: none}",
               {"seed=" + std::to_string(seed)}};
  add(game, "civ", {"West", "East"});
  add(game, "culture", {"Western", "Eastern"});
  add(game, "religion", {"Sun", "Moon", "One", "Only"});
  add(game, "province", {"A", "B", "C", "D", "E", "F"});
  game.set_column("religion.kind", {0, 0, 1, 1});
  game.set_column("civ.culture", {0, 1});
  game.set_column("civ.religion", {0, 1});
  game.set_column("civ.capital", {0, 5});
  game.set_column("province.civ", {0, 0, 0, 0, 1, 1});
  game.set_column("province.seat", {0, 4, 8, 12, 16, 20});
  fill(game, "square.pop", 10);
  fill(game, "province.food_per_head", 1.1);
  Numbers province_of, cultures, shares;
  for (int x = 0; x < width; ++x) {
    const int province = x / 4;
    province_of.push_back(province);
    cultures.insert(cultures.end(), {x < 16 ? 0.0 : 1.0, -1, -1});
    shares.insert(shares.end(), {1, 0, 0});
  }
  game.set_column("square.province", province_of);
  game.set_column("square.cultures", cultures);
  game.set_column("square.culture_shares", shares);
  return game;
}

inline Fixture& use(Fixture& game, const std::string& slot, const std::string& model, const Settings& settings = {}) {
  game.run("use " + slot + " " + model);
  for (const std::string& setting : settings) game.run(clash::sentence("set ", slot, ".", setting));
  return game;
}

inline Fixture with_social(const Settings& settings = {}, int seed = 1) {
  Fixture game = bare(seed);
  use(game, "social", "clash.social", settings);
  return game;
}

inline Fixture with_religion(const Settings& settings = {}, int seed = 1) {
  Fixture game = bare(seed);
  use(game, "religion", "clash.religion", settings);
  return game;
}

/// Adds a faith to a province, at the cost of those that are there.
inline void convert(Fixture& game, int province, const std::string& religion, double share) {
  const Numbers place = game.column("faith.province");
  Numbers shares = game.column("faith.share");
  for (std::size_t cell = 0; cell < shares.size(); ++cell)
    if (place[cell / ranks] == province) shares[cell] *= 1 - share;
  game.run(std::string{"add faith province="} + static_cast<char>('A' + province) + " religion=" + religion);
  shares.insert(shares.end(), ranks, share);
  game.set_column("faith.share", shares);
}

/// The share of a province's lower class that follows a religion.
inline double following(const Fixture& game, int province, int religion) {
  const Numbers place = game.column("faith.province");
  const Numbers which = game.column("faith.religion");
  for (int row = 0; row < game.rows("faith"); ++row)
    if (place[row] == province && which[row] == religion) return at(game, "faith.share.lower", row);
  return 0;
}

/// The people of each culture on the whole map.
inline Numbers nations(const Fixture& game) {
  const Numbers cultures = game.column("square.cultures");
  const Numbers shares = game.column("square.culture_shares");
  const Numbers pop = game.column("square.pop");
  Numbers people(game.rows("culture"));
  for (std::size_t cell = 0; cell < cultures.size(); ++cell)
    if (cultures[cell] >= 0) people[static_cast<int>(cultures[cell])] += shares[cell] * pop[cell / 3];
  return people;
}

/// Moves people as a population model would.
inline void migrate(Fixture& game, int from, int to, double heads) {
  put(game, "square.pop", from, at(game, "square.pop", from) - heads);
  put(game, "square.pop", to, at(game, "square.pop", to) + heads);
  game.run("add migration from=" + std::to_string(from) + ",0 to=" + std::to_string(to) +
           ",0 people=" + std::to_string(heads));
}

} // namespace valley
