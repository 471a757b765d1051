// A small world of Empire with no ruler and no weather, for a test to arrange and give orders in.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include <clash/fixture.hpp>
#include <clash/words.hpp>

#include "support/catch.hpp"

namespace empire_test {
using clash::sentence;
using Settings = std::vector<std::string>;

/// Red holds the west of an island and Blue the east. Each has a harbor, and there is sea all round.
inline const std::string island = R"(
extends: empire
models:
  weather: none
  player: none
  creation:
    halfHours: 1
    countries: [Red, Blue]
    map: |
      ................
      .c-------c......
      .--------^......
      .h------h-......
      ................
      ................
      ................
      ................
      ................
      ................
    owners: |
      ................
      .111122222......
      .11112222.......
      .11..2222.......
      ................
      ................
      ................
      ................
      ................
      ................
)";

/// "a=1 b=2" as edits of one row.
inline std::string edits(const std::string& row, const std::string& values) {
  std::istringstream words{values};
  std::string commands;
  for (std::string word; words >> word;)
    commands += sentence("edit ", row, " ", word.replace(word.find('='), 1, " "), "\n");
  return commands;
}

/// Its turn is half an hour, in which neither a sector nor a ship gathers enough time for an update.
class Board : public clash::Fixture {
public:
  explicit Board(const Settings& settings = {}) : Fixture{island, settings} {}

  void set_sector(const std::string& at, const std::string& values) { run(edits("sector " + at, values)); }
  void set_country(const std::string& name, const std::string& values) { run(edits("country " + name, values)); }

  /// Ships are numbered from 1 in the order in which they are added.
  void add_ship(const std::string& owner, const std::string& type, const std::string& at,
                const std::string& values = "") {
    const bool worn = values.find("efficiency=") != std::string::npos;
    run(sentence("add ship civ=", owner, " type=", type, " square=", at, worn ? " " : " efficiency=100 ", values));
  }

  /// "Red move square=1,1 ...", for the next turn.
  void give(const std::string& order) {
    const auto space = order.find(' ');
    run(sentence("add order civ=", order.substr(0, space), " kind=", order.substr(space + 1)));
  }

  /// Plays a turn with this order, which must not be refused.
  void carry_out(const std::string& order) { REQUIRE(refusal(order) == ""); }

  /// Plays a turn with this order, and returns why it was refused.
  std::string refusal(const std::string& order) {
    const std::size_t before = events("refused").size();
    give(order);
    play();
    const auto after = events("refused");
    return after.size() == before ? "" : after.back().text;
  }

  /// Plays one turn of this length.
  void pass(int half_hours) {
    set_column("world.halfHours", {static_cast<double>(half_hours)});
    play();
    set_column("world.halfHours", {1});
  }

  double sector(const std::string& at, const std::string& field) const {
    return number(sentence("square(", at, ").", field));
  }
  std::string sector_is(const std::string& at, const std::string& field = "designation") const {
    return text(sentence("square(", at, ").", field));
  }
  std::string holder(const std::string& at) const {
    return text(sentence("square(", at, ").owner and square(", at, ").owner.name or 'nobody'"));
  }
  double country(const std::string& name, const std::string& field) const {
    return number(sentence("civ('", name, "').", field));
  }
  double ship(int id, const std::string& field) const { return number(sentence("ship(", id, ").", field)); }
  int count(const std::string& kind) const { return static_cast<int>(events(kind).size()); }
  double last_size(const std::string& kind) const {
    REQUIRE(count(kind) > 0);
    return events(kind).back().size;
  }

  /// Leaves one sector the only one with people, so that the treasury shows its accounts alone.
  void isolate(const std::string& at, const std::string& values) {
    set_column("square.civilians", std::vector<double>(rows("square"), 0));
    set_sector(at, values);
  }
};

} // namespace empire_test
