#include "clash/social/rules.hpp"
#include "valley.hpp"

using namespace valley;

TEST_CASE("intensity is 1 within reach and never rises with distance") {
  for (const double reach : {0.5, 3.0, 24.0}) {
    for (int distance = 0; distance < 100; ++distance) {
      CHECK((clash_social::intensity(reach, distance) == 1) == (distance <= reach));
      CHECK(clash_social::intensity(reach, distance + 1) <= clash_social::intensity(reach, distance));
    }
  }
}

TEST_CASE("an event is felt with min(1, K/D), and censorship keeps out foreign news") {
  Fixture game = with_social({"home_concern 1", "foreign_concern 1"});
  double reach = 3;
  double uncensored = 1;
  SECTION("as it is") {}
  SECTION("with better transport") {
    fill(game, "civ.tech.transport", 35);
    reach = 6;
  }
  SECTION("under censors") {
    fill(game, "civ.policy.censorship", 75);
    uncensored = 0.25;
  }
  raise(game, "famine", "civ=West square=0,0");
  game.play();
  for (int province = 0; province < provinces; ++province) {
    const double felt = 0.15 * (province == 0 ? 1 : std::min(1.0, reach / (4 * province)));
    CHECK_THAT(at(game, "province.shock", province), WithinAbs(province < 4 ? felt : uncensored * felt, 1e-12));
  }
  game.play();
  CHECK_THAT(at(game, "province.shock", 0), WithinAbs(0.12, 1e-12));
}

TEST_CASE("no event is felt beyond the horizon, and no shock passes the cap") {
  Fixture game = with_social({"horizon 4"});
  for (int times = 0; times < 3; ++times) raise(game, "plague", "square=8,0");
  game.play();
  const Numbers shock = game.column("province.shock");
  CHECK(shock[2] == 0.3);
  CHECK((shock[1] > 0 && shock[3] > 0));
  CHECK((shock[0] == 0 && shock[4] == 0));
}

TEST_CASE("a designer's own events are felt, and a bad list is refused") {
  Fixture game = with_social({"events {comet: {shock: 0.1}}"});
  raise(game, "comet", "square=0,0");
  game.play();
  CHECK(at(game, "province.shock", 0) == 0.1);
  CHECK_THROWS_WITH(with_social({"events {comet: {shok: 0.1}}"}), Says("did you mean 'shock'"));
  CHECK_THROWS_WITH(with_social({"events {comet: {shock: 2}}"}), Says("at most 1"));
  CHECK_THROWS_WITH(with_social({"events [comet]"}), Says("must map each kind"));
}

TEST_CASE("the conquered resent the conqueror") {
  Fixture game = with_social({"attitude_pace 0"});
  game.play(5);
  const Numbers before = game.column("culture_attitude.attitude");
  raise(game, "conquest", "civ=West other_civ=East square=16,0");
  game.play();
  const int eastern = at(game, "culture_attitude.culture", 0) == 1 ? 0 : 1;
  CHECK_THAT(at(game, "culture_attitude.attitude", eastern), WithinAbs(before[eastern] - 0.2 * (1 + 0.75) / 2, 1e-12));
  CHECK(at(game, "culture_attitude.attitude", 1 - eastern) == before[1 - eastern]);
}

TEST_CASE("attitudes between cultures follow similarity, trade and war") {
  Fixture game = with_social({"trait_pace 0"});
  game.set_column("culture.language", {0, 1});
  game.set_column("culture.physique", {0, 1});
  game.set_column("culture.rigidity", {0.1, 0.9});
  double expected = 2 * 6.0 / 9 - 1;
  SECTION("at peace") {}
  SECTION("trading") {
    game.run("add merchant home=A source=F cargo=1");
    expected += 0.3;
  }
  SECTION("at war") {
    declare_war(game);
    expected -= 0.5;
  }
  game.play(200);
  REQUIRE(game.rows("culture_attitude") == 2);
  for (const double attitude : game.column("culture_attitude.attitude"))
    CHECK_THAT(attitude, WithinAbs(expected, 1e-3));
}

TEST_CASE("unrest settles where Epstein's rule says, with its tipping point") {
  const auto settled = [](double grievance, const std::string& policing) {
    Fixture game = with_social({"base_hardship 0", "tax_burden 0", "poverty 0", "base_legitimacy 0", "deference 0",
                                "kinship 0", "piety 0", "respect 0", "solidarity 0", "events {}",
                                "base_policing " + policing, "hunger 1", "plenty 1", "threshold 0.1"});
    fill(game, "province.food_per_head", 1 - grievance);
    game.play(100);
    return at(game, "province.unrest", 0);
  };
  const Numbers grievances{0.05, 0.10, 0.15, 0.20, 0.30};
  const Numbers lax{0, 0.026, 0.106, 0.496, 0.710};
  const Numbers strict{0, 0.025, 0.067, 0.113, 0.219};
  for (std::size_t step = 0; step < grievances.size(); ++step) {
    CHECK_THAT(settled(grievances[step], "0.05"), WithinAbs(lax[step], 1e-3));
    CHECK_THAT(settled(grievances[step], "0.3"), WithinAbs(strict[step], 1e-3));
  }
}

