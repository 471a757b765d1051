// What a civ is going through, as far as it steers research.
#pragma once

#include <clash/plugin.hpp>

namespace clash_family {
using namespace clash;

/// Each runs from 0 to 1, but for `provinces`, a count. The specials are in the order of `Special`.
CLASH_ENUM(Measure, known_abroad, gold, iron, coal, horses, salt, wine, spice, silk, war, invaded, hunger, plague,
           unrest, censorship, coast, cities, trade, mining, provinces);

inline constexpr Field<Civ, Per<Measure>> circumstances_field{
    "circumstances", "What it is going through, as research sees it", {.range = not_negative}};
inline constexpr Field<Civ, Per<Tech>> research_need_field{
    "research_need", "How badly its people want progress in each field", {.range = {0, 2}}};

/// Takes stock of each civ every few turns, and says what its people need.
struct Circumstances {
  Setup setup;
  int period = setup.param("review_turns", 8, {1, 50}, "Turns between two looks at a civ's needs and contacts");
  double fading = setup.param("fading", 0.1, {0, 1}, "Share of the memory of a war, invasion or plague lost each turn");
  Owns<circumstances_field> state{setup};
  Owns<research_need_field> need{setup};
  Rows<Civ> civs{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::ruler> ruler{setup};
  Reads<character::learning> learning{setup};
  Reads<province::pop> pop{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares{setup};
  Reads<province::food_per_head> food{setup};
  Reads<province::unrest> unrest{setup};
  Reads<province::output> output{setup};
  Reads<province::imports> imports{setup};
  Reads<square::coast> coast{setup};
  Reads<square::city> city{setup};
  Reads<square::special> special{setup};
  Hears plagues{setup, "plague"};
  Hears conquests{setup, "conquest"};

  /// Civs take turns, so that no turn bears all the work.
  bool due(Civ civ, const Turn& turn) const { return (turn.number() + civs.id(civ)) % period == 0; }

  void step(const Turn& turn) const {
    for (const Civ civ : civs) {
      for (const Measure memory : {Measure::war, Measure::invaded, Measure::plague}) state[civ][memory] *= 1 - fading;
      if (at_war[civ]) state[civ][Measure::war] = 1;
    }
    for (const News& plague : plagues())
      if (plague.civ) state[plague.civ][Measure::plague] = 1;
    for (const News& conquest : conquests())
      if (conquest.other_civ) state[conquest.other_civ][Measure::invaded] = 1;
    turn.parallel(civs, 64, [&](Civ civ) {
      if (due(civ, turn)) review(civ);
    });
  }

  void review(Civ civ) const {
    Per<Measure> now{};
    for (const Measure memory : {Measure::war, Measure::invaded, Measure::plague}) now[memory] = state[civ][memory];
    now[Measure::censorship] = policy[civ][Policy::censorship] / 100;
    now[Measure::provinces] = static_cast<double>(provinces[civ].size());
    double people = 0;
    for (const Province province : provinces[civ]) people += pop[province];
    for (const Province province : provinces[civ]) tally(province, ratio(pop[province], people), now);
    state[civ] = now;
    need[civ] = needs_of(now, learning[ruler[civ]]);
  }

  void tally(Province province, double weight, Per<Measure>& now) const {
    const auto have = [&](Special kind) { now[static_cast<Measure>(kind)] = 1; };
    bool by_the_sea = false;
    for (const Square square : squares[province]) {
      by_the_sea = by_the_sea || coast[square];
      if (special[square] != Special::none) have(special[square]);
    }
    for (const Special kind : every<Special>)
      if (kind != Special::none && imports[province][good_of(kind)] > 0) have(kind);
    const double made = output[province].sum();
    now[Measure::hunger] += weight * std::max(0.0, 1 - food[province]);
    now[Measure::unrest] += weight * unrest[province];
    now[Measure::coast] += by_the_sea ? weight : 0;
    now[Measure::cities] += city[seat[province]] ? weight : 0;
    now[Measure::trade] += weight * std::min(1.0, ratio(imports[province].sum(), made));
    now[Measure::mining] += weight * ratio(output[province][Good::resources], made);
  }

  static Per<Tech> needs_of(const Per<Measure>& now, double ruler_learning) {
    Per<Tech> needs{};
    needs[Tech::farming] = 0.5 + 10 * now[Measure::hunger];
    needs[Tech::mining] = 5 * now[Measure::mining];
    needs[Tech::crafts] = now[Measure::cities];
    needs[Tech::commerce] = 20 * now[Measure::trade];
    needs[Tech::transport] = now[Measure::coast] + now[Measure::provinces] / (now[Measure::provinces] + 20);
    needs[Tech::military] = 2 * now[Measure::war];
    needs[Tech::medicine] = 2 * now[Measure::plague];
    needs[Tech::governance] = 8 * now[Measure::unrest];
    needs[Tech::theory] = 2 * ruler_learning;
    for (double& each : needs) each = std::min(2.0, each);
    return needs;
  }
};

} // namespace clash_family
