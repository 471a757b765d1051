// Cities and files of our own making, and a way to run the tool on them.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <sys/wait.h>

#include "caesar3/common/generator.hpp"
#include "caesar3/common/reader.hpp"
#include "caesar3/common/roaming.hpp"
#include "support/catch.hpp"

namespace caesar3 {

inline std::ostream& operator<<(std::ostream& out, Tile tile) { return out << tile.x << ',' << tile.y; }

inline Cell& cell(City& city, Tile tile) { return city.cells.at(city.place(tile)); }

/// Covers a rectangle, corners included.
inline void lay(City& city, Tile first, Tile last, int bits = terrain::road) {
  for (int y = first.y; y <= last.y; ++y)
    for (int x = first.x; x <= last.x; ++x) cell(city, {x, y}).terrain |= bits;
}

/// The forum post's case: a prefecture on a 3-seed, and a road east of it to a crossroads on another.
inline City crossroads() {
  City city{40, 40};
  scatter_bytes(city, {});
  lay(city, {21, 20}, {38, 20});
  lay(city, {33, 15}, {33, 25});
  lay(city, {2, 2}, {5, 4}, terrain::water);
  lay(city, {22, 19}, {23, 19}, terrain::tree);
  cell(city, {21, 19}).random = cell(city, {33, 20}).random = 3;
  city.build(Type::prefecture, {21, 19}, 1);
  return city;
}

inline void put(std::string& bytes, std::size_t at, std::size_t value, int width) {
  for (int i = 0; i < width; ++i) bytes.at(at + i) = static_cast<char>(value >> (8 * i));
}

inline std::string word(std::size_t value) {
  std::string bytes(4, '\0');
  put(bytes, 0, value, 4);
  return bytes;
}

/// A PKWARE stream with its length before it: literals, and copies for long runs of one byte.
inline std::string imploded(const std::string& plain) {
  constexpr std::size_t run = 264; // the shortest length of the last length code
  std::string packed{'\0', '\6'};
  int used = 0;
  const auto bits = [&](unsigned value, int count) {
    for (int i = 0; i < count; ++i, ++used) {
      if (used % 8 == 0) packed += '\0';
      packed.back() = static_cast<char>(packed.back() | (value >> i & 1) << used % 8);
    }
  };
  for (std::size_t at = 0; at < plain.size(); ++at) {
    bits(static_cast<unsigned char>(plain[at]) << 1, 9);
    for (; plain.compare(at + 1, run, std::string(run, plain[at])) == 0; at += run) bits(0x03'0001, 24);
  }
  bits(0xFF01, 16);
  return word(packed.size()) + packed;
}

inline constexpr int hut_picture = 2830; // and the next
inline constexpr int meeting_picture = 2832;
inline constexpr int crops_picture = 2833;

/// The pieces of both formats.
struct Files {
  static constexpr std::size_t layer = 162UL * 162;
  std::string terrain = std::string(2 * layer, '\0');
  std::string building_grid = terrain;
  std::string pictures = terrain;
  std::string flags = std::string(layer, '\0');
  std::string random = flags;
  std::string records = std::string(256'000, '\0');
  std::string scenario = std::string(1'720, '\0');

  explicit Files(const City& city) {
    const int start = 162 * ((162 - city.height) / 2) + (162 - city.width) / 2;
    scenario.replace(388, 16, word(city.width) + word(city.height) + word(start) + word(162 - city.width));
    scenario.replace(1'692, 12, word(hut_picture) + word(meeting_picture) + word(crops_picture));
    put(scenario, 1'704, static_cast<int>(city.climate), 1);
    for (int place = 0; place < city.size(); ++place) {
      const std::size_t at = start + city.tile(place).x + 162 * city.tile(place).y;
      put(terrain, 2 * at, city.cells[place].terrain, 2);
      put(building_grid, 2 * at, city.cells[place].building, 2);
      put(pictures, 2 * at, city.cells[place].picture, 2);
      put(flags, at, city.cells[place].alternate ? 0x20 : 0, 1);
      put(random, at, city.cells[place].random, 1);
    }
    for (std::size_t number = 1; number < city.buildings.size(); ++number) record(128 * number, city.buildings[number]);
  }

  void record(std::size_t at, const Building& building) {
    put(records, at, 1, 1);
    put(records, at + 3, building.size, 1);
    put(records, at + 4, building.merged ? 1 : 0, 1);
    put(records, at + 6, building.north.x, 1);
    put(records, at + 7, building.north.y, 1);
    put(records, at + 10, static_cast<int>(building.type), 2);
    put(records, at + 22, building.residents, 2);
    put(records, at + 44, building.next_direction, 1);
  }

  static std::string zeros(std::size_t count) { return std::string(count, '\0'); }
  static std::string blank(std::initializer_list<std::size_t> sizes) {
    std::string pieces;
    for (const std::size_t size : sizes) pieces += imploded(zeros(size));
    return pieces;
  }

  std::string map() const {
    return pictures + zeros(layer) + terrain + flags + random + zeros(layer + 16) + scenario + zeros(4);
  }

  /// The flags are stored plain, as the game does with a piece that will not compress.
  std::string save() const {
    return word(0) + word(0x66) + blank({2 * layer, layer}) + imploded(building_grid) + imploded(terrain) +
           blank({layer, 2 * layer}) + word(0x8000'0000) + flags + blank({layer}) + random +
           blank({layer, layer, layer, layer, layer, 128'000, 1'200, 300'000, 6'400}) + zeros(12) + blank({36'136}) +
           zeros(70) + imploded(records) + zeros(208) + blank({2'706}) + zeros(400) + scenario + zeros(68) +
           blank({16'000}) + zeros(206) + blank({3'232}) + zeros(13'772) + blank({1'000, 1'000, 4'000}) + zeros(6'544) +
           blank({1'280, 1'280}) + zeros(1'099);
  }
};

inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

/// A folder that goes when the test ends, in which to run the tool.
class Desk {
public:
  struct Answer {
    int status;
    std::string out;
    std::string error;
  };

  Desk() { REQUIRE(mkdtemp(folder_.data()) != nullptr); }
  Desk(const Desk&) = delete;
  ~Desk() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path(const std::string& name) const { return folder_ + "/" + name; }

  std::string write(const std::string& name, const std::string& bytes) const {
    std::ofstream{path(name), std::ios::binary} << bytes;
    return path(name);
  }

  Answer tool(const std::string& arguments) const {
    const std::string line =
        "cd '" + folder_ + "' && '" CLASHLAB_BIN_DIR "/clashlab-caesar3' " + arguments + " >out 2>err";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), contents(path("out")), contents(path("err"))};
  }

private:
  std::string folder_ = std::filesystem::temp_directory_path() / "caesar3-XXXXXX";
};

} // namespace caesar3
