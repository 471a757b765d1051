// What must hold in every turn of a whole game, over many seeds.
#include <random>
#include <set>

#include "stage.hpp"

namespace {

Fixture crowded_world(int seed, const std::string& military) {
  return Fixture{"clash",
                 {"seed=" + std::to_string(seed), "world.width=36", "world.height=24", "military=" + military,
                  "research.cost=0.05"}};
}

double money(const Fixture& game) {
  return total(game, "province.cash") + total(game, "province.bounty_fund") + total(game, "merchant.cash") +
         total(game, "civ.treasury");
}

bool units_are_in_order(const Fixture& game) {
  const std::vector<double> force = game.column("unit.task_force");
  const std::vector<double> reserve = game.column("unit.reserve");
  const std::vector<double> home = game.column("unit.home");
  const std::vector<double> civ = game.column("unit.civ");
  const std::vector<double> lord = game.column("province.civ");
  const std::vector<double> flag = game.column("task_force.civ");
  for (std::size_t unit = 0; unit < civ.size(); ++unit) {
    if ((force[unit] < 0) == (reserve[unit] < 0) || home[unit] < 0) return false;
    if (force[unit] >= 0 && flag[force[unit]] != civ[unit]) return false;
    if (civ[unit] >= 0 && lord[home[unit]] != civ[unit]) return false;
  }
  return true;
}

bool seats_are_at_home(const Fixture& game) {
  const std::vector<double> province = game.column("square.province");
  for (int row = 0; const double seat : game.column("province.seat"))
    if (province[seat] != row++) return false;
  return true;
}

void check_research(const Fixture& game) {
  const std::vector<double> civ = game.column("progress.civ");
  const std::vector<double> project = game.column("progress.project");
  const std::vector<double> done = game.column("progress.done");
  const std::vector<double> prerequisites = game.column("project.prerequisites");
  const std::vector<double> tags = game.column("project.tags");
  std::set<std::pair<double, double>> known;
  for (std::size_t row = 0; row < civ.size(); ++row)
    if (done[row] != 0) known.emplace(civ[row], project[row]);
  double tagged = 0;
  bool in_order = true;
  for (const auto& [who, what] : known) {
    const auto first_tag = tags.begin() + 9 * static_cast<int>(what);
    tagged = std::accumulate(first_tag, first_tag + 9, tagged);
    for (const double before : {prerequisites[2 * what], prerequisites[2 * what + 1]})
      in_order = in_order && (before < 0 || known.contains({who, before}));
  }
  CHECK(in_order);
  CHECK(total(game, "tag.finished") == tagged);
}

} // namespace

TEST_CASE("War and research keep their books") {
  const std::string military = GENERATE("clash.military", "classic.lanchester");
  std::size_t conquests = 0;
  for (int seed = 1; seed <= 8; ++seed) {
    INFO(military << ", seed " << seed);
    Fixture game = crowded_world(seed, military);
    const double cash = money(game);
    double earned = 0;
    while (game.turn() < 250) {
      const double before = people(game);
      game.play();
      INFO("turn " << game.turn());
      earned += total(game, "civ.research_points");
      const double change =
          total(game, "province.births") - total(game, "province.deaths") - total(game, "civ.war_losses");
      REQUIRE_THAT(people(game), WithinRel(before + change, 1e-9));
      REQUIRE(units_are_in_order(game));
      REQUIRE(seats_are_at_home(game));
      if (game.turn() % 50 == 0) check_research(game);
    }
    CHECK_THAT(money(game), WithinRel(cash, 1e-9));
    CHECK_THAT(total(game, "progress.points") + total(game, "civ.spare_points"), WithinRel(earned, 1e-9));
    conquests += game.events("conquest").size();
  }
  CHECK(conquests >= 16);
}

TEST_CASE("Each military model takes over the other's units in mid-war") {
  Fixture game = crowded_world(3, "clash.military");
  game.play(120);
  for (int swap = 0; swap < 10; ++swap) {
    const double soldiers = total(game, "unit.soldiers");
    const double before = people(game);
    game.run(swap % 2 == 0 ? "use military classic.lanchester" : "use military clash.military");
    game.play();
    CHECK(total(game, "unit.soldiers") > 0.6 * soldiers);
    const double change =
        total(game, "province.births") - total(game, "province.deaths") - total(game, "civ.war_losses");
    CHECK_THAT(people(game), WithinRel(before + change, 1e-9));
    CHECK(units_are_in_order(game));
    game.play(9);
  }
}

TEST_CASE("War goes on, and puts its units in order, however they are jumbled") {
  const Settings references{"unit.civ",       "unit.home",         "unit.task_force", "unit.reserve",
                            "task_force.civ", "task_force.square", "province.civ",    "province.seat"};
  const Settings others{"unit.domain", "unit.soldiers", "unit.type", "civ.alive", "relation.war", "square.terrain"};
  const std::string military = GENERATE("clash.military", "classic.lanchester");
  for (unsigned seed = 1; seed <= 4; ++seed) {
    std::mt19937 random{seed};
    Fixture game = crowded_world(static_cast<int>(seed), military);
    game.play(100);
    for (const char* slot : {"economy", "trade", "population", "religion", "social", "government"})
      game.run(std::string{"use "} + slot + " none");
    for (int round = 0; round < 60; ++round) {
      const Settings& kind = round % 2 == 0 ? references : others;
      const std::string& field = kind[random() % kind.size()];
      INFO(military << ", seed " << seed << ", round " << round << ", " << field);
      std::vector<double> values = game.column(field);
      for (double& value : values)
        if (random() % 8 == 0)
          value = &kind == &references && random() % 2 == 0 ? -1 : values[random() % values.size()];
      game.set_column(field, values);
      game.run("add order kind=raise_rebels square=" + std::to_string(random() % 36) + ",12\nadd order kind=attack");
      const double before = people(game);
      REQUIRE_NOTHROW(game.play());
      REQUIRE(people(game) <= before * (1 + 1e-9));
      const std::vector<double> force = game.column("unit.task_force");
      const std::vector<double> reserve = game.column("unit.reserve");
      REQUIRE(std::equal(force.begin(), force.end(), reserve.begin(),
                         [](double a, double b) { return (a < 0) != (b < 0); }));
    }
  }
}
