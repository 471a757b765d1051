// Whatever is ordered, the world stays sound.
#include <random>

#include "board.hpp"
#include "empire/common/terms.hpp"

namespace empire_test {
namespace {

class Whims {
public:
  explicit Whims(unsigned seed) : random_{seed} {}

  int below(int count) { return static_cast<int>(random_() % count); }
  std::string among(const Settings& words) { return words[below(static_cast<int>(words.size()))]; }
  template <class E> std::string any() { return sentence(static_cast<E>(below(clash::count_of<E>))); }
  std::string place() {
    const int x = 2 + below(6);
    return sentence(x, ",", 1 + below(4));
  }

  /// Each part is there four times in five.
  std::string order(const Board& game) {
    std::string words =
        "add order kind=" +
        among({"move",   "attack",   "fire",      "defend",  "checkpoint", "grant",  "war",    "peace",
               "ally",   "build",    "refit",     "load",    "unload",     "tend",   "fleet",  "sail",
               "mine",   "torpedo",  "drop",      "assault", "board",      "fly",    "radar",  "lookout",
               "spy",    "forecast", "designate", "deliver", "contract",   "enlist", "bridge", "lend",
               "accept", "decline",  "repay",     "collect", "offer",      "buy"});
    const auto maybe = [&](const char* field, const std::string& value) {
      words += below(5) > 0 ? sentence(" ", field, "=", value) : "";
    };
    for (const char* field : {"civ", "other_civ"}) maybe(field, among({"Red", "Blue"}));
    for (const char* field : {"square", "to", "landing"}) maybe(field, place());
    for (const char* field : {"size", "bombs", "days", "rate"}) maybe(field, among({"0", "1", "3", "127"}));
    for (const auto& [field, table] : {std::pair{"ship", "ship"}, {"target", "ship"}, {"loan", "loan"}})
      if (const int rows = game.rows(table); rows > 0)
        maybe(field, game.text(sentence("(function() local n = 0 for r in rows(", table, ") do n = n + 1 if n == ",
                                        1 + below(rows), " then return r.id end end end)()")));
    maybe("commodity", any<empire::Commodity>());
    maybe("designation", any<empire::Designation>());
    maybe("type", any<empire::ShipType>());
    return words + "\n";
  }

private:
  std::mt19937 random_;
};

TEST_CASE("random orders are carried out or refused, and the counts stay true") {
  const unsigned seed = GENERATE(1, 2, 3);
  Whims whims{seed};
  Board game{{"creation.halfHours=12", "weather=empire.weather", sentence("seed=", seed)}};
  for (int turn = 0; turn < 25; ++turn) {
    const std::string stocked = whims.place();
    const std::string kind = whims.among({"fortress", "airport", "harbor", "warehouse", "urban", "bridge_head"});
    game.set_sector(
        stocked,
        sentence(
            "designation=", kind, " owner=", whims.among({"Red", "Blue"}),
            " efficiency=100 mobility=255 production=255 civilians=1270 military=90 shells=1270 guns=15 planes=9"));
    const std::string owner = whims.among({"Red", "Blue"});
    const std::string type = whims.any<empire::ShipType>();
    game.add_ship(owner, type, whims.place(), "military=50 shells=50 guns=4 planes=4 mobility=99");
    game.set_column("civ.BTUs", {999, 999});
    std::string orders;
    for (int count = 0; count < 60; ++count) orders += whims.order(game);
    game.run(orders);
    game.play(); // the host checks every range
    REQUIRE(game.column("civ.area") == game.column("civ.sectorCount"));
    REQUIRE(game.number("sum(square.shipCount)") == game.rows("ship"));
  }
  const int refused = game.count("refused");
  CHECK(refused > 0);
  CHECK(25 * 60 - refused > 50); // or the test would try nothing but refusals
}

} // namespace
} // namespace empire_test
