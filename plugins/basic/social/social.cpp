// The melting pot, and Epstein's grievance. People slowly take up their rulers' culture. Unrest is
// hardship times the want of legitimacy, and a province whose revolt succeeds becomes a civ.
#include <map>

#include <clash/breakaways.hpp>
#include <clash/plugin.hpp>
using namespace clash;

struct Social {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double assimilation = setup.param("assimilation", 0.01, {0, 1}, "Share who take up the ruling culture in a turn");
  double toil = setup.param("toil", 0.15, {0, 1}, "Hardship before tax, hunger and discontent are added");
  double loyalty = setup.param("loyalty", 0.8, {0, 1}, "Legitimacy among people of the ruling culture");
  double foreign_loyalty = setup.param("foreign_loyalty", 0.3, {0, 1}, "Legitimacy among everyone else");
  Setup risings = setup.group("revolt");
  double patience = risings.param("patience", 0.1, {0, 1}, "Unrest below which no province revolts");
  double temper = risings.param("temper", 0.15, {0, 10}, "Chance of revolt in a turn, per unit of unrest above that");
  double militancy = risings.param("militancy", 0.3, {0, 1}, "Share of the protesters who take up arms");

  Rows<Province> provinces{setup};
  NewRows<Province> new_provinces{setup};
  NewRows<Civ> new_civs{setup};
  Reads<square::pop> pop{setup};
  Reads<square::province> province_of{setup};
  Reads<province::name> name{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::pop> people{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::food_per_head> food_per_head{setup};
  Reads<province::discontent> discontent{setup};
  Reads<province::religion> local_religion{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> migrants{setup};

  Owns<square::cultures> cultures{setup};
  Owns<square::culture_shares> shares{setup};
  Owns<province::culture> main_culture{setup};
  Owns<province::hardship> hardship{setup};
  Owns<province::legitimacy> legitimacy{setup};
  Owns<province::unrest> unrest{setup};
  Reads<province::civ> civ_of{setup};
  Adds<Culture> all_cultures{setup};
  Changes<culture::name> culture_name{setup};
  Changes<culture::civ> cradle{setup};
  Breakaways breakaways{setup};
  Rows<Civ> civs{setup};
  Reads<civ::name> civ_name{setup};
  Reads<civ::founded> founded{setup};
  Reads<civ::capital> capital{setup};
  Changes<civ::culture> ruling_culture{setup};
  Changes<civ::religion> state_religion{setup};

  Luck<Province> spark{setup, "spark"};
  Raises revolt{setup, "revolt"};
  Gives raise_rebels{setup, "raise_rebels"};
  Hears rebel_victories{setup, "rebels_won"};
  Raises secession{setup, "secession"};
  Raises revolution{setup, "revolution"};

  /// An authored start may leave cultures out.
  void init(Turn&) const {
    for (const Civ civ : new_civs) {
      if (ruling_culture[civ]) continue;
      const Culture culture = ruling_culture[civ] = all_cultures.add(civs.key(civ));
      culture_name.set(culture, civ_name[civ]);
      cradle[culture] = civ;
    }
    for (const Province province : new_provinces) take_census(province);
  }

  void step(Turn& turn) const {
    for (const Migration move : migrants.rows())
      if (from[move] && to[move]) mix(to[move], cultures[from[move]], shares[from[move]], newcomers(move));
    turn.parallel(provinces, 256, [&](Province province) {
      const Culture ruling = ruling_culture[civ_of[province]];
      for (const Square square : squares_of[province])
        mix(square, {ruling}, {1}, cultures[square][0] ? assimilation : 1);
      stir(province, take_census(province));
    });
    for (const News& news : rebel_victories()) {
      const Province province = province_of[news.square];
      if (!news.civ || news.civ == civ_of[province]) overthrow(turn, province); // else it was conquered meanwhile
    }
    for (const Province province : provinces)
      if (unrest[province] > patience && spark(province).chance(temper * (unrest[province] - patience))) rise(province);
  }

  double newcomers(Migration move) const { return std::min(1.0, ratio(migrants[move], pop[to[move]])); }

  /// Replaces `part` of a square's people with others. Only the three largest cultures are tracked.
  void mix(Square square, std::array<Culture, 3> others, std::array<double, 3> their_shares, double part) const {
    auto& culture = cultures[square];
    auto& share = shares[square];
    for (double& each : share) each *= 1 - part;
    for (int i = 0; i < 3 && others[i]; ++i) {
      const double added = part * their_shares[i];
      int place = culture[0] == others[i] ? 0 : culture[1] == others[i] ? 1 : 2;
      if (culture[place] != others[i] && added <= share[place]) continue;
      share[place] = std::min(1.0, culture[place] == others[i] ? share[place] + added : added);
      culture[place] = others[i];
      for (; place > 0 && share[place] > share[place - 1]; --place) {
        std::swap(share[place], share[place - 1]);
        std::swap(culture[place], culture[place - 1]);
      }
    }
  }

  /// Notes the largest culture, and returns the share of the people who are of the ruling one.
  double take_census(Province province) const {
    const Culture ruling = ruling_culture[civ_of[province]];
    std::map<Culture, double> heads{{ruling, 0}};
    for (const Square square : squares_of[province])
      for (int i = 0; i < 3 && cultures[square][i]; ++i) heads[cultures[square][i]] += shares[square][i] * pop[square];
    main_culture[province] = std::ranges::max_element(heads, {}, [](const auto& each) { return each.second; })->first;
    return std::min(1.0, ratio(heads[ruling], people[province], 1));
  }

  void stir(Province province, double kin) const {
    constexpr double mood_swing = 0.25;
    const double hunger = std::max(0.0, 1 - food_per_head[province]);
    hardship[province] = std::clamp(toil + tax_rate[province] + hunger + discontent[province], 0.0, 1.0);
    legitimacy[province] = kin * loyalty + (1 - kin) * foreign_loyalty;
    approach(unrest[province], hardship[province] * (1 - legitimacy[province]), mood_swing);
  }

  /// The military settles the matter, and says so with an event.
  void rise(Province province) const {
    const Civ civ = civ_of[province];
    const double rebels = militancy * unrest[province] * people[province];
    if (!civ || !seat[province] || rebels <= 0) return;
    const char* cause = main_culture[province] == ruling_culture[civ] ? "hardship under " : "foreign rule by ";
    revolt({.civ = civ,
            .square = seat[province],
            .text = sentence(name[province], " rises against ", cause, civ_name[civ])});
    raise_rebels({.civ = civ, .square = seat[province], .size = rebels});
    unrest[province] = 0;
  }

  void overthrow(const Turn& turn, Province province) const {
    const Civ old = civ_of[province];
    if (!old || founded[old] == turn.number()) return;
    if (capital[old] == province || provinces_of[old].size() == 1) {
      revolution({.civ = old, .square = seat[province], .text = sentence("Rebels seize power in ", civ_name[old])});
      return;
    }
    const Civ civ =
        breakaways.found(turn, province, free_name(name[province].empty() ? civ_name[old] : name[province]));
    ruling_culture[civ] = main_culture[province];
    state_religion[civ] = local_religion[province];
    secession({civ, old, seat[province], 0, sentence(name[province], " breaks away from ", civ_name[old])});
  }

  /// "Tevusa", or "Tevusa II" if a civ has had that name.
  std::string free_name(std::string_view stem) const {
    constexpr std::array units{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
    std::string title{stem};
    for (int count = 2; breakaways.is_taken(title); ++count)
      title = sentence(stem, " ", std::string(count / 10, 'X'), units[count % 10]);
    return title;
  }
};

CLASH_MODEL(Social, "basic.social", "social", "Cultures assimilate, and hardship under foreign rule breeds revolt")
