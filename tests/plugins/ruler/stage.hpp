// A small world in which only the models under test move, so that every other field stays as it is edited.
#pragma once

#include <algorithm>
#include <numeric>

#include <clash/fixture.hpp>
#include <clash/words.hpp>

#include "support/catch.hpp"

using clash::Fixture;
using clash::sentence;
using Settings = std::vector<std::string>;

inline double total(const std::vector<double>& values) { return std::accumulate(values.begin(), values.end(), 0.0); }

/// Rome, Carthage and Egypt side by side on 18x2 squares of grassland. Each has three provinces of 2x2
/// squares and 40,000 people, from R1 in the west to E3 in the east, and a culture and a faith of its own.
inline Fixture stage(const std::string& models, const Settings& settings = {}) {
  Fixture game{"world: {width: 18, height: 2, wrap: none}\nmodels: {start: {use: clash.start, civs: 0}, " + models +
                   "}",
               settings};
  std::string commands;
  int x = 0;
  for (const std::string civ : {"Rome", "Carthage", "Egypt"}) {
    commands += sentence("add culture name=", civ, "\nadd religion name=", civ, "\n");
    commands += sentence("add civ name=", civ, " culture=", civ, " religion=", civ, "\n");
    for (int number = 1; number <= 3; ++number, x += 2)
      commands += sentence("add province name=", civ[0], number, " civ=", civ, " seat=", x, ",0\n");
    commands += sentence("edit civ ", civ, " capital ", civ[0], "1\n");
  }
  game.run(commands);
  std::vector<double> provinces(36);
  for (int square = 0; square < 36; ++square) provinces[square] = std::div(square % 18, 2).quot;
  game.set_column("square.province", provinces);
  game.set_column("square.terrain", std::vector<double>(36, 1));
  game.set_column("square.pop", std::vector<double>(36, 10));
  return game;
}

/// Rulers who live for ever and start no war, unless the settings say otherwise.
inline Fixture court(const Settings& settings = {}) {
  return stage("ruler: {use: clash.ruler, death_chance: 0, war_threshold: 10, decisiveness: 20, review_every: 1}",
               settings);
}

inline std::string ruler_id(const Fixture& game, int civ = 0) { return game.texts("civ.ruler")[civ]; }

/// A field of one civ's view of another; `otherwise` if they have not met.
inline double view(const Fixture& game, int civ, int other, const std::string& field, double otherwise = 0) {
  const auto civs = game.column("relation.civ");
  const auto others = game.column("relation.other");
  for (std::size_t row = 0; row < civs.size(); ++row)
    if (civs[row] == civ && others[row] == other) return game.column("relation." + field)[row];
  return otherwise;
}

/// One edit, and the field that it must move.
struct Lever {
  std::string before;
  std::string edit;
  std::string moved;
};

template <class Make> void check_levers(const Make& make, int turns, const std::vector<Lever>& levers) {
  for (const Lever& lever : levers) {
    INFO(lever.edit << " should move " << lever.moved);
    Fixture plain = make();
    Fixture edited = make();
    plain.run(lever.before);
    edited.run(lever.before + "\n" + lever.edit);
    plain.play(turns);
    edited.play(turns);
    CHECK(plain.column(lever.moved) != edited.column(lever.moved));
  }
}
