// What the tests of maps and starts share.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <numeric>

#include <clash/fixture.hpp>

#include "support/catch.hpp"

using clash::Fixture;
using Settings = std::vector<std::string>;
using Numbers = std::vector<double>;
using Texts = std::vector<std::string>;

inline Fixture generated(const std::string& model, const Settings& settings = {}) {
  return Fixture{"world: {width: 80, height: 50, wrap: x}\nmodels: {map: " + model + "}", settings};
}

inline Settings sized(int width, int height) {
  return {"world.width=" + std::to_string(width), "world.height=" + std::to_string(height)};
}

/// The initial of each square's terrain, row after row.
inline std::string initials(const Fixture& game) {
  std::string letters;
  for (const std::string& terrain : game.texts("square.terrain")) letters += terrain.front();
  return letters;
}

inline int squares_of(const Fixture& game, const std::string& terrains) {
  const std::string letters = initials(game);
  return static_cast<int>(std::count_if(letters.begin(), letters.end(),
                                        [&](char letter) { return terrains.find(letter) != std::string::npos; }));
}

inline double total(const Fixture& game, const std::string& field) {
  const Numbers values = game.column(field);
  return std::accumulate(values.begin(), values.end(), 0.0);
}

/// A folder for the files of one test.
class Desk {
public:
  Desk() : folder_{(std::filesystem::temp_directory_path() / "clashlab-maps-XXXXXX").string()} {
    REQUIRE(mkdtemp(folder_.data()) != nullptr);
  }
  Desk(const Desk&) = delete;
  ~Desk() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  std::string write(const std::string& name, const std::string& content) const {
    std::ofstream{path(name), std::ios::binary} << content;
    return path(name);
  }

  /// A game on the map that this file holds. `more` continues the parameters of the map slot.
  Fixture load(const std::string& name, const std::string& content, const std::string& more = "") const {
    write(name, content);
    return Fixture{
        write("game.yaml", "world: {wrap: none}\nmodels:\n  map: {use: file.map, path: " + name + more + "}\n")};
  }

private:
  std::string folder_;
};
