// clash.standings, and the metrics of the bundled stacks.
#include "clash/standings/statistics.hpp"
#include "program.hpp"

namespace stack_test {
namespace {

/// Four civs of one square each, ranked A to D, with nothing to move them but the test.
Fixture race(const Names& settings = {}) {
  return Fixture{R"(
world: {width: 40, height: 9, wrap: none}
models:
  map: {use: earth.map, land_share: 1}
  start:
    use: file.start
    civs: [A, B, C, D]
    provinces:
      - {name: A, civ: A, rect: [4, 4, 4, 4], pop: 400}
      - {name: B, civ: B, rect: [14, 4, 14, 4], pop: 300}
      - {name: C, civ: C, rect: [24, 4, 24, 4], pop: 200}
      - {name: D, civ: D, rect: [34, 4, 34, 4], pop: 100}
  standings: {use: clash.standings, opening: 2}
)",
                 settings};
}

double after(Fixture& game, const std::string& commands, const std::string& field) {
  game.run(commands);
  game.play();
  return game.number("world." + field);
}

TEST_CASE("the statistics give known answers") {
  using standings::evenness, standings::rank_correlation;
  CHECK(rank_correlation({1, 2, 3}, {10, 11, 500}) == 1);
  CHECK(rank_correlation({1, 2, 3}, {3, 2, 1}) == -1);
  CHECK(rank_correlation({1, 2, 3, 4, 5}, {2, 1, 4, 3, 5}) == Approx(1 - 6.0 * 4 / (5 * 24)));
  CHECK(rank_correlation({1, 2, 3, 4}, {0, 0, 5, 6}) == Approx(std::sqrt(0.9)));
  CHECK(rank_correlation({1, 1}, {1, 2}) == 0);
  CHECK(rank_correlation({}, {}) == 0);
  CHECK(evenness({7, 7, 7}) == 1);
  CHECK(evenness({0, 0, 9}) == 0);
  CHECK(evenness({3, 1}) == Approx(0.5));
  CHECK(evenness({1e308, 1e308}) == 1);
  CHECK(evenness({}) == 1);
}

TEST_CASE("the lead changes only after the opening, and by a clear margin") {
  Fixture game = race();
  CHECK(after(game, "edit square 14,4 pop 500", "lead_changes") == 0);
  CHECK(game.text("world.leader.name") == "B");
  game.play();
  CHECK(after(game, "edit square 4,4 pop 520", "lead_changes") == 0);
  CHECK(after(game, "edit square 4,4 pop 530", "lead_changes") == 1);
  CHECK(after(game, "edit civ A alive false", "lead_changes") == 2);
  CHECK(game.text("world.leader.name") == "B");
  CHECK(after(game, "edit civ D tech_level 1\nset standings.measure tech_level", "lead_changes") == 3);
  CHECK(after(game, "edit civ * alive false", "lead_changes") == 3);
}

TEST_CASE("the early order is held against the present one") {
  Fixture game = race();
  game.play(2);
  CHECK(game.number("world.runaway_leader") == 0);
  CHECK(after(game, "", "runaway_leader") == 1);
  CHECK(after(game, "edit square (where(square, square.pop)) pop (500 - it.pop)", "runaway_leader") == -1);
}

TEST_CASE("survival counts the first civs alone") {
  Fixture game = race();
  game.play();
  CHECK(after(game, "edit civ D alive false\nadd civ name=Latecomer", "survival") == 0.75);
}

TEST_CASE("fairness weighs each start's land, and divides what is shared") {
  Fixture game = race({"standings=none"});
  game.run("edit square * sites.farm 1");
  Fixture crowded = game.resumed();
  CHECK(after(game, "use standings clash.standings", "fairness") == 1);
  CHECK(game.column("civ.start_land") == std::vector<double>(4, 81));
  CHECK(after(crowded, "edit civ B origin 4,4\nuse standings clash.standings", "fairness") == Approx(7.0 / 9));
  CHECK(crowded.column("civ.start_land") == std::vector<double>{40.5, 40.5, 81, 81});
}

TEST_CASE("the standings change no other field") {
  Fixture watched{"clash"};
  Fixture alone{"clash", {"standings=none"}};
  const Names its_own = json_of("models clash.standings")["bindings"]["owns"];
  watched.play(120);
  alone.play(120);
  for (const std::string& field : alone.fields()) {
    INFO(field);
    if (std::ranges::count(its_own, field) == 0) CHECK(watched.hash(field) == alone.hash(field));
  }
}

void check_metrics(const std::string& arguments, const Names& wanted) {
  INFO(arguments);
  const Json metrics = json_of("run " + arguments + " --threads 1")["metrics"];
  CHECK(metrics.size() >= 4);
  for (const std::string& name : wanted) CHECK(metrics.contains(name));
  for (const auto& [name, value] : metrics.items()) {
    INFO(name);
    CHECK(value.is_number()); // NaN and infinity are printed as null
  }
}

TEST_CASE("every stack ships metrics, and each is always a finite number") {
  for (const fs::directory_entry& file : fs::directory_iterator{source / "configs/stacks"})
    for (const char* turns : {" --turns 0", " --turns 60"}) check_metrics(file.path().stem().string() + turns, {});

  const Names asked{"population",     "wealth",       "technology", "wars",    "unrest",
                    "runaway_leader", "lead_changes", "survival",   "fairness"};
  for (const std::string stack : {"clash", "basic", "civ2"})
    for (const char* game : {" --turns 0", " --turns 60 --set start=none", " --turns 60 --set start.civs=1"})
      check_metrics(stack + game, asked);
}

} // namespace
} // namespace stack_test
