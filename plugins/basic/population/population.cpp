// Verhulst's logistic growth: births are steady, and deaths rise as the land fills. Settlers take
// the best free land next door, and found a province when they have come too far from any seat.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

// A model keeps no state of its own: what it must remember is a field.
inline constexpr Field<Province, bool> famished_field{"famished", "Whether its famine has been announced"};

struct Population {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Setup life = setup.group("growth");
  double birth_rate = life.param("birth_rate", 0.2, {0, 0.5}, "Births per head in a turn");
  double growth = life.param("growth", 0.08, {0, 0.5}, "Births less deaths per head, on empty land");
  double ceiling = life.param("ceiling", 0.6, {0.1, 2}, "Share of the land's capacity at which growth stops");
  double most_people =
      life.param("most_people", 1e6, {1, 1e12},
                 "Thousands on a square at which births only replace deaths; the only check if `growth` is 0");
  double famine_line = life.param("famine_line", 0.8, {0, 1}, "Food per head that counts as a famine");
  double calamity = life.param("calamity", 0.15, {0, 1}, "Share killed by a plague or famine that others send");
  Setup land = setup.group("settlement");
  double wanderlust = land.param("wanderlust", 0.2, {0, 1}, "Chance in a turn that a square looks for free land");
  double party = land.param("party", 1.0, {0.01, 10}, "Thousands in a party; it leaves twice as many behind");
  int reach = land.param("reach", 3, {1, 20}, "How far from its seat a province takes in new squares");
  double city_size = land.param("city_size", 100.0, {0, 10000}, "Thousands in a province whose seat is a city");
  Lever expansion{setup, "expansion", {0, 1}, "Eagerness to settle: 0.5 is the usual, 1 twice that, and 0 none"};

  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::capacity> capacity{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::pop> people{setup};
  Reads<province::food_per_head> food_per_head{setup};
  Reads<province::fertility> fertility{setup};
  Reads<province::mortality> mortality{setup};
  Rows<Square> squares{setup};

  Owns<province::births> births{setup};
  Owns<province::deaths> deaths{setup};
  Owns<famished_field> famished{setup};
  Changes<square::pop> pop{setup};
  Changes<square::city> city{setup};
  Changes<square::province> province_of{setup};
  Adds<Province> provinces{setup};
  Changes<province::name> name{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::seat> seat{setup};
  Changes<province::parent> parent{setup};
  Changes<province::founded> founded{setup};
  Adds<Migration> moves{setup};
  Changes<migration::from> from{setup};
  Changes<migration::to> to{setup};
  Changes<migration::people> migrants{setup};

  Luck<Province> restlessness{setup, "restlessness"};
  Hears plagues{setup, "plague"};
  Hears famines{setup, "famine"};
  Raises famine{setup, "famine"};

  void step(Turn& turn) const {
    Scratch<Province> stricken{provinces.size()};
    for (const News& news : plagues()) stricken[province_of[news.square]] += calamity;
    for (const News& news : famines()) stricken[province_of[news.square]] += calamity;
    turn.parallel(provinces, 512, [&](Province province) { grow(province, stricken[province]); });

    for (const Province province : provinces) {
      watch_for_famine(province);
      if (seat[province] && people[province] >= city_size) city[seat[province]] = true;
      Dice dice = restlessness(province);
      const double urge = wanderlust * 2 * expansion[civ_of[province]].value_or(0.5);
      for (const Square square : squares_of[province])
        if (pop[square] >= 3 * party && dice.chance(urge)) send_settlers(turn, square);
    }
  }

  void grow(Province province, double stricken) const {
    const double least_deaths = birth_rate - growth + mortality[province] + stricken;
    births[province] = deaths[province] = 0;
    for (const Square square : squares_of[province]) {
      const double crowding = pop[square] / std::max(ceiling * capacity[square], 1e-9);
      const double died = pop[square] * std::clamp(least_deaths + growth * crowding, 0.0, 1.0);
      const double room = died + std::max(0.0, most_people - pop[square]);
      const double born = std::min(room, pop[square] * birth_rate * fertility[province]);
      pop[square] += born - died;
      births[province] += born;
      deaths[province] += died;
    }
  }

  void watch_for_famine(Province province) const {
    const bool starving = food_per_head[province] < famine_line;
    if (starving && !famished[province])
      famine(
          {.civ = civ_of[province], .square = seat[province], .text = sentence(name[province], " runs out of food")});
    famished[province] = starving;
  }

  void send_settlers(const Turn& turn, Square home) const {
    Square best; // no square, which has no sites
    for (const Square square : turn.grid().neighbours(home)) {
      const bool free = !province_of[square] && terrain[square] != Terrain::ocean;
      if (free && sites[square][Sector::farm] > sites[best][Sector::farm]) best = square;
    }
    if (!best) return;
    const Province host = province_in_reach(turn.grid(), best, civ_of[province_of[home]]);
    province_of[best] = host ? host : found_province(turn, best, province_of[home]);
    pop[home] -= party;
    pop[best] += party;

    const Migration move = moves.add(squares.key(home));
    from[move] = home;
    to[move] = best;
    migrants[move] = party;
  }

  Province province_in_reach(const Grid& grid, Square square, Civ civ) const {
    for (const Square neighbour : grid.neighbours(square)) {
      const Province province = province_of[neighbour];
      if (civ_of[province] == civ && seat[province] && grid.distance(seat[province], square) <= reach) return province;
    }
    return {};
  }

  /// Other models give the new province its cash and culture when they see its parent.
  Province found_province(const Turn& turn, Square square, Province mother) const {
    const Province province = provinces.add(squares.key(square));
    name.set(province, place_name(provinces.id(province)));
    civ_of[province] = civ_of[mother];
    seat[province] = square;
    parent[province] = mother;
    founded[province] = turn.number();
    return province;
  }

  /// Spells a number in syllables, so that no two names are alike.
  static std::string place_name(int id) {
    constexpr std::string_view syllables = "badokelimanoparisatevuzagohelura";
    std::string word;
    for (int rest = 256 + 37 * id; rest > 0; rest /= 16) word += syllables.substr(2 * (rest % 16), 2);
    word.front() += 'A' - 'a';
    return word;
  }
};

CLASH_MODEL(Population, "basic.population", "population", "Logistic growth, and settlers who take free land")
