#include <random>

#include "civ2/common/combat.hpp"
#include "civ2/common/tree.hpp"
#include "civ2/tool/solve.hpp"
#include "files.hpp"

namespace civ2::test {
namespace {

/// `typed` is moves, attack, defense, tens of hit points and firepower.
UnitType made(Ratings typed, Domain domain = Domain::land, std::initializer_list<Flag> flags = {}) {
  UnitType type;
  type.domain = domain;
  type.stored = stored_ratings(typed, 3, true);
  type.fuel = 1;
  for (const Flag flag : flags) type.flags |= 1U << static_cast<int>(flag);
  return type;
}

Duel meeting(const UnitType& attacker, const UnitType& defender, const Situation& at = {}) {
  static const Rules rules = read_rules(own_rules());
  return duel_of(rules, {&attacker, attacker.stored.hit_points}, {&defender, defender.stored.hit_points}, at);
}

TEST_CASE("the examples of Marrick's essay") {
  for (const auto& [typed, multiplier, stored] : {std::array{42, 3, 126},
                                                  {43, 3, -127},
                                                  {18, 7, 126},
                                                  {19, 7, -123},
                                                  {87, 3, 5},
                                                  {172, 3, 4},
                                                  {111, 7, 9},
                                                  {32, 4, -128},
                                                  {64, 4, 0},
                                                  {85, 3, -1},
                                                  {12, 10, 120},
                                                  {13, 10, -126},
                                                  {26, 10, 4},
                                                  {27, 10, 14}})
    CHECK(stored_ratings({typed}, multiplier, true).movement == stored);
  CHECK(typed_for_moves({4, 3}, 3) == 172);
  CHECK(typed_for_moves({5, 3}, 3) == 87);
  CHECK(typed_for_moves({9, 7}, 7) == 111);
  CHECK(typed_for(22, 10) == 79);
  CHECK(!typed_for(15, 10));
  const ShieldRows rows = shield_rows_for(std::array{5, 10}).front();
  CHECK(rows.shields_per_row == 5);
  CHECK(rows.rows == std::vector{1, 2});
}

TEST_CASE("solving agrees with brute force for every multiplier and target") {
  for (int multiplier = 1; multiplier <= 10; ++multiplier) {
    std::map<int, int> least_typed;
    for (int typed = 1000; typed >= 0; --typed) least_typed[(typed * multiplier + 128) % 256 - 128] = typed;
    for (int wanted = 0; wanted <= 300; ++wanted) {
      CAPTURE(multiplier, wanted);
      const auto above = least_typed.lower_bound(wanted);
      if (least_typed.contains(wanted)) {
        REQUIRE(typed_for(wanted, multiplier) == above->second);
        continue;
      }
      std::vector<Setting> nearest;
      if (const auto below = std::prev(above); below->first > 0) nearest.push_back({below->second, below->first});
      if (above != least_typed.end()) nearest.push_back({above->second, above->first});
      REQUIRE(!typed_for(wanted, multiplier));
      REQUIRE(nearest_settings(wanted, multiplier) == nearest);
    }
  }
}

TEST_CASE("a size of shield row is exact just when brute force can make both costs") {
  for (int cheap = 1; cheap <= 30; ++cheap)
    for (const int dear : {24, 35, 60, 800, 804, 1005}) {
      bool possible = false;
      for (int shields = 4; shields <= 20; ++shields)
        possible |= cheap % shields == 0 && dear % shields == 0 && dear / shields <= 200;
      const ShieldRows best = shield_rows_for(std::array{cheap, dear}).front();
      REQUIRE((best.error == 0) == possible);
      REQUIRE((best.rows[0] * best.shields_per_row == cheap && best.rows[1] * best.shields_per_row == dear) ==
              possible);
    }
}

TEST_CASE("moves may be written as people write them") {
  for (const char* text : {"6/5", "1 1/5", "1.2", " 12/10 "})
    CHECK(typed_for_moves(fraction_in(text).value(), 5) == 206);
  for (const char* text : {"", "1/0", "-1", "1,5", "4/3/2", "one", "1.2.3", "/3"}) CHECK(!fraction_in(text));
  const Fraction longest = fraction_in("99999999.99999999").value();
  CHECK(!longest.is_whole_times(1000));
  CHECK(longest.times(1000) == 1'000'000);
}

TEST_CASE("damage rounds movement up to whole moves") {
  CHECK(allowance(made({87, 1, 1, 2, 1}), 20, 3) == 5);
  CHECK(allowance(made({87, 1, 1, 2, 1}), 19, 3) == 6);
  CHECK(allowance(made({3, 1, 1, 2, 1}), 10, 3) == 6);
  CHECK(allowance(made({43, 1, 1, 1, 1}), 10, 3) == 0);
  CHECK(allowance(made({43, 1, 1, 1, 1}), 9, 3) == 3);
  CHECK(allowance(made({43, 1, 1, 1, 1}, Domain::sea), 9, 3) == 6);
  CHECK(allowance(made({0, 1, 1, 1, 1}), 9, 3) == 0);
  CHECK(allowance(made({8, 1, 1, 1, 1}, Domain::air), 1, 3) == 24);
}

TEST_CASE("the chance of a hit is a full count of the two dice") {
  for (int attack = 1; attack <= 24; ++attack)
    for (int defense = 1; defense <= 24; ++defense) {
      int hits = 0;
      for (int roll = 0; roll < attack; ++roll) hits += std::min(roll, defense);
      REQUIRE_THAT(hit_chance({{attack}, {defense}}), WithinAbs(1.0 * hits / attack / defense, 1e-12));
    }
}

TEST_CASE("fought battles come out as the odds say") {
  struct {
    std::mt19937 bits{2};
    bool chance(double probability) { return static_cast<double>(bits()) < probability * 0x1p32; }
  } dice;
  const Duel duel{{32, 10, 2}, {24, 23, 1}};
  int wins = 0;
  for (int battle = 0; battle < 20000; ++battle) {
    Duel fought = duel;
    wins += fight(fought, dice) ? 1 : 0;
  }
  CHECK_THAT(wins / 20000.0, WithinAbs(win_chance(duel), 0.012));
  CHECK_THAT(win_chance({{32, 10, 1}, {24, 10, 1}}), WithinAbs(0.835975, 1e-6));
  CHECK_THAT(win_chance({{801, 1200, 1}, {800, 1200, 1}}), WithinAbs(0.5, 1e-9)); // 0.5^1200 is no double
}

TEST_CASE("one factor of position applies, and the special cases multiply it") {
  const UnitType foot = made({1, 2, 2, 1, 1});
  const UnitType ship = made({3, 2, 2, 1, 3}, Domain::sea);
  const UnitType bomber = made({8, 2, 2, 1, 2}, Domain::air);
  const UnitType fighter = made({8, 2, 2, 1, 2}, Domain::air, {Flag::fighter});
  const UnitType missile = made({8, 2, 2, 1, 2}, Domain::air, {Flag::missile});
  const UnitType pikes = made({1, 2, 2, 1, 1}, Domain::land, {Flag::pikeman});
  const UnitType aegis = made({3, 2, 2, 1, 1}, Domain::sea, {Flag::aegis});
  const Situation stronghold{
      .fortified = true, .city = true, .walls = true, .coastal_fortress = true, .sam = true, .sdi = true};
  const auto factor = [](const Duel& duel) { return static_cast<double>(duel.defender.strength) / 16; };
  CHECK(factor(meeting(foot, foot, {.city = true})) == 1);
  CHECK(factor(meeting(foot, foot, {.terrain = 4, .river = true})) == 2.5);
  CHECK(factor(meeting(foot, foot, {.fortified = true, .fortress = true})) == 2);
  CHECK(factor(meeting(bomber, foot, {.fortress = true})) == 1);
  CHECK(factor(meeting(foot, foot, stronghold)) == 3);
  CHECK(factor(meeting(made({1, 2, 2, 1, 1}, Domain::land, {Flag::ignores_walls}), foot, stronghold)) == 1.5);
  CHECK(factor(meeting(ship, foot, stronghold)) == 3);
  CHECK(factor(meeting(bomber, foot, stronghold)) == 3);
  CHECK(factor(meeting(missile, foot, stronghold)) == 6);
  CHECK(factor(meeting(bomber, fighter, stronghold)) == 4);
  CHECK(factor(meeting(fighter, fighter, stronghold)) == 2);
  CHECK(factor(meeting(made({2, 2, 2, 1, 1}), pikes)) == 1.5);
  CHECK(factor(meeting(made({2, 2, 2, 2, 1}), pikes)) == 1);
  CHECK(factor(meeting(bomber, aegis)) == 3);
  CHECK(factor(meeting(missile, aegis)) == 5);
  CHECK(meeting(foot, foot, {.paradrop = true, .points_left = 2}).attacker.strength == 16);
  CHECK(meeting(ship, foot).attacker.firepower == 1);
  CHECK(meeting(bomber, ship, {.city = true}).attacker.firepower == 4);
  CHECK(meeting(bomber, ship, {.city = true}).defender.firepower == 1);

  UnitType helicopter = bomber;
  helicopter.fuel = 0;
  UnitType interceptor = fighter;
  interceptor.role = Role::air_superiority;
  CHECK(factor(meeting(interceptor, helicopter)) == 0.5);
  UnitType partisans = foot;
  partisans.row = 9;
  CHECK(meeting(partisans, made({1, 0, 1, 1, 1})).attacker.strength == 128);
}

TEST_CASE("some battles need no round") {
  const UnitType foot = made({1, 2, 2, 1, 1});
  const UnitType hollow = made({1, 9, 9, 13, 1});
  const UnitType harmless = made({1, 9, 9, 1, 0});
  const UnitType nuclear = made({16, 99, 0, 1, 1}, Domain::air, {Flag::missile});
  CHECK(win_chance(meeting(foot, hollow)) == 1);
  CHECK(win_chance(meeting(hollow, hollow)) == 0);
  CHECK(win_chance(meeting(harmless, harmless)) == 0);
  CHECK(win_chance(meeting(foot, harmless)) == 1);
  CHECK(win_chance(meeting(nuclear, foot)) == 1);
  CHECK(win_chance(meeting(nuclear, foot, {.city = true, .sdi = true})) == 0);
}

TEST_CASE("advances cost what the game's routine asks") {
  for (const auto& [number, cost] :
       {std::pair{1, 10}, {2, 22}, {3, 33}, {4, 48}, {5, 60}, {6, 72}, {10, 140}, {19, 323}, {20, 520}})
    CHECK(advance_cost({.number = number, .key_number = number}) == cost);
  CHECK(advance_cost({.number = 10, .key_number = 15}) == 120);
  CHECK(advance_cost({.number = 10, .key_number = 4}) == 160);
  CHECK(advance_cost({.number = 10, .key_number = 10, .difficulty = 2}) == 90);
  CHECK(advance_cost({.number = 10, .key_number = 10, .human = false}) == 90);
  CHECK(advance_cost({.number = 10, .key_number = 10, .map_squares = 6000}) == 170);
  CHECK(advance_cost({.number = 10, .key_number = 10, .map_squares = 2999}) == 110);
  CHECK(advance_cost({.number = 10, .key_number = 10, .paradigm = 5}) == 60);
  CHECK(advance_cost({.number = 30, .key_number = 30, .turn = 208}) == 690);
  CHECK(advance_cost({.number = 30, .key_number = 40, .turn = 160}) == 690);
  CHECK(advance_cost({.number = 1000001, .paradigm = 1000}) == 32000);
}

} // namespace
} // namespace civ2::test
