// Small worlds for the tests of the economy, trade and population, and sums over their columns.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include <clash/fixture.hpp>
#include <clash/model/tables.hpp>
#include <clash/words.hpp>

#include "support/catch.hpp"

namespace worlds {
using namespace clash;
using Column = std::vector<double>;
using Settings = std::vector<std::string>;

inline double total(const Column& values) { return std::accumulate(values.begin(), values.end(), 0.0); }
inline double total(const Fixture& game, const std::string& field) { return total(game.column(field)); }
inline double first(const Fixture& game, const std::string& field) { return game.column(field).at(0); }

inline void fill(Fixture& game, const std::string& field, double value) {
  game.set_column(field, Column(game.column(field).size(), value));
}

inline void put(Fixture& game, const std::string& field, int row, double value) {
  Column values = game.column(field);
  values.at(row) = value;
  game.set_column(field, values);
}

inline void scale(Fixture& game, const std::string& field, double factor) {
  Column values = game.column(field);
  for (double& value : values) value *= factor;
  game.set_column(field, values);
}

inline double money(const Fixture& game) {
  return total(game, "province.cash") + total(game, "province.bounty_fund") + total(game, "merchant.cash") +
         total(game, "civ.treasury");
}

/// Continents with four civs, and no ruler, society, research or war.
inline Fixture peaceful(const Settings& settings = {}, int threads = 1) {
  return Fixture{R"(
world: {width: 40, height: 25, wrap: x}
models:
  map: earth.map
  start: {use: clash.start, civs: 4, spacing: 8}
  economy: clash.economy
  trade: clash.trade
  population: clash.population
)",
                 settings, threads};
}

constexpr int plain_width = 16;
constexpr int at(int x, int y) { return y * plain_width + x; }

/// Rome at 3,3 and Troy at 6,3, side by side on a featureless plain under even weather. Each has nine squares.
inline Fixture plain(const Settings& settings = {}) {
  Fixture game{R"(
world: {width: 16, height: 7, wrap: none}
models:
  map: {use: earth.map, land_share: 1}
  start: {use: clash.start, natives: 0, variety: 0, civs: [{name: Rome, at: [3, 3]}, {name: Troy, at: [6, 3]}]}
  economy: {use: clash.economy, harvest_swing: 0, drought_chance: 0, depletion: 0}
  trade: clash.trade
  population: {use: clash.population, settle_chance: 0, plague_chance: 0, city_pop: 100000}
)",
               settings};
  fill(game, "square.terrain", static_cast<int>(Terrain::plains));
  for (const char* field : {"square.river", "square.site_type", "square.special"}) fill(game, field, 0);
  fill(game, "square.developed", 1);
  Column pop = game.column("square.province");
  for (double& people : pop) people = people < 0 ? 0 : 10;
  game.set_column("square.pop", pop);
  fill(game, "province.cash", 117);
  return game;
}

/// Sets one field all over the rectangle between two corners.
inline void paint(Fixture& game, const std::string& field, int west, int north, int east, int south, double value) {
  Column values = game.column(field);
  for (int y = north; y <= south; ++y)
    for (int x = west; x <= east; ++x) values.at(at(x, y)) = value;
  game.set_column(field, values);
}

/// What `commands` do to a Lua expression within some turns, beside the same game left alone.
inline double effect(const Fixture& game, const std::string& commands, const std::string& expression, int turns = 1) {
  Fixture alone = game.resumed();
  Fixture edited = game.resumed();
  edited.run(commands);
  alone.play(turns);
  edited.play(turns);
  return edited.number(expression) - alone.number(expression);
}

} // namespace worlds
