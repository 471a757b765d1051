#include "stage.hpp"

TEST_CASE("budget: the army's share follows militarism and war, and research the ruler's learning") {
  Fixture game = court();
  game.run(sentence("edit character ", ruler_id(game), " learning 0.5\nedit civ Rome policy.militarism 25"));
  game.play();
  CHECK_THAT(game.column("civ.budget.army")[0], WithinAbs(0.35, 1e-12));
  CHECK_THAT(game.column("civ.budget.research")[0], WithinAbs(0.15, 1e-12));
  game.run("add order kind=war civ=Rome other_civ=Carthage");
  game.play();
  CHECK_THAT(game.column("civ.budget.army")[0], WithinAbs(0.5, 1e-12));
  CHECK_THAT(total(game.column("civ.budget")), WithinAbs(3, 1e-12));
}

TEST_CASE("taxes: restless, hungry and drained provinces pay half") {
  Fixture game = court();
  game.run("edit civ Rome policy.tax 50\nedit province R2 unrest 0.2\nedit province R3 food_per_head 0.9\n"
           "add unit civ=Carthage home=C1 soldiers=5");
  game.play();
  CHECK(game.column("province.tax_rate") == std::vector<double>{0.2, 0.1, 0.1, 0.05, 0.1, 0.1, 0.1, 0.1, 0.1});
}

TEST_CASE("bounties: a thin province gets 2% of revenue, never more than the treasury or its need") {
  Fixture game = court();
  auto pop = game.column("square.pop");
  pop[4] = pop[5] = pop[22] = pop[23] = 1;
  game.set_column("square.pop", pop);
  game.run("edit province R1 tax_income 10\nedit civ Rome treasury 0.3\nedit province R3 price.food 2");
  game.play();
  CHECK(game.number("province('R3').bounty_grant") == 0.2);
  CHECK(game.number("province('R3').bounty_per_head") == 0.4);
  CHECK(game.number("province('R2').bounty_fund") == 0);
  game.play(3);
  CHECK(game.number("civ('Rome').treasury") == 0);
  game.run("edit civ Rome treasury 99.7");
  game.play(100);
  CHECK_THAT(game.number("province('R3').bounty_fund"), WithinAbs(0.4 * (0.5 * 7 * 4 - 4), 1e-9));
  game.run("edit square 4,0 pop 40");
  game.play(60);
  CHECK_THAT(game.number("civ('Rome').treasury"), WithinAbs(100, 1e-9));
}

TEST_CASE("bounties: a grant that is still needed outlasts the revenue, shrinking by a quarter a turn") {
  Fixture game = court();
  auto pop = game.column("square.pop");
  pop[4] = pop[5] = pop[22] = pop[23] = 1;
  game.set_column("square.pop", pop);
  game.run("edit civ Rome treasury 10\nedit province R3 price.food 2\nedit province R3 bounty_grant 1");
  game.play(2);
  CHECK(game.number("province('R3').bounty_grant") == 0.75 * 0.75);
  CHECK(game.number("province('R3').bounty_fund") == 0.75 + 0.75 * 0.75);
}

TEST_CASE("ruler: money is conserved and no treasury is overdrawn") {
  for (int seed = 1; seed <= 6; ++seed) {
    Fixture game{"basic", {sentence("seed=", seed), "world.width=40", "world.height=25", "ruler.tribute=1"}};
    const std::string money = "sum(civ.treasury) + sum(province.cash) + sum(province.bounty_fund)";
    const double at_first = game.number(money);
    for (int round = 0; round < 50; ++round) {
      game.play(5);
      REQUIRE_THAT(game.number(money), WithinRel(at_first, 1e-9));
      REQUIRE(game.number("min(civ.treasury)") > -1e-9);
    }
  }
}

TEST_CASE("temperament: it can be set for one civ") {
  const auto played = [](const std::string& command) {
    Fixture game = court();
    game.run(command);
    game.run("edit province R1 tax_income 10\nedit province C1 tax_income 10");
    game.play();
    return game;
  };
  const Fixture usual = played("");
  for (const auto& [taste, field] : {std::pair{"aggression", "civ.wishes.militarism"},
                                     {"greed", "civ.wishes.tax"},
                                     {"curiosity", "civ.budget.research"},
                                     {"thrift", "civ.savings_goal"}}) {
    INFO(taste);
    const Fixture keen = played(sentence("set ruler.", taste, "@Carthage 0.9"));
    CHECK(keen.column(field)[0] == usual.column(field)[0]);
    CHECK(keen.column(field)[1] > usual.column(field)[1]);
  }
}

TEST_CASE("ruler: each field that it reads moves what it decides") {
  const std::string army = "add task_force civ=Rome square=5,0 recon=1\nadd task_force civ=Carthage square=8,0\n"
                           "add unit civ=Rome home=R1 task_force=1 soldiers=3\nadd reserve province=R1\n"
                           "add unit civ=Carthage home=C1 task_force=2 soldiers=3\n"
                           "edit civ Rome military_power 3\nedit civ Carthage military_power 3";
  const std::string front = "edit square 5,0 front_line true\nedit square 5,0 foreign_neighbours 2";
  const std::string trade = "edit province R1 income 100\nadd merchant home=R1 source=C1 cargo=1";
  const std::string tag = "add tag civ=Rome field=mining";
  const std::string work = "add project name=A\nedit project A tags.mining true\nadd project name=B\n"
                           "edit project B tags.theory true\nadd progress civ=Rome project=A points=5\n"
                           "add progress civ=Rome project=B points=5";
  const std::string kin = "edit square 6,0 cultures.1 Rome\nedit square 6,0 culture_shares.1 0.3";
  const std::string score = "relation.war_score";
  check_levers([] { return court(); }, 2,
               {{army, "edit task_force 1 recon 3", score},
                {army, "edit task_force 2 square 6,0", score},
                {army, "edit unit 1 combat.sea 3", score},
                {army, "edit unit 1 reserve 1", score},
                {army, "edit civ Carthage military_power 9", score},
                {"", "edit square 6,0 military_power 5", score},
                {front, "edit square 5,0 front_line false", "civ.budget"},
                {front, "edit square 5,0 foreign_neighbours 1", "civ.budget"},
                {kin, "edit square 6,0 cultures.1 Egypt", score},
                {kin, "edit square 6,0 culture_shares.1 0.1", score},
                {trade, "edit merchant 1 cargo 2", score},
                {"", "add culture_attitude culture=Rome other=Carthage attitude=-1", score},
                {"", "add religion_attitude religion=Rome other=Carthage attitude=-1", score},
                {"", "edit province C2 unrest 0.1", score},
                {"edit square 1,1 province none\nedit square 1,1 pop 0", "edit square 1,1 sites.farm 20", score},
                {"", "edit province R1 infrastructure.health 0.5", "civ.budget"},
                {"", "edit province R1 output.food 5", "civ.sector_priority"},
                {"", "edit province R1 tax_income 5", "civ.savings_goal"},
                {tag, "edit tag 1 modifier 0.7", "civ.research_priority"},
                {tag, "edit tag 1 finished 2", "civ.research_priority"},
                {work, "edit progress 1 points 9", "civ.research_priority"},
                {"", "edit province R1 legitimacy 0.1", "character.loyalty"},
                {"", "add agent civ=Rome culture=Rome rank=upper religion=Rome unrest=0.5", "character.loyalty"}});
}
