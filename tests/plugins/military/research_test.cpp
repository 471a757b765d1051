#include "stage.hpp"

namespace {

/// Rome and Gaul are neighbours, and each earns 0.1 x 600 x 0.5 = 30 points a turn.
Fixture school(const Settings& settings = {}, const std::string& rome = "Rome",
               const std::string& model = "clash.research") {
  return staged("gg\n",
                "civs: [" + rome +
                    ", Gaul], provinces: [{name: Latium, civ: Rome, rect: [0, 0, 0, 0], pop: 600},"
                    "{name: Celtica, civ: Gaul, rect: [1, 0, 1, 0], pop: 600}]",
                "research: " + model, settings);
}

Settings with_tree(const std::string& projects) {
  const std::string lists = "situations: {dry: {when: coast, at_most: 0, forbids: true},"
                            " copied: {when: known_abroad, cost: 0.5}, a: {when: war, cost: 2}}\n"
                            "effects: {farm: {raises: farming, by: 7}, boats: {unlocks: galleys}, b: {unlocks: b}}\n";
  return {"research.tree=" + scratch_file("tree.yaml", lists + "projects:\n" + projects)};
}

} // namespace

TEST_CASE("A project costs its base times its tags' mean modifier, its tag number's factor and the parameter") {
  Settings settings = with_tree("  Plough: {cost: 1000, tags: [farming, military], tag_number: 2}");
  settings.insert(settings.end(), {"research.cost=3", "research.demand_drift=1"});
  Fixture game = school(settings);
  game.play(2);
  const double modifier = ((1.2 - 0.25 * 0.5) + 1.2) / 2;
  CHECK_THAT(game.column("progress.price")[0], WithinRel(3 * 1000 * modifier * 1.15 * 1.15, 1e-12));
  CHECK(game.column("progress.points")[0] == Approx(60));
}

TEST_CASE("More need never raises a cost") {
  double last = 1e9;
  for (const char* food : {"1", "0.95", "0.9", "0.5", "0"}) {
    Fixture game = school(with_tree("  Plough: {cost: 1e5, tags: farming}"));
    game.run(std::string{"edit province Latium food_per_head "} + food);
    game.play(30);
    CHECK(game.column("progress.price")[0] <= last);
    last = game.column("progress.price")[0];
  }
  CHECK_THAT(last, WithinRel(0.7e5, 0.01));
}

TEST_CASE("Effects raise levels and unlock, and a forbidden project holds up all that requires it") {
  Fixture game = school(with_tree("  Hoe: {cost: 50, tags: farming, effects: [farm, boats]}\n"
                                  "  Sail: {cost: 1, tags: transport, situations: dry}\n"
                                  "  Net: {cost: 1, tags: farming, requires: [Hoe, Sail], effects: farm}"));
  game.play(10);
  CHECK(game.column("civ.tech.farming")[0] == 7);
  CHECK(has(game, "unlock.what", "galleys"));
  CHECK(game.events("discovery").size() == 2);
  CHECK(total(game, "progress.points") + total(game, "civ.spare_points") == Approx(600));
}

TEST_CASE("What a neighbour knows is cheaper") {
  Fixture game = school(with_tree("  Hoe: {cost: 1e4, tags: farming, situations: copied, effects: farm}"),
                        "{name: Rome, tech: {farming: 7}}");
  game.play(40);
  CHECK_THAT(game.column("progress.price")[1], WithinRel(1e4 * 1.075 * 0.5, 1e-3));
}

TEST_CASE("A civ is credited with the projects that its levels pay for, and a breakaway inherits them") {
  Fixture game = school({}, "{name: Rome, tech: {farming: 12}}");
  CHECK(total(game, "progress.done") == 2);
  game.run("add civ name=Tuscany parent=Rome");
  game.play();
  CHECK(game.column("civ.tech.farming") == std::vector<double>{12, 0, 12});
  CHECK(total(game, "progress.done") == 4);
}

TEST_CASE("A tree set in mid-game replaces the old one, and projects of the same name keep their progress") {
  Fixture game = school();
  game.play(80); // both know Counting by now
  game.run("set research.tree " + with_tree("  Counting: {cost: 1, tags: theory}\n  Hoe: {cost: 1, tags: farming, "
                                            "requires: Counting}")[0]
                                      .substr(14));
  const std::size_t before = game.events("discovery").size();
  game.play(5);
  CHECK(game.rows("project") == 2);
  CHECK(game.events("discovery").size() == before + 2);
}

