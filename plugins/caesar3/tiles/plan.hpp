// A piece of city drawn in letters.
#pragma once

#include <map>
#include <sstream>

#include <clash/value.hpp>

#include "common/city.hpp"

namespace caesar3 {

class Plan {
public:
  explicit Plan(const clash::Value& plan) : rows_{plan["rows"]} {
    if (!plan) return;
    plan.allow({"at", "key", "rows"});
    if (const clash::Value at = plan["at"]) corner_ = read_tile(at);
    for (const clash::Value& entry : plan["key"].items()) read_key(entry);

    std::istringstream text{std::string{rows_.text()}};
    for (std::string row; std::getline(text, row);) letters_.push_back(row.erase(row.find_last_not_of(" \t\r") + 1));
    for (int y = 0; y < std::ssize(letters_); ++y)
      for (int x = 0; x < std::ssize(letters_[y]); ++x) read_letter({x, y});
  }

  /// Builds every piece that has room.
  void build_what_fits(City& city) const {
    for (const Piece& piece : pieces_)
      if (fits(city, piece)) build(city, piece);
  }

  /// Builds every piece, or says which one has no room.
  void build_all(City& city) const {
    for (const Piece& piece : pieces_) {
      if (!fits(city, piece))
        fail(piece.at, clash::sentence("it would stand at ", place(piece).x, ",", place(piece).y,
                                       ", where the ground is not clear or the map ends"));
      build(city, piece);
    }
  }

private:
  struct Piece {
    Tile at;
    int terrain = 0;
    Type type = Type::none;
    int size = 1;
  };

  static constexpr std::string_view fixed_letters = ". +*h";

  static Tile read_tile(const clash::Value& at) {
    if (!at.is_list() || at.items().size() != 2) at.fail("'at' must be a tile, as [12, 30]");
    return {at.items()[0].whole({0, 100'000}), at.items()[1].whole({0, 100'000})};
  }

  void read_key(const clash::Value& entry) {
    if (entry.key().size() != 1 || fixed_letters.find(entry.key()) != std::string_view::npos)
      entry.fail(clash::sentence("'", entry.key(), "' cannot be in the key: use one letter, other than . + * and h"));
    const Type type = key_[entry.key().front()] = entry.as<Type>();
    if (!employer(type) || type == Type::warehouse || type == Type::hippodrome)
      entry.fail(clash::sentence("a plan cannot hold a ", type, ": only buildings in one piece that send walkers"));
  }

  [[noreturn]] void fail(Tile at, std::string_view why) const {
    rows_.fail(clash::sentence("row ", at.y + 1, ", column ", at.x + 1, " of the plan: ", why));
  }

  void read_letter(Tile at) {
    switch (const char letter = letters_[at.y][at.x]) {
    case '.':
    case ' ': return;
    case '+': return pieces_.push_back({at, terrain::road});
    case '*': return pieces_.push_back({at, terrain::garden});
    case 'h': return pieces_.push_back({at, 0, Type::small_tent});
    default: return read_building(at, letter);
    }
  }

  void read_building(Tile at, char letter) {
    if (letter < '!' || letter > '~') fail(at, "this is a tab or some other character that a plan cannot hold");
    if (!key_.contains(letter)) fail(at, clash::sentence("'", letter, "' is not in the key, and is none of . + * h"));
    const Type type = key_.at(letter);
    const int size = employer(type)->size;
    for (int y = at.y; y < at.y + size; ++y) {
      const bool whole = y < std::ssize(letters_) && std::ssize(letters_[y]) >= at.x + size &&
                         letters_[y].substr(at.x, size) == std::string(size, letter);
      if (!whole) fail(at, clash::sentence("a ", type, " needs a square of ", size, " by ", size, " '", letter, "'"));
      letters_[y].replace(at.x, size, size, '.');
    }
    pieces_.push_back({at, 0, type, size});
  }

  Tile place(const Piece& piece) const { return {corner_.x + piece.at.x, corner_.y + piece.at.y}; }

  bool fits(const City& city, const Piece& piece) const {
    return city.at(place(piece)).has(piece.terrain) || city.has_room(place(piece), piece.size);
  }

  void build(City& city, const Piece& piece) const {
    city.lay(place(piece), piece.terrain);
    if (piece.type != Type::none) city.build(piece.type, place(piece), piece.size);
  }

  clash::Value rows_;
  Tile corner_;
  std::map<char, Type> key_;
  std::vector<std::string> letters_; ///< those not yet read
  std::vector<Piece> pieces_;
};

} // namespace caesar3
