// A plague incubates, then spreads, then kills. It runs in Empire's sectors, and in the settled squares of any other
// game.
#include <clash/plugin.hpp>

#include "common/rules.hpp"
#include "common/sectors.hpp"
#include "sickness.hpp"

namespace empire {
namespace {

constexpr Field<Square, int> time_field{
    "plagueTime", "Time left in the stage of the plague", {.unit = "half hours", .range = {0, 254}}};

/// The three stages, which are the same in every game.
struct Course {
  Setup setup;
  int killer = setup.param("plagueKiller", 227, {1, 2270}, "Divides the death rate");
  int booster = setup.param("plagueBooster", 100, {1, 1000}, "Adds to the top line of the plague factor");
  Roll incubation{setup, "plagueOne", 32, 33, "half hours of incubation"};
  Roll infection{setup, "plagueTwo", 32, 33, "half hours of infection"};
  Roll dying{setup, "plagueThree", 32, 33, "half hours of dying"};
  Reads<calendar::turn_length> turn_length{setup};
  Owns<sector::plague_stage> stage{setup};
  Owns<time_field> time{setup};
  Changes<sector::exposed> exposed{setup};
  Luck<Square> luck{setup, "plague"};

  void enter(Square square, PlagueStage next, Dice& dice) const {
    stage[square] = next;
    const std::array rolls{&incubation, &infection, &dying};
    time[square] = next == PlagueStage::healthy ? 0 : (*rolls[static_cast<int>(next) - 1])(dice);
  }

  /// Returns whether the plague has just come into the open.
  bool advance(Square square, double chance_of_outbreak) const {
    const bool carried_in = std::exchange(exposed[square], false);
    const bool healthy = stage[square] == PlagueStage::healthy;
    if (healthy && !carried_in && chance_of_outbreak <= 0) return false;
    Dice dice = luck(square);
    if (healthy) {
      if (carried_in || dice.chance(chance_of_outbreak)) enter(square, PlagueStage::incubating, dice);
      return false;
    }
    if (time[square] > turn_length[the_world]) {
      time[square] -= turn_length[the_world];
      return false;
    }
    enter(square, static_cast<PlagueStage>((static_cast<int>(stage[square]) + 1) % count_of<PlagueStage>), dice);
    return stage[square] == PlagueStage::infectious;
  }

  void clear(Square square) const {
    stage[square] = PlagueStage::healthy;
    time[square] = 0;
    exposed[square] = false;
  }
};

/// Empire's own rules. Moves and deliveries mark the sectors that they expose.
struct InSectors {
  Setup setup;
  const Course& course;
  Sectors sectors{setup};
  Reads<country::research> research{setup};
  Raises plague{setup, "plague"};

  void run(Square square) const {
    using enum Commodity;
    const Civ civ = sectors.owner[square];
    const Hygiene hygiene{sectors.bundles(square, civilians) + sectors.bundles(square, military),
                          sectors.technology[civ],
                          sectors.bundles(square, ore),
                          research[civ],
                          sectors.efficiency[square],
                          sectors.mobility[square]};
    if (course.stage[square] == PlagueStage::lethal) kill(square, hygiene.death_rate(course.killer));
    const int whole_percent = hygiene.plague_factor(course.booster) / 100;
    if (course.advance(square, whole_percent / 100.0))
      plague({.civ = civ, .square = square, .text = sentence("Plague breaks out in ", sectors.describe(square))});
  }

