// What holds in any history, and that no field is idle.
#include <cmath>
#include <map>

#include "valley.hpp"

using namespace valley;

namespace {

using Margin = std::map<std::array<int, 3>, double>;

/// The largest entry of a table of differences.
double worst(const Margin& gaps) {
  double most = 0;
  for (const auto& [key, gap] : gaps) most = std::max(most, std::abs(gap));
  return most;
}

std::vector<int> references(const Fixture& game, const std::string& field) {
  const Numbers rows = game.column(field);
  return {rows.begin(), rows.end()};
}

void check_margins(const Fixture& game) {
  Margin by_culture;
  Margin by_class_and_religion;
  const auto place = references(game, "demography.province");
  const auto culture = references(game, "demography.culture");
  const auto religion = references(game, "demography.religion");
  const Numbers people = game.column("demography.people");
  for (int cell = 0; cell < static_cast<int>(people.size()); ++cell) {
    const int row = cell / ranks;
    by_culture[{place[row], culture[row]}] += people[cell];
    by_class_and_religion[{place[row], cell % ranks, religion[row]}] += people[cell];
  }

  const auto province_of = references(game, "square.province");
  const auto cultures = references(game, "square.cultures");
  const Numbers shares = game.column("square.culture_shares");
  const Numbers pop = game.column("square.pop");
  double fullest = 0;
  for (std::size_t square = 0; square < pop.size(); ++square) {
    if (province_of[square] < 0) continue;
    double tracked = 0;
    for (std::size_t cell = 3 * square; cell < 3 * square + 3; ++cell) {
      by_culture[{province_of[square], cultures[cell]}] -= shares[cell] * pop[square];
      tracked += shares[cell];
    }
    by_culture[{province_of[square], -1}] -= (1 - tracked) * pop[square];
    fullest = std::max(fullest, tracked);
  }

  const auto home = references(game, "faith.province");
  const auto creed = references(game, "faith.religion");
  const Numbers faith = game.column("faith.share");
  const Numbers classes = game.column("province.classes");
  const Numbers heads = game.column("province.pop");
  for (int cell = 0; cell < static_cast<int>(faith.size()); ++cell) {
    const int province = home[cell / ranks];
    by_class_and_religion[{province, cell % ranks, creed[cell / ranks]}] -=
        faith[cell] * classes[province * ranks + cell % ranks] * heads[province];
  }
  CHECK(fullest <= 1 + 1e-12);
  CHECK(worst(by_culture) < 1e-7);
  CHECK(worst(by_class_and_religion) < 1e-7);
  CHECK_THAT(total(people), WithinRel(total(heads), 1e-9));
}

/// Two cultures and four religions, mingled and discontented.
Fixture mingled() {
  Fixture game = bare();
  use(use(game, "religion", "clash.religion"), "social", "clash.social");
  convert(game, 3, "One", 0.3);
  convert(game, 3, "Only", 0.2);
  put(game, "civ.religion", 1, 2);
  migrate(game, 16, 15, 5);
  migrate(game, 14, 17, 5);
  fill(game, "province.food_per_head", 0.9);
  game.play(6);
  return game;
}

/// Fills a field, unless it is no number or the value is out of its range.
bool accepts(Fixture& game, const std::string& field, double value) {
  const Numbers before = game.column(field);
  try {
    fill(game, field, value);
    return true;
  } catch (const std::runtime_error&) {
    if (game.column(field) != before) game.set_column(field, before);
    return false;
  }
}

} // namespace

TEST_CASE("the demographic table agrees with the squares, the classes and the faiths") {
  for (int seed = 1; seed <= 12; ++seed) {
    Fixture game{"world: {width: 30, height: 20}\n"
                 "models:\n"
                 "  map: earth.map\n"
                 "  start: {use: clash.start, civs: 6}\n"
                 "  economy: clash.economy\n"
                 "  trade: clash.trade\n"
                 "  population: clash.population\n"
                 "  religion: {use: clash.religion, prophet_theory: 0, prophet_chance: 0.005}\n"
                 "  social: clash.social\n",
                 {"seed=" + std::to_string(seed)}};
    for (int round = 0; round < 6; ++round) {
      check_margins(game);
      game.play(30);
    }
    CHECK(game.rows("demography") > 2 * game.rows("province"));
  }
}

TEST_CASE("immigrants keep their own gods in the joint table") {
  Fixture game = bare();
  use(use(game, "religion", "clash.religion", {"mixing 0", "conversion_pace 0"}), "social", "clash.social",
      {"assimilation 0"});
  migrate(game, 16, 15, 8);
  game.play(5);
  check_margins(game);
  double crossed = 0;
  for (int row = 0; row < game.rows("demography"); ++row)
    if (at(game, "demography.culture", row) != at(game, "demography.religion", row))
      crossed += at(game, "demography.people.lower", row);
  CHECK(crossed < 0.05);
}

