// A walker serves the houses near each tile that he enters, and they remember it for a while.
#pragma once

#include <clash/plugin.hpp>

#include "footsteps.hpp"

namespace caesar3 {
using namespace clash;

inline constexpr Field<Square, double> visits_field{
    "visits", "How often a walker has entered it", {.range = not_negative}};
inline constexpr Field<Structure, Per<Walker, int>> last_visit_field{
    "last_visit", "The day on which each sort of walker last served it; 0 for never", {.range = not_negative}};
inline constexpr Field<Square, double> served_field{
    "served", "Share of the city's services that the house here has now", {.range = zero_to_one}};
inline constexpr Field<World, double> coverage_field{
    "coverage", "Share of the city's services that its housing has now", {.range = zero_to_one}};
inline constexpr Field<World, double> unreached_field{
    "unreached", "Share of the city's services that its housing has never had", {.range = zero_to_one}};
inline constexpr Field<World, double> lapses_field{
    "lapses", "How often the average tile of housing has lost a service", {.range = not_negative}};

struct Coverage {
  Setup setup;
  int reach = setup.param("reach", 2, {0, 6}, "Tiles on each side of a walker that he serves");
  int memory = setup.param("memory", 96, {1, 1000}, "Days for which a visit counts");

  Rows<Structure> buildings{setup};
  Reads<field::building> building_at{setup};
  Reads<field::type> type{setup};
  Adds<Footstep> footsteps{setup};
  Reads<footstep::walker> walker_of{setup};
  Reads<footstep::square> square_of{setup};
  Reads<footstep::day> day_of{setup};
  Owns<visits_field> visits{setup};
  Owns<last_visit_field> last_visit{setup};
  Owns<served_field> served{setup};
  Owns<coverage_field> coverage{setup};
  Owns<unreached_field> unreached{setup};
  Owns<lapses_field> lapses{setup};

  void step(const Turn& turn) const {
    for (const Footstep footstep : footsteps) {
      if (day_of[footstep] > turn.number()) continue;
      if (square_of[footstep]) visit(turn, square_of[footstep], walker_of[footstep]);
      footsteps.remove(footstep);
    }
    take_stock(turn.number());
  }

  void visit(const Turn& turn, Square square, Walker walker) const {
    ++visits[square];
    Grid{turn.grid().width, turn.grid().height, Wrap::none}.within(square, reach, [&](Square near) {
      if (const Structure house = building_at[near]; is_house(type[house])) last_visit[house][walker] = turn.number();
    });
  }

  std::vector<Walker> services() const {
    std::vector<Walker> offered;
    for (const Structure building : buildings)
      if (const auto walker = service_of(type[building]); walker && std::ranges::count(offered, *walker) == 0)
        offered.push_back(*walker);
    return offered;
  }

  /// Counts tiles rather than houses, so that merging does not move the figures by itself.
  void take_stock(int today) const {
    const std::vector<Walker> offered = services();
    double tiles = 0;
    double had = 0;
    double never = 0;
    double lost = 0;
    for (const Square square : served.rows()) {
      served[square] = 0;
      if (!is_house(type[building_at[square]])) continue;
      int current = 0;
      for (const Walker walker : offered) {
        const int day = last_visit[building_at[square]][walker];
        if (day == 0)
          ++never;
        else if (today - day < memory)
          ++current;
        else if (today - day == memory)
          ++lost;
      }
      served[square] = ratio(current, static_cast<double>(offered.size()));
      had += current;
      ++tiles;
    }
    const double wanted = tiles * static_cast<double>(offered.size());
    coverage[the_world] = ratio(had, wanted);
    unreached[the_world] = ratio(never, wanted);
    lapses[the_world] += ratio(lost, tiles);
  }
};

} // namespace caesar3