TEST_CASE("migrants keep their culture, and a fourth falls into the remainder") {
  Fixture game = with_social({"assimilation 0"});
  migrate(game, 16, 15, 5);
  migrate(game, 15, 16, 2);
  migrate(game, 16, 14, 1);
  game.play();
  CHECK_THAT(nations(game)[0], WithinAbs(160, 1e-9));
  CHECK_THAT(nations(game)[1], WithinAbs(80, 1e-9));
  CHECK_THAT(at(game, "square.culture_shares", 3 * 15 + 1), WithinAbs(5.0 / 13, 1e-12));

  add(game, "culture", {"Third", "Fourth"});
  people(game, 1, 2);
  people(game, 2, 3);
  migrate(game, 4, 15, 6);
  migrate(game, 8, 15, 1);
  game.play();
  const Numbers shares = game.column("square.culture_shares");
  CHECK_THAT(shares[45] + shares[46] + shares[47], WithinAbs(19.0 / 20, 1e-12));
  CHECK_THAT(total(game.column("demography.people")), WithinAbs(240, 1e-9));
}

TEST_CASE("a minority melts into the majority, twice as fast in a city") {
  Fixture game = with_social({"survey_every 1"});
  for (const int square : {0, 1}) {
    put(game, "square.cultures", 3 * square + 1, 1);
    put(game, "square.culture_shares", 3 * square, 0.7);
    put(game, "square.culture_shares", 3 * square + 1, 0.3);
  }
  put(game, "square.city", 1, 1);
  game.play();
  const double lost = 0.04 * 0.3 * 0.7 * 0.5;
  CHECK_THAT(at(game, "square.culture_shares", 1), WithinAbs(0.3 - lost, 1e-12));
  CHECK_THAT(at(game, "square.culture_shares", 4), WithinAbs(0.3 - 2 * lost, 1e-12));
  CHECK_THAT(total(nations(game)), WithinAbs(240, 1e-9));
}

TEST_CASE("classes tend to their due sizes and share out the income") {
  Fixture game = with_social();
  fill(game, "province.farm_share", 0.5);
  fill(game, "province.infrastructure.religion", 1);
  game.play(300);
  const Numbers due{0.02, 0.15, 0.78, 0.04, 0.01};
  const Numbers property{0.8 * 0.25 + 0.075, 0.075, 0, 0.2 * 0.25, 0};
  for (int rank = 0; rank < ranks; ++rank) {
    CHECK_THAT(at(game, "class.share", rank), WithinAbs(due[rank], 1e-6));
    CHECK_THAT(at(game, "class.life_level", rank), WithinAbs(property[rank] + 0.6 * due[rank], 1e-6));
  }
  CHECK(at(game, "class.attitudes.upper", lower) < at(game, "class.attitudes.middle", lower) - 0.5);
}

TEST_CASE("a frontier builds cohesion and the interior loses it") {
  Fixture game = with_social();
  game.play(100);
  CHECK(at(game, "province.cohesion", 3) > 0.95);
  CHECK_THAT(at(game, "province.cohesion", 1), WithinAbs(0.18, 0.01));
  CHECK(at(game, "civ.morale", 1) > at(game, "civ.morale", 0));

  // Strangers under one's own rule are no frontier.
  fill(game, "province.civ", 0);
  game.play(100);
  CHECK(at(game, "province.cohesion", 3) < 0.4);
}

TEST_CASE("traits follow experience") {
  Fixture game = with_social({"trait_pace 0.2"});
  fill(game, "province.infrastructure.education", 0.8);
  fill(game, "civ.ruler_power", 0.9);
  declare_war(game);
  game.play(200);
  for (const auto& [trait, target] : {std::pair{"traditionalism", 0.2},
                                      {"education", 0.8},
                                      {"authority", 0.9},
                                      {"nationalism", 0.8},
                                      {"humanism", 0.65},
                                      {"rigidity", 2 * (0.275 + 0.6 * 0.02)},
                                      {"provincialism", 1 - (1 + 0.75 + 0.375 + 0.25) / 4}})
    CHECK_THAT(at(game, std::string{"culture."} + trait, 0), WithinAbs(target, 1e-3));
}

TEST_CASE("agents act in the ways of their classes, unless their triggers forbid it") {
  Fixture game = with_social({"revolt_chance 0", "base_legitimacy 0"});
  fill(game, "square.developed", 1);
  game.play();
  REQUIRE(game.rows("agent") == 2 * ranks);
  bool allowed = true;
  SECTION("as they are") {}
  SECTION("with every trigger at never") {
    fill(game, "agent.triggers", 1);
    fill(game, "square.developed", 1);
    allowed = false;
  }
  fill(game, "province.food_per_head", 0.5);
  game.play(10);
  for (const char* field : {"province.tax_evasion", "province.desertion", "province.sermons", "class.influence"})
    CHECK((total(game.column(field)) > 0) == allowed);
  CHECK((at(game, "square.developed.farm", 0) < 1) == allowed);
  CHECK(at(game, "province.crime", 0) == at(game, "province.unrest", 0) / 2);
}
