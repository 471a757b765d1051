// What is lost on the way, and who may trade with whom.
#pragma once

#include <clash/plugin.hpp>

namespace trade {
using namespace clash;

inline constexpr Field<Merchant, double> distance_field{
    "distance", "What his route costs to travel", {.unit = "moves", .range = not_negative}};
inline constexpr Field<Merchant, double> margin_field{
    "margin", "What his cargo fetches for each unit of cash that it costs", {.range = not_negative}};
inline constexpr Field<Merchant, int> idle_field{
    "idle", "Turns since he last had a cargo", {.unit = "turns", .range = not_negative}};

/// Goods travel alike within each of these.
CLASH_ENUM(Freight, bulk, goods, special);

constexpr Freight freight_of(Good good) {
  return good > Good::services ? Freight::special : good == Good::goods ? Freight::goods : Freight::bulk;
}

struct Terms {
  Setup setup;
  Setup tuning = setup.group("losses");
  Per<Freight> loss{{tuning.param("bulk_loss", 0.02, {0, 1}, "Share of food and resources lost per move"),
                     tuning.param("goods_loss", 0.01, {0, 1}, "Share of goods lost per move"),
                     tuning.param("special_loss", 0.005, {0, 1}, "Share of a special lost per move")}};
  Reads<province::civ> civ_of{setup};
  Reads<province::crime> crime{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::war> war{setup};
  Reads<civ::at_war> at_war{setup};

  bool foreign(Province home, Province source) const { return civ_of[home] != civ_of[source]; }

  bool open(Province home, Province source) const {
    if (!home || !source || home == source) return false;
    return !foreign(home, source) || !at_war[civ_of[home]] || !war[relations.find(civ_of[home], civ_of[source])];
  }

  /// The share of a cargo that thieves leave. Half of the way lies at each end.
  double unstolen(Province home, Province source) const { return 1 - (crime[home] + crime[source]) / 2; }
};

} // namespace trade