TEST_CASE("Points move half the way to what is paid for") {
  Fixture game = school();
  game.play();
  const double usual = game.column("civ.research_points").at(0);
  REQUIRE(usual > 0);
  game.run("edit civ Rome research_points 1000");
  game.play();
  CHECK_THAT(game.column("civ.research_points").at(0), WithinRel((1000 + usual) / 2, 1e-12));
}

TEST_CASE("Each research field of the Clash thread changes the game") {
  Fixture game = school({"research.cost=0.07"}, "{name: Rome, tech: {farming: 12}}");
  game.play(10);
  const auto more = [](double value) { return 3 * value + 1; };
  for (const char* field : {"tag.modifier", "tag.finished", "project.cost", "project.tag_number", "progress.points"}) {
    INFO(field);
    CHECK(matters(game, field, more, "progress.price", 20));
  }
  CHECK(matters(game, "civ.spare_points", more, "progress.points", 1));
  CHECK(matters(game, "project.tags", to(1), "progress.price", 2));
  CHECK(matters(game, "project.prerequisites", to(100), "civ.tech", 20));
  CHECK(matters(game, "project.situations", to(0), "progress.price", 40));
  CHECK(matters(game, "project.effects", to(0), "civ.tech", 20));
}

TEST_CASE("A tree that breaks the rules is refused with its line") {
  const auto [second, complaint] = GENERATE(table<std::string, std::string>({
      {"{cost: 1, tags: farming, requires: Hoe}", "cycle: Hoe requires Plough requires Hoe"},
      {"{cost: 1, tags: farming, requires: Plough}", "cycle: Plough requires Plough"},
      {"{cost: 1, tags: farming, requires: Heo}", "unknown project 'Heo'; did you mean 'Hoe'"},
      {"{cost: 1, tags: farming, requires: [A, B, C]}", "at most 2"},
      {"{cost: 1, tags: farming, situations: [dry, copied, a]}", "at most 2"},
      {"{cost: 1, tags: farming, effects: [farm, boats, b]}", "at most 2"},
      {"{cost: 1, tags: farming, effects: [farm, farm]}", "twice"},
      {"{cost: 1, tags: farming, effects: fram}", "did you mean 'farm'"},
      {"{cost: 1, tags: farmnig}", "did you mean 'farming'"},
      {"{cost: -1, tags: farming}", "at least 0"},
      {"{cost: 1}", "at least one of 'tags'"},
      {"{cots: 1, tags: farming}", "did you mean 'cost'"},
  }));
  CHECK_THROWS_WITH(school(with_tree("  Hoe: {cost: 1, tags: farming, requires: Plough}\n  Plough: " + second)),
                    Says("tree.yaml:5:") && Says(complaint));
}

TEST_CASE("A tree has at most 50 situations") {
  std::string tree = "situations:\n";
  for (int count = 0; count < 51; ++count) tree += "  s" + std::to_string(count) + ": {when: war, cost: 2}\n";
  CHECK_THROWS_WITH(school({"research.tree=" + scratch_file("tree.yaml", tree)}),
                    Says("tree.yaml:52:") && Says("at most 50"));
}

TEST_CASE("Levels tend to 1 + 0.5 H sqrt(points) / E") {
  Fixture game = school({"research.demand=0", "research.diffusion=0"}, "Rome", "clash.tech_levels");
  game.run("edit province Latium unrest 0.25");
  game.play(1500);
  const double knowledge = std::exp2(game.column("civ.tech.theory")[0] / 10);
  CHECK_THAT(knowledge, WithinRel(1 + 0.5 * std::pow(knowledge, 0.25) * std::sqrt(30.0 / 9) / 1.5, 1e-9));
  // Theory is updated last, and helps the other fields no more than itself.
  CHECK(game.column("civ.tech.farming")[0] == game.column("civ.tech.theory")[0]);
}

TEST_CASE("A civ that cannot keep up its knowledge has one dark age") {
  Fixture game = school({}, "{name: Rome, tech: [60, 60, 60, 60, 60, 60, 60, 60, 60]}", "clash.tech_levels");
  game.play(60);
  REQUIRE(game.events("dark_age").size() == 1);
  CHECK(game.events("dark_age")[0].civ == "Rome");
}
