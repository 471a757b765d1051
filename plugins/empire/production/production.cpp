// Every turn each sector works the time that has passed, and then makes its deliveries.
#include <clash/plugin.hpp>

#include "deliveries.hpp"
#include "update.hpp"
#include "works.hpp"

namespace empire {
namespace {

struct ProductionModel {
  static constexpr int least_work = 100;
  static constexpr int longest_stint = 256;

  Setup setup;
  Sets<ProductionCosts> costs{setup};
  Sees<Mobilities> mobilities{setup};
  Sectors sectors{setup};
  Upkeep upkeep{setup, sectors};
  Output output{setup, sectors, costs};
  Works works{setup, sectors};
  Deliveries deliveries{setup, sectors, mobilities};
  Reads<calendar::turn_length> turn_length{setup};
  Changes<civ::treasury> treasury{setup};
  Orders orders{setup,
                {{"designate", by(works, &Works::designate)},
                 {"contract", by(works, &Works::contract)},
                 {"enlist", by(works, &Works::enlist)},
                 {"bridge", by(works, &Works::build_span)},
                 {"deliver", by(deliveries, &Deliveries::arrange)}}};

  void init(Turn&) const { costs.show(); }

  void step(Turn& turn) {
    costs.show();
    mobilities.look();
    orders.obey(turn.grid());
    std::vector<Square> updated;
    for (const Square square : sectors.owner.rows()) {
      if (sectors.is(square, Designation::bridge_span)) works.test_span(square);
      if (sectors.owner[square] && update(square)) updated.push_back(square);
    }
    // Afterwards, so that nobody works twice and no direction is favoured by the order of the squares.
    for (const Square square : updated) deliveries.run(square);
  }

  /// Returns false if too little work has gathered, in which case the time is kept for later.
  bool update(Square square) const {
    int& pending = sectors.pending[square];
    pending = std::min(longest_stint, pending + turn_length[the_world]);
    const int work = pending * sectors.workforce(square);
    if (work < least_work) return false;
    const Civ civ = sectors.owner[square];
    Stint stint{square, civ, std::exchange(pending, 0), work, treasury[civ] > 0};
    upkeep.run(stint);
    if (sectors.efficiency[square] >= working) output.run(stint);
    treasury[civ] += static_cast<double>(stint.earned);
    sectors.abandon_if_empty(square);
    return true;
  }
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::ProductionModel, "empire.production", "production",
            "Empire's sector updates: efficiency, mobility, births, output, contracts, BTUs and deliveries")
