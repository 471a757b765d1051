// Whom a civ can learn from: those it trades with, borders on or fights.
#pragma once

#include "common/circumstances.hpp"
#include "common/surroundings.hpp"

namespace clash_family {

struct Acquaintance : Row<Acquaintance> {
  using Row::Row;
  static constexpr Table table{"acquaintance", "A civ that another can learn from", {.key = "civ, other"}};
};

namespace acquaintance {
inline constexpr Field<Acquaintance, Civ> civ{"civ", "Who learns", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Acquaintance, Civ> other{"other", "From whom", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Acquaintance, double> closeness{
    "closeness", "1 with a trade route, less for a mere border or war, 0 out of touch", {.range = zero_to_one}};
inline constexpr Field<Civ, List<Acquaintance>> of_civ{"acquaintances", "Whom it has met", inverse(civ)};
} // namespace acquaintance

struct Acquaintances {
  Setup setup;
  const Circumstances& circumstances;
  double distant = setup.param("border_contact", 0.25, {0, 1}, "What a border or a war teaches, against a trade route");
  Keeps<acquaintance::civ, acquaintance::other> table{setup};
  Reads<acquaintance::other> other{setup};
  Owns<acquaintance::closeness> closeness{setup};
  Reads<acquaintance::of_civ> of{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<merchant::home> home{setup};
  Reads<merchant::source> source{setup};
  Reads<relation::civ> party{setup};
  Reads<relation::other> other_party{setup};
  Reads<relation::war> war{setup};

  /// `of` lists a new acquaintance from the next turn on.
  void step(const Turn& turn) const {
    Scratch<Civ, bool> due{circumstances.civs.size()};
    Scratch<Civ, std::vector<Civ>> neighbours{circumstances.civs.size()};
    turn.parallel(circumstances.civs, 64, [&](Civ civ) {
      due[civ] = circumstances.due(civ, turn);
      if (due[civ]) neighbours[civ] = walk_border(civ, turn.grid());
    });
    for (const Civ civ : circumstances.civs) {
      if (!due[civ]) continue;
      for (const Acquaintance known : of[civ]) closeness[known] = 0;
      for (const Civ neighbour : neighbours[civ]) meet(civ, neighbour, distant);
    }
    for (const Relation relation : war.rows())
      if (war[relation] && due[party[relation]]) meet(party[relation], other_party[relation], distant);
    for (const Merchant merchant : home.rows()) {
      const Civ buyer = civ_of[home[merchant]];
      const Civ seller = civ_of[source[merchant]];
      if (buyer == seller) continue;
      if (due[buyer]) meet(buyer, seller, 1);
      if (due[seller]) meet(seller, buyer, 1);
    }
  }

  std::vector<Civ> walk_border(Civ civ, const Grid& grid) const {
    std::vector<Civ> found;
    for (const Province province : circumstances.provinces[civ])
      for (const Square square : circumstances.squares[province])
        for (const Square beside : grid.sides(square))
          if (const Civ holder = civ_of[province_of[beside]]; holder != civ) Surroundings::add_once(found, holder);
    return found;
  }

  void meet(Civ civ, Civ stranger, double how_close) const {
    if (!stranger || stranger == civ) return;
    const Acquaintance row = table.ensure(civ, stranger);
    closeness[row] = std::max(closeness[row], how_close);
  }
};

} // namespace clash_family
