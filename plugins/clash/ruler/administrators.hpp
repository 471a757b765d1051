// What an administrator does to his province, and when he turns against the throne.
#pragma once

#include "characters.hpp"

namespace clash_ruler {

struct Administrators {
  Setup setup;
  const Realm& realm;
  const Characters& characters;
  double loyalty_drift = setup.param("loyalty_drift", 0.1, zero_to_one, "How fast loyalty follows his own people's");
  double treason_gap = setup.param("treason_gap", 0.3, zero_to_one, "Ambition less loyalty at which he may revolt");
  double remote = setup.param("remote", 0.8, zero_to_one, "Signal from the capital below which he dares to");
  double treason_chance = setup.param("treason_chance", 0.03, zero_to_one, "Chance in a turn that he then does");
  double crisis_chance = setup.param("crisis_chance", 0.25, zero_to_one, "The same when the throne changes hands");
  double following = setup.param("following", 0.02, {0, 0.5}, "Share of the people who join him and the garrison");
  Owns<province::administrator> administrator{setup};
  Contributes<province::corruption> corruption{setup};
  Reads<province::legitimacy> legitimacy{setup};
  Reads<province::signal> signal{setup};
  Reads<province::garrison> garrison{setup};
  Finds<agent::civ, agent::culture, agent::rank, agent::religion> agents{setup};
  Reads<agent::unrest> agent_unrest{setup};
  Luck<Character> nerve{setup, "treason"};
  Hears crushed{setup, "rebels_crushed"};
  Raises revolt{setup, "revolt"};
  Gives raise_rebels{setup, "raise_rebels"};

  void step(const Scratch<Civ, bool>& new_ruler) const {
    for (const News& news : crushed()) punish(realm.province_of[news.square]);
    for (const Province province : realm.provinces) {
      if (const Character who = administrator[province]) {
        approach(characters.loyalty[who], peoples_loyalty(who, province), loyalty_drift);
        const bool crisis = new_ruler[realm.civ_of[province]];
        if (is_tempted(who, province) && nerve(who).chance(crisis ? crisis_chance : treason_chance))
          rise(who, province, crisis);
      }
      corruption[province] = 1.5 - characters.administration[administrator[province]];
    }
  }

private:
  /// The province's legitimacy, less what his own group suffers and does.
  double peoples_loyalty(Character who, Province province) const {
    const Civ civ = characters.master[who];
    const Per<Policy>& policy = realm.policy[civ];
    const bool foreign = characters.culture[who] != realm.culture[civ];
    const bool infidel = characters.religion[who] != realm.religion[civ];
    const double slighted = std::max(foreign ? policy[Policy::ethnic_discrimination] : 0,
                                     infidel ? policy[Policy::religious_discrimination] : 0);
    const Agent group = agents.find(civ, characters.culture[who], characters.rank[who], characters.religion[who]);
    return legitimacy[province] * (1 - slighted / 100) * (1 - agent_unrest[group]);
  }

  bool is_tempted(Character who, Province province) const {
    return characters.ambition[who] - characters.loyalty[who] > treason_gap && signal[province] < remote &&
           realm.seat[province] && province != realm.capital[characters.master[who]];
  }

  void rise(Character who, Province province, bool crisis) const {
    const Civ civ = characters.master[who];
    administrator[province] = {};
    characters.rising[who] = province;
    characters.office[who] = Office::rebel;
    News news{.civ = civ,
              .square = realm.seat[province],
              .text = sentence(characters.name[who], ", the ambitious administrator of remote ",
                               realm.province_name[province], ", rises against ", crisis ? "the new ruler of " : "",
                               realm.name[civ])};
    revolt(news);
    news.size = garrison[province] + following * realm.people[province];
    raise_rebels(news);
  }

  void punish(Province province) const {
    for (const Character who : characters.court[realm.civ_of[province]])
      if (characters.rising[who] == province && characters.office[who] == Office::rebel) characters.depart(who);
  }
};

} // namespace clash_ruler