  void kill(Square square, int rate) const {
    for (const Commodity who : {Commodity::civilians, Commodity::military})
      sectors.take(square, who, rate * sectors.bundles(square, who) / 100 * sectors.bundle(square, who));
    sectors.abandon_if_empty(square);
  }
};

/// The same sickness in a game of provinces, whose population model does the dying.
struct InProvinces {
  Setup setup;
  const Course& course;
  double outbreaks = setup.param("outbreakScale", 0.05, {0, 100}, "Scales the plague factor of a province's squares");
  double lethality = setup.param("deathScale", 0.2, zero_to_one, "Scales the death rate in a province's squares");
  double contagion = setup.param("contagion", 0.05, zero_to_one, "Chance a turn of infecting each square beside one");
  double dread = setup.param("dread", 0.5, zero_to_one, "Discontent in a province whose people are all stricken");
  Reads<square::pop> pop{setup};
  Reads<square::capacity> capacity{setup};
  Reads<square::province> province_of{setup};
  Reads<province::pop> people{setup};
  Reads<province::name> name{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::health> health{setup};
  Reads<civ::tech_level> tech_level{setup};
  Reads<civ::tech> tech{setup};
  Reads<migration::from> left{setup};
  Reads<migration::to> reached{setup};
  Contributes<province::mortality> mortality{setup};
  Contributes<province::discontent> discontent{setup};
  Luck<Square> luck{setup, "contagion"};
  // Not `plague`, which a population model would answer with an epidemic of its own.
  Raises outbreak{setup, "outbreak"};

  void begin() const {
    mortality.fill(0);
    discontent.fill(0);
    for (const Migration move : left.rows())
      if (reached[move] && course.stage[left[move]] == PlagueStage::infectious) course.exposed[reached[move]] = true;
  }

  void spread(const Grid& grid, Square square) const {
    Dice dice = luck(square);
    for (const Square beside : grid.neighbours(square))
      if (dice.chance(contagion)) course.exposed[beside] = true;
  }

  /// `stricken` marks the provinces in which the plague is already known, so that each is announced once.
  void run(Square square, Scratch<Province, bool>& stricken) const {
    const Province province = province_of[square];
    const Hygiene hygiene = hygiene_of(square, province);
    const double share = ratio(pop[square], people[province]);
    if (course.stage[square] == PlagueStage::lethal)
      add_to(mortality[province], share * lethality * hygiene.death_rate(course.killer) / 100);
    if (course.stage[square] >= PlagueStage::infectious) add_to(discontent[province], share * dread);
    if (course.advance(square, outbreaks * hygiene.plague_factor(course.booster) / 10000) &&
        !std::exchange(stricken[province], true))
      outbreak({.civ = civ_of[province], .square = square, .text = sentence("Plague breaks out in ", name[province])});
  }

  /// A square that is as full as its land can feed counts as a full sector, and health as its upkeep.
  Hygiene hygiene_of(Square square, Province province) const {
    const auto whole = [](double value) { return static_cast<int>(std::min<double>(value, highest_level)); };
    const Civ civ = civ_of[province];
    return {whole(254 * std::min(1.0, ratio(pop[square], capacity[square], 1))),
            whole(tech_level[civ]),
            0,
            whole(tech[civ][Tech::medicine]),
            100,
            whole(full * health[province])};
  }

  static void add_to(double& share, double more) { share = std::min(1.0, share + more); }
};

struct PlagueModel {
  Setup setup;
  Course course{setup.group("plague")};
  InSectors in_sectors{setup, course};
  InProvinces in_provinces{setup.group("provinces"), course};
  Hears scripted{setup, "plague"};

  void step(Turn& turn) const {
    in_provinces.begin();
    for (const News& news : scripted())
      if (is_sector(news.square)) course.exposed[news.square] = true;
    Scratch<Province, bool> stricken{in_provinces.name.size()};
    for (const Square square : course.stage.rows()) {
      if (course.stage[square] < PlagueStage::infectious || is_sector(square)) continue;
      stricken[in_provinces.province_of[square]] = true;
      if (course.stage[square] == PlagueStage::infectious) in_provinces.spread(turn.grid(), square);
    }
    for (const Square square : course.stage.rows()) {
      if (is_sector(square)) {
        in_sectors.run(square);
      } else if (in_provinces.province_of[square] && in_provinces.pop[square] > 0) {
        in_provinces.run(square, stricken);
      } else {
        course.clear(square);
      }
    }
  }

  bool is_sector(Square square) const { return static_cast<bool>(in_sectors.sectors.owner[square]); }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::PlagueModel, "empire.plague", "plague",
            "A plague in three stages, which kills in Empire's sectors or in any game's provinces")
