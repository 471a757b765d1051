// Each lever of the bundled stacks decides what it says, and a player's orders reach no other civ's realm.
#include <map>
#include <random>

#include "program.hpp"

namespace stack_test {
namespace {

const Names lever_names{"tax", "army", "research", "infrastructure", "expansion", "aggression"};
const Names budget_items{"army", "research", "infrastructure"};

/// Rome and Carthage, on a map so small that they soon meet.
Fixture duel(const std::string& stack, Names settings = {}) {
  settings.insert(settings.begin(), {"world.width=24", "world.height=14", "start.civs=2", "seed=3"});
  return Fixture{stack, settings};
}

double of_rome(const Fixture& game, const std::string& field) { return game.number("civ('Rome')." + field); }

/// Calls `check(start)` in peace and in a war without battles, under the mildest ruler and the fiercest.
template <class Check> void in_all_circumstances(const std::string& stack, const Check& check) {
  for (const int taste : {0, 1})
    for (const bool war : {false, true}) {
      INFO(stack << ", tastes " << taste << (war ? ", at war" : ", in peace"));
      Names settings{"military=none", "ruler.weary=5", "ruler.spent=5", "ruler.war_threshold=10"};
      for (const char* name : {"aggression", "greed", "curiosity", "thrift"})
        settings.push_back(sentence("ruler.", name, "=", taste));
      Fixture start = duel(stack, settings);
      start.play(15);
      if (war) start.run("add order kind=war civ=Rome other_civ=Carthage");
      start.play();
      REQUIRE(of_rome(start, "at_war") == (war ? 1 : 0));
      check(start);
    }
}

Fixture pulled(const Fixture& start, const std::string& lever, double value, int turns) {
  Fixture game = start.resumed();
  game.run(sentence("lever Rome ", lever, " ", value));
  game.play(turns);
  return game;
}

TEST_CASE("levers: tax is the rate of every province, and fills the treasury") {
  for (const char* stack : {"clash", "basic"})
    in_all_circumstances(stack, [](const Fixture& start) {
      for (const double rate : {0.0, 0.3, 1.0}) {
        const Fixture game = pulled(start, "tax", rate, 6);
        CHECK(game.number(sentence("count(province, function(p) return (p.civ == civ('Rome')) and p.tax_rate ~= ", rate,
                                   " end)")) == 0);
        CHECK((of_rome(pulled(start, "tax", rate, 1), "tax_income") > 0) == (rate > 0));
        CHECK(game.number("civ('Carthage').capital.tax_rate") < 0.3);
      }
    });
}

TEST_CASE("levers: each item of the budget gets its share, and buys what it says") {
  const std::map<std::string, std::string> bought{{"army", "army_food"},
                                                  {"research", "capital.research_effort"},
                                                  {"infrastructure", "capital.infrastructure.housing"}};
  for (const char* stack : {"clash", "basic"})
    in_all_circumstances(stack, [&](Fixture& start) {
      start.run("lever Rome tax 0.15");
      for (const auto& [item, good] : bought) {
        INFO(item);
        const Fixture none = pulled(start, item, 0, 8);
        const Fixture all = pulled(start, item, 1, 8);
        CHECK(of_rome(none, "budget." + item) == 0);
        CHECK(of_rome(all, "budget." + item) == 1);
        CHECK(of_rome(all, good) > of_rome(none, good));
      }
    });
}

TEST_CASE("levers: in the long run the army's share raises more soldiers, and that of research more knowledge") {
  for (const char* stack : {"clash", "basic", "civ2"}) {
    INFO(stack);
    const Fixture start = duel(stack, {"ruler.aggression=0"});
    for (const auto& [lever, field] : {std::pair{"army", "soldiers"}, {"research", "tech_level"}})
      CHECK(of_rome(pulled(start, lever, 1, 80), field) > of_rome(pulled(start, lever, 0, 80), field));
  }
}

TEST_CASE("levers: any mix of budget levers makes a whole budget, in which the ruler keeps his own proportions") {
  std::mt19937 dice{18};
  Fixture game = duel("clash", {"government=none", "economy=none", "ruler.death_chance=0", "ruler.review_every=50"});
  game.play(2);
  std::map<std::string, double> usual;
  for (const std::string& item : budget_items) usual[item] = of_rome(game, "budget." + item);
  for (int trial = 0; trial < 40; ++trial) {
    Fixture steered = game.resumed();
    std::map<std::string, double> set;
    double claimed = 0;
    double his = 0;
    for (const std::string& item : budget_items) {
      if (dice() % 3 == 0) {
        his += usual[item];
        continue;
      }
      claimed += set[item] = static_cast<double>(1 + dice() % 8) / 8;
      steered.run(sentence("lever Rome ", item, " ", set[item]));
    }
    steered.play();
    const double whole = his == 0 || claimed > 1 ? claimed : 1;
    for (const std::string& item : budget_items) {
      const double weight = set.contains(item) ? set[item] : (whole - claimed) * usual[item] / his;
      CHECK_THAT(of_rome(steered, "budget." + item), WithinAbs(weight / whole, 1e-9));
    }
  }
}

TEST_CASE("levers: with the whole budget at 0 the state keeps its tax, until one is left to the ruler again") {
  for (const char* economy : {"economy=clash.economy", "economy=basic.economy", "economy=classic.solow"}) {
    INFO(economy);
    Fixture game = duel("clash", {economy, "ruler.bounty_share=0"});
    game.run("lever Rome army 0\nlever Rome research 0\nlever Rome infrastructure 0");
    game.play(3);
    const double saved = of_rome(game, "treasury");
    game.play();
    CHECK(of_rome(game, "tax_income") > 0);
    CHECK_THAT(of_rome(game, "treasury"), WithinAbs(saved + of_rome(game, "tax_income"), 1e-9));
    game.run("lever Rome research auto");
    game.play();
    CHECK(of_rome(game, "budget.research") == 1);
  }
}

TEST_CASE("levers: expansion stops settlement at 0 and hastens it at 1") {
  for (const char* stack : {"clash", "basic"})
    in_all_circumstances(stack, [](Fixture& start) {
      start.run("hold square * pop (square.province and 20 or 0)");
      const double before = of_rome(start, "area");
      const double usual = of_rome(pulled(start, "expansion", 0.5, 8), "area");
      CHECK(of_rome(pulled(start, "expansion", 0, 8), "area") == before);
      CHECK(usual > before);
      CHECK(of_rome(pulled(start, "expansion", 1, 8), "area") > usual);
    });
}

TEST_CASE("levers: at an expansion of 0 a civ at peace takes no land, by sea or from natives") {
  Fixture start{"clash",
                {"world.width=48", "world.height=30", "start.civs=4", "ruler.aggression=0",
                 "population.sailing_level=0", "population.voyage_chance=1"}};
  start.play(60);
  Fixture stopped = start.resumed();
  stopped.run("lever * expansion 0\nhold province * unrest 0"); // a breakaway state would have no lever set
  stopped.play(60);
  CHECK(stopped.number("sum(civ.area)") == start.number("sum(civ.area)"));
  for (const char* kind : {"colony", "subjugation"}) CHECK(stopped.events(kind).size() == start.events(kind).size());
  start.play(60);
  for (const char* kind : {"colony", "subjugation"}) CHECK(stopped.events(kind).size() < start.events(kind).size());
}

TEST_CASE("levers: aggression takes the place of the temperament, in starting wars and in tiring of them") {
  const auto declared_by_rome = [](const Fixture& game) {
    return std::ranges::count(game.events("war"), "Rome", &Fixture::Event::civ);
  };
  for (const char* stack : {"clash", "basic", "civ2"})
    for (const int taste : {0, 1}) {
      INFO(stack << ", taste " << taste);
      Fixture start = duel(stack, {"ruler.aggression=0", sentence("ruler.aggression@Rome=", taste), "ruler.reach=20",
                                   "ruler.seafaring=0", "ruler.war_threshold=-1"});
      CHECK(declared_by_rome(pulled(start, "aggression", 0, 60)) == 0);
      CHECK(declared_by_rome(pulled(start, "aggression", 1, 60)) > 0);
      start.run("add order kind=war civ=Carthage other_civ=Rome");
      const std::string weariness = "relation(civ('Rome'), civ('Carthage')).weariness";
      CHECK(pulled(start, "aggression", 0, 4).number(weariness) > pulled(start, "aggression", 1, 4).number(weariness));
    }
}

TEST_CASE("levers: set to the usual, or set and unset again, they change nothing") {
  for (const char* stack : {"clash", "basic", "civ2"}) {
    Fixture plain = duel(stack);
    Fixture steered = duel(stack);
    for (const std::string& lever : lever_names)
      steered.run(sentence("lever * ", lever, " 1\nlever * ", lever, " auto"));
    steered.run("lever Rome expansion 0.5\nlever Rome aggression 0.5");
    plain.play(80);
    steered.play(80);
    steered.run("lever Rome expansion auto\nlever Rome aggression auto");
    CHECK(steered.hash() == plain.hash());
  }
}

TEST_CASE("levers: no corner of their ranges breaks a game") {
  std::mt19937 dice{4};
  for (const char* economy : {"economy=clash.economy", "economy=basic.economy", "economy=classic.solow"})
    for (int corner = 0; corner < 4; ++corner) {
      Fixture game = duel("clash", {economy});
      const std::uint32_t ends = dice();
      for (std::size_t place = 0; place < lever_names.size(); ++place) {
        const std::uint32_t end = ends >> place & 1U;
        game.run(sentence("lever Rome ", lever_names[place], " ", end, "\nlever Carthage ", lever_names[place], " ",
                          1 - end));
      }
      INFO(economy << "\n" << game.run("lever *"));
      CHECK_NOTHROW(game.play(200));
    }
}

const Names militaries{"clash.military", "basic.military", "civ2.military", "classic.lanchester"};

/// Rome gives the order in turn 20, at the seat of `victim`'s capital.
Fixture meddled(const std::string& military, const std::string& kind, const std::string& victim,
                const std::string& slot = "players.Rome") {
  Fixture game = duel("clash", {"military=" + military, "ruler.aggression=0", "social=none",
                                sentence(slot, "={use: '", (source / "tests/plugins/stack/meddler.lua").string(),
                                         "', kind: ", kind, ", victim: ", victim, "}")});
  game.play(40);
  return game;
}

std::size_t risings(const Fixture& game) {
  return game.events("rebels_won").size() + game.events("rebels_crushed").size();
}

TEST_CASE("orders: a player cannot raise rebels, abroad or at home, where a model can") {
  for (const std::string& military : militaries) {
    INFO(military);
    const Fixture quiet = meddled(military, "idle", "Rome");
    CHECK(risings(meddled(military, "raise_rebels", "Rome", "meddler")) == 1);
    for (const char* victim : {"Carthage", "Rome"}) {
      const Fixture game = meddled(military, "raise_rebels", victim);
      CHECK(risings(game) == 0);
      CHECK(game.hash() == quiet.hash());
      REQUIRE(game.events("refused").size() == 1);
      CHECK(game.events("refused")[0].text == "The order raise_rebels is refused: a player may not give it");
    }
  }
}

TEST_CASE("orders: in peace a player's attack touches nothing of the other civ") {
  for (const std::string& military : militaries) {
    INFO(military);
    const Fixture quiet = meddled(military, "idle", "Carthage");
    const Fixture game = meddled(military, "attack", "Carthage");
    for (const char* field : {"civ.pop", "civ.area", "civ.soldiers", "civ.treasury"})
      CHECK(game.column(field) == quiet.column(field));
    CHECK(meddled(military, "war", "Carthage").events("war").size() == 1);
  }
}

TEST_CASE("orders: in Empire a player commands no other country's sector") {
  Fixture game{"empire", {"player=none", "players.1=" + (source / "tests/plugins/stack/poacher.lua").string()}};
  game.play();
  REQUIRE(game.events("refused").size() == 9);
  for (const Fixture::Event& refusal : game.events("refused")) CHECK_THAT(refusal.text, Says("it does not hold"));
}

} // namespace
} // namespace stack_test
