// Small authored worlds for the tests of war and research.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>

#include <clash/fixture.hpp>

#include "support/catch.hpp"

using clash::Fixture;
using Settings = std::vector<std::string>;

/// Writes a file that lasts as long as the tests, and gives its path.
inline std::string scratch_file(const std::string& name, const std::string& content) {
  struct Folder {
    std::filesystem::path path = std::filesystem::temp_directory_path() / ("clashlab-war-" + std::to_string(getpid()));
    Folder() { std::filesystem::create_directories(path); }
    ~Folder() {
      std::error_code ignored;
      std::filesystem::remove_all(path, ignored);
    }
  };
  static const Folder folder;
  std::ofstream{folder.path / name} << content;
  return folder.path / name;
}

/// `start` holds the keys of file.start, and `model` one more slot, both in flow style.
inline Fixture staged(const std::string& map, const std::string& start, const std::string& model,
                      const Settings& settings = {}) {
  return Fixture{"{world: {wrap: none}, models: {map: {use: file.map, path: '" + scratch_file("map.txt", map) +
                     "'}, start: {use: file.start, " + start + "}, " + model + "}}",
                 settings};
}

inline double total(const Fixture& game, const std::string& field) {
  const std::vector<double> values = game.column(field);
  return std::accumulate(values.begin(), values.end(), 0.0);
}

inline double people(const Fixture& game) { return total(game, "square.pop") + total(game, "unit.soldiers"); }

inline bool has(const Fixture& game, const std::string& field, const std::string& text) {
  const std::vector<std::string> all = game.texts(field);
  return std::find(all.begin(), all.end(), text) != all.end();
}

/// Whether changing every value of a field changes `effect` within some turns.
template <class Change>
bool matters(const Fixture& game, const std::string& field, const Change& change, const std::string& effect,
             int turns) {
  Fixture plain = game.resumed();
  Fixture changed = game.resumed();
  std::vector<double> values = changed.column(field);
  std::transform(values.begin(), values.end(), values.begin(), change);
  changed.set_column(field, values);
  for (int turn = 0; turn < turns; ++turn) {
    plain.play();
    changed.play();
    if (plain.hash(effect) != changed.hash(effect)) return true;
  }
  return false;
}

inline auto to(double value) {
  return [value](double) { return value; };
}
