#include <random>

#include "clash/military/battle.hpp"
#include "support/catch.hpp"

namespace {
using namespace clash_military;

struct EvenChance {
  static double uniform() { return 0.5; }
};

Contingent infantry(double heads, double fire = 1, Line line = Line::front) {
  Contingent men{.heads = {heads, 0, 0}, .line = line};
  men.fire[Domain::land][Domain::land] = fire;
  return men;
}

/// With no room to manoeuvre, and no luck.
constexpr BattleRules assault_only{.noise = 0, .span = 0};

Outcome fight(Side& attacker, Side& defender, const BattleRules& rules = assault_only) {
  EvenChance chance;
  return Battle<EvenChance>{rules, attacker, defender, Domain::land, chance}.fight();
}

} // namespace

TEST_CASE("An assault follows Lanchester's square law up to the frontage") {
  const auto [men, rounds, attackers, defenders] = GENERATE(
      table<double, int, double, double>({{10, 7, 6.983, 6.983}, {15, 5, 12.863, 6.482}, {40, 4, 38.28, 6.561}}));
  Side attacker{{infantry(men)}};
  Side defender{{infantry(10)}};
  const Outcome outcome = fight(attacker, defender);
  CHECK(outcome.rounds == rounds);
  CHECK(outcome.attacker_won == (men > 10));
  CHECK_THAT(attacker.heads(), WithinRel(attackers, 1e-4));
  CHECK_THAT(defender.heads(), WithinRel(defenders, 1e-4));
}

TEST_CASE("Below 2:1 the difference of squares shrinks by 0.9975 a round") {
  Side attacker{{infantry(13)}};
  Side defender{{infantry(10)}};
  const int rounds = fight(attacker, defender).rounds;
  CHECK_THAT(std::pow(attacker.heads(), 2) - std::pow(defender.heads(), 2),
             WithinRel(69 * std::pow(0.9975, rounds), 1e-12));
}

TEST_CASE("Ten elements a side give the defender Clash's 23 - 17 + sqrt(15) per cent") {
  Side attacker{{infantry(5)}};
  Side defender{.contingents = {infantry(5)}, .stationary = true};
  CHECK_FALSE(fight(attacker, defender, {}).attacker_won);
  CHECK_THAT(defender.bonus, WithinRel(1 + (23 - 17 + std::sqrt(15)) / 100, 1e-12));
  CHECK(attacker.bonus == 1);
}

TEST_CASE("Better recon wins the manoeuvre, unless both sides fill the square") {
  const double heads = GENERATE(5, 500);
  Side attacker{.contingents = {infantry(heads)}, .recon = 3};
  Side defender{.contingents = {infantry(heads)}, .recon = 1};
  CHECK(fight(attacker, defender, {}).attacker_won == (heads == 5));
}

TEST_CASE("A combat value of 0 does a domain no harm, and aircraft hold no ground") {
  Contingent aircraft{.heads = {0, 0, 2}};
  aircraft.fire[Domain::air] = {2, 2, 2};
  Side attacker{{infantry(10)}};
  Side defender{{infantry(8), aircraft}};
  CHECK_FALSE(fight(attacker, defender).attacker_won);
  CHECK(defender.heads(Domain::air) == 2);
  Side alone{{aircraft}};
  CHECK(fight(attacker, alone).attacker_won);
}

TEST_CASE("Support joins in round 3, and reserves only when the front is outmatched") {
  const auto joined = [](double attackers, Line line, int rounds) {
    Side attacker{{infantry(attackers)}};
    Side defender{{infantry(10), infantry(10, 1, line)}};
    fight(attacker, defender, {.noise = 0, .rounds = rounds, .span = 0});
    return defender.committed == 20;
  };
  CHECK_FALSE(joined(11, Line::support, 2));
  CHECK(joined(11, Line::support, 3));
  CHECK(joined(21, Line::support, 1));
  CHECK_FALSE(joined(11, Line::reserve, 12));
  CHECK(joined(21, Line::reserve, 1));
}

TEST_CASE("Mirrored meeting battles give mirrored results") {
  std::mt19937 random{7};
  const auto draw = [&] { return 0.5 + static_cast<double>(random() % 10000) / 4000; };
  const auto any_side = [&] {
    Contingent men = infantry(10 * draw());
    men.fire[Domain::land][Domain::land] = men.skirmish_fire = draw();
    men.protection = draw();
    men.skirmishers = draw();
    men.mobility = 8 * men.skirmishers;
    return Side{.contingents = {men}, .recon = static_cast<int>(draw())};
  };
  for (int trial = 0; trial < 200; ++trial) {
    Side first = any_side();
    Side second = any_side();
    Side first_again = first;
    Side second_again = second;
    const Outcome one_way = fight(first, second, {.rounds = 200});
    const Outcome other_way = fight(second_again, first_again, {.rounds = 200});
    REQUIRE(one_way.attacker_won != other_way.attacker_won);
    REQUIRE(one_way.rounds == other_way.rounds);
    REQUIRE_THAT(first.heads(), WithinRel(first_again.heads(), 1e-12));
    REQUIRE_THAT(second.heads(), WithinRel(second_again.heads(), 1e-12));
  }
}