TEST_CASE("every social field of the Clash data model changes another") {
  struct Link {
    const char* cause;
    int row; ///< or -1 for every row
    double value;
    const char* effect;
  };
  const std::vector<Link> links{
      {"culture.traditionalism", 0, 0.9, "civ.inventiveness"},
      {"culture.rigidity", 0, 0.9, "province.classes"},
      {"culture.authority", 0, 0.6, "province.legitimacy"},
      {"culture.education", 0, 0.6, "faith.share"},
      {"culture.nationalism", 1, 0.6, "square.culture_shares"},
      {"culture.provincialism", 0, 0.6, "province.legitimacy"},
      {"culture.humanism", 0, 0.9, "class.attitudes"},
      {"culture.family", 0, 2, "province.corruption"},
      {"culture.physique", 0, 7, "square.culture_shares"},
      {"culture.language", 0, 7, "culture_attitude.attitude"},
      {"culture_attitude.attitude", -1, -1, "province.legitimacy"},
      {"religion.sacrifice", 0, 0.9, "province.mortality"},
      {"religion.sky", 0, 0.9, "faith.share"},
      {"religion.nature", 0, 0.9, "faith.share"},
      {"religion.evilness", 0, 0.9, "province.hardship"},
      {"religion.tolerance", 2, 0.9, "religion_attitude.attitude"},
      {"religion.individualism", 2, 0.9, "faith.share"},
      {"religion_attitude.attitude", -1, 1, "province.legitimacy"},
      {"class.attitudes", -1, 1, "province.legitimacy"},
      {"class.life_level", lower, 0.1, "class.attitudes"},
      {"class.power", lower, 0.5, "province.legitimacy"},
      {"class.wishes.tax", -1, 90, "province.legitimacy"},
      {"agent.triggers", -1, 1, "class.influence"},
      {"demography.people", -1, 1, "agent.people"},
      {"province.life_level", 0, 0.5, "province.hardship"},
      {"province.tax_rate", 0, 0.3, "province.hardship"},
      {"province.founded", 3, 6, "province.legitimacy"},
      {"province.garrison", 0, 5, "province.unrest"},
      {"square.city", 15, 1, "square.culture_shares"},
      {"square.front_line", 0, 1, "civ.cohesion"},
      {"square.foreign_neighbours", 0, 4, "civ.cohesion"},
  };
  const int survey_every = 8;
  const Fixture start = mingled();
  Fixture control = start.resumed();
  control.play(survey_every);
  for (const Link& link : links) {
    Fixture game = start.resumed();
    link.row < 0 ? fill(game, link.cause, link.value) : put(game, link.cause, link.row, link.value);
    game.play(survey_every);
    const Numbers changed = game.column(link.effect);
    const Numbers usual = control.column(link.effect);
    // More than rounding.
    const bool same = std::ranges::equal(changed, usual, [](double a, double b) { return std::abs(a - b) < 1e-7; });
    INFO(link.cause);
    CHECK_FALSE(same);
  }
}

TEST_CASE("the charisma of a ruler, and half that of an administrator, add to legitimacy") {
  const auto legitimacy = [](const std::string& office) {
    Fixture game = with_social();
    game.run("add character charisma=1");
    if (!office.empty()) put(game, office, 0, 0);
    game.play();
    return at(game, "province.legitimacy", 0);
  };
  CHECK_THAT(legitimacy("civ.ruler") - legitimacy(""), WithinAbs(0.1, 1e-12));
  CHECK_THAT(legitimacy("province.administrator") - legitimacy(""), WithinAbs(0.05, 1e-12));
}

TEST_CASE("no edit of a whole field, and no removal, stops the models") {
  const std::string model = GENERATE("clash.social", "classic.axelrod");
  Fixture start = mingled();
  use(start, "social", model);
  declare_war(start);
  migrate(start, 16, 15, 1);
  for (const char* kind : {"rebels_won", "rebels_crushed", "conquest", "prophet", "coup"})
    for (const char* parts : {"", "square=12,0"}) raise(start, kind, parts);

  // The host refuses two rows with one key.
  const Settings sparse{"faith", "demography", "agent", "class", "relation", "culture_attitude", "religion_attitude"};
  const Settings keys{"civ", "other", "province", "culture", "religion", "rank"};
  std::map<std::string, Settings> tables;
  for (const std::string& field : start.fields()) {
    const std::string table = field.substr(0, field.find('.'));
    if (std::ranges::count(sparse, table) == 0 || std::ranges::count(keys, field.substr(table.size() + 1)) == 0)
      tables[table].push_back(field);
  }
  int tried = 0;
  for (const auto& [table, fields] : tables) {
    if (start.rows(table) == 0) continue;
    for (const double value : {-1.0, 0.0, 1.0, 1e9}) {
      Fixture game = start.resumed();
      for (const std::string& field : fields) {
        if (!accepts(game, field, value)) continue;
        ++tried;
        INFO(model << ": " << field << " = " << value);
        REQUIRE_NOTHROW(game.play());
      }
    }
  }
  CHECK(tried > 200);
  for (const char* row : {"culture Western", "religion Sun", "province A", "province D"}) {
    Fixture game = start.resumed();
    game.run(std::string{"remove "} + row);
    INFO(model << ": " << row);
    CHECK_NOTHROW(game.play(5));
  }
}
