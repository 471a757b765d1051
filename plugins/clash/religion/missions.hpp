// Faiths seep in from neighbours and trade partners, the more easily where they are liked.
#pragma once

#include "attitudes.hpp"
#include "common/surroundings.hpp"
#include "congregations.hpp"

namespace clash_religion {

struct Missions {
  Setup setup;
  Setup tuning = setup.group("conversion");
  double mixing =
      tuning.param("mixing", 0.015, {0, 0.2}, "Share of a province that takes after its contacts each turn");
  double welcome = tuning.param("welcome", 0.5, {0, 1}, "How far the local faith's attitude helps or bars another");
  clash_family::Rota rota{setup};
  clash_family::Surroundings surroundings{setup};
  Congregations congregations{setup};
  Attitudes attitudes{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::religion> state_religion{setup};

  void send(const Turn& turn) const {
    for (auto& [province, visit] : rota.survey(turn, [&](Province host) { return gather(host, turn.grid()); })) {
      meet_at_home(province);
      receive(province, visit);
    }
    congregations.relist(turn);
  }

private:
  struct Mission {
    Religion religion;
    Per<Rank> strength;
  };

  struct Visit {
    std::vector<Mission> missions;
    double contacts = 0;
  };

  void meet_at_home(Province province) const {
    for (const Faith faith : congregations.faiths[province])
      attitudes.encounter(congregations.religion_of[faith], state_religion[civ_of[province]]);
  }

  /// The state's priests count as one more contact, so that its religion reaches every province.
  Visit gather(Province province, const Grid& grid) const {
    std::vector<Province> contacts;
    surroundings.add_neighbours(province, grid, contacts);
    surroundings.add_partners(province, contacts);
    std::vector<Mission> missions;
    if (const Religion official = state_religion[civ_of[province]]) missions.push_back({official, Per<Rank>::all(1)});
    for (const Province contact : contacts) {
      for (const Faith faith : congregations.faiths[contact]) {
        const Religion religion = congregations.religion_of[faith];
        auto mission = std::ranges::find(missions, religion, &Mission::religion);
        if (mission == missions.end()) mission = missions.insert(mission, {religion, {}});
        for (const Rank rank : every<Rank>) mission->strength[rank] += congregations.share[faith][rank];
      }
    }
    return {std::move(missions), static_cast<double>(contacts.size() + 1)};
  }

  void receive(Province province, Visit& visit) const {
    const double weight = rota.per_visit(mixing) / visit.contacts;
    const Religion local = congregations.largest[province];
    Per<Rank> kept = Per<Rank>::all(1);
    for (Mission& mission : visit.missions) {
      const double attitude = mission.religion == local ? 0 : attitudes.encounter(local, mission.religion);
      for (const Rank rank : every<Rank>) {
        mission.strength[rank] *= weight * (1 + welcome * attitude);
        kept[rank] = std::max(0.0, kept[rank] - mission.strength[rank]);
      }
    }
    congregations.thin(province, kept);
    for (const Mission& mission : visit.missions) congregations.join(province, mission.religion, mission.strength);
  }
};

} // namespace clash_religion
