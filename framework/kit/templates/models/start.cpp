// Each civ begins on good farmland, as far from the others as it can.
#include <clash/plugin.hpp>
using namespace clash;

struct Start {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  int count = setup.param("civs", 7, {0, 30}, "How many civs begin");
  double settlers = setup.param("settlers", 10.0, {0.1, 100}, "Thousands on each first square");

  Adds<Civ> civs{setup};
  Adds<Province> provinces{setup};
  Rows<Square> squares{setup};
  Reads<square::sites> sites{setup};
  Changes<civ::name> civ_name{setup};
  Changes<civ::capital> capital{setup};
  Changes<province::name> province_name{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::seat> seat{setup};
  Changes<square::province> province_of{setup};
  Changes<square::pop> pop{setup};
  Raises founding{setup, "founding"};

  void create(Turn& turn) const {
    for (int number = 1; number <= count; ++number)
      if (const Square home = best_home(turn.grid())) found(turn.grid(), home, sentence("Civ ", number));
  }

  Square best_home(const Grid& grid) const {
    Square best;
    double most = 0;
    for (const Square square : squares) {
      int room = grid.width;
      for (const Province rival : provinces) room = std::min(room, grid.distance(square, seat[rival]));
      const double worth = province_of[square] ? 0 : room * sites[square][Sector::farm];
      if (worth > most) std::tie(best, most) = std::pair{square, worth};
    }
    return best;
  }

  void found(const Grid& grid, Square home, const std::string& name) const {
    const Civ civ = civs.add(squares.key(home));
    const Province province = provinces.add(squares.key(home));
    civ_name.set(civ, name);
    province_name.set(province, "Home of " + name);
    capital[civ] = province;
    civ_of[province] = civ;
    seat[province] = home;
    grid.within(home, 1, [&](Square square) {
      if (province_of[square] || sites[square][Sector::farm] == 0) return;
      province_of[square] = province;
      pop[square] = settlers;
    });
    founding({.civ = civ, .square = home, .text = name + " is founded"});
  }
};

CLASH_MODEL(Start, "@ID@", "start", "Each civ begins on good farmland, far from the others")
