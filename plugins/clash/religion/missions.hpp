// Faiths seep in from neighbours and trade partners, the more easily where they are liked.
#pragma once

#include "attitudes.hpp"
#include "common/surroundings.hpp"
#include "congregations.hpp"

namespace clash_religion {

struct Missions {
  Setup setup;
  Setup tuning = setup.group("conversion");
  double mixing = tuning.param("mixing", 0.01, {0, 0.2}, "Share of a province that takes after its contacts each turn");
  double welcome = tuning.param("welcome", 0.5, {0, 1}, "How far the local faith's attitude helps or bars another");
  clash_family::Rota rota{setup};
  clash_family::Surroundings surroundings{setup};
  Congregations congregations{setup};
  Attitudes attitudes{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::religion> state_religion{setup};

  void send(const Turn& turn) {
    const std::vector<Per<Rank>> before = congregations.snapshot();
    for (const Province province : rota.provinces) {
      if (!rota.due(province, turn)) continue;
      meet_at_home(province);
      contacts_.clear();
      surroundings.add_neighbours(province, turn.grid(), contacts_);
      surroundings.add_partners(province, contacts_);
      gather(province, before);
      receive(province);
    }
    turn.refresh();
  }

  // Scratch.
  struct Mission {
    Religion religion;
    Per<Rank> strength;
  };
  std::vector<Province> contacts_{};
  std::vector<Mission> missions_{};

private:
  void meet_at_home(Province province) const {
    for (const Faith faith : congregations.faiths[province])
      attitudes.encounter(congregations.religion_of[faith], state_religion[civ_of[province]]);
  }

  /// The state's priests count as one more contact, so that its religion reaches every province.
  void gather(Province province, const std::vector<Per<Rank>>& before) {
    missions_.clear();
    if (const Religion official = state_religion[civ_of[province]]) missions_.push_back({official, Per<Rank>::all(1)});
    for (const Province contact : contacts_) {
      for (const Faith faith : congregations.faiths[contact]) {
        const Religion religion = congregations.religion_of[faith];
        auto mission = std::ranges::find(missions_, religion, &Mission::religion);
        if (mission == missions_.end()) mission = missions_.insert(mission, {religion, {}});
        for (const Rank rank : every<Rank>) mission->strength[rank] += before[faith.index][rank];
      }
    }
  }

  void receive(Province province) {
    const double weight = rota.per_visit(mixing) / static_cast<double>(contacts_.size() + 1);
    const Religion local = congregations.largest[province];
    Per<Rank> kept = Per<Rank>::all(1);
    for (Mission& mission : missions_) {
      const double attitude = mission.religion == local ? 0 : attitudes.encounter(local, mission.religion);
      for (const Rank rank : every<Rank>) {
        mission.strength[rank] *= weight * (1 + welcome * attitude);
        kept[rank] = std::max(0.0, kept[rank] - mission.strength[rank]);
      }
    }
    congregations.thin(province, kept);
    for (const Mission& mission : missions_) congregations.join(province, mission.religion, mission.strength);
  }
};

} // namespace clash_religion
