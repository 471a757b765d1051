// What each class wants, as culture, faith and invasion shift it.
#pragma once

#include "estates.hpp"

namespace clash_government {

struct Wishes {
  Setup setup;
  const Estates& estates;
  double drift = setup.param("wish_drift", 0.3, zero_to_one, "Share of the way that wishes move in a turn");
  double chauvinism = setup.param("chauvinism", 40.0, {0, 100}, "Ethnic discrimination for nationalism less humanism");
  double bigotry = setup.param("bigotry", 60.0, {0, 100}, "Religious discrimination from full tolerance to none");
  double doctrine =
      setup.param("doctrine", 20.0, {0, 100}, "How far each other trait of the state faith shifts a wish");
  double alarm = setup.param("alarm", 15.0, {0, 100}, "Tax and militarism that invasion adds");
  Reads<culture::nationalism> nationalism{setup};
  Reads<culture::humanism> humanism{setup};
  Reads<religion::kind> creed{setup};
  Reads<religion::sacrifice> sacrifice{setup};
  Reads<religion::sky> sky{setup};
  Reads<religion::nature> nature{setup};
  Reads<religion::evilness> evilness{setup};
  Reads<religion::tolerance> tolerance{setup};
  Reads<religion::individualism> individualism{setup};
  Reads<task_force::civ> flag{setup};
  Reads<task_force::square> camp{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> civ_of{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::war> war{setup};
  Hears conquests{setup, "conquest"};

  Scratch<Civ, bool> invaded() const {
    Scratch<Civ, bool> all{estates.civs.size()};
    for (const News& conquest : conquests()) all[conquest.other_civ] = true;
    for (const TaskForce force : flag.rows()) {
      const Civ host = civ_of[province_of[camp[force]]];
      if (host && host != flag[force] && war[relations.find(host, flag[force])]) all[host] = true;
    }
    return all;
  }

  void shift(Civ civ, const Classes& classes, bool is_invaded, double speed) const {
    const Per<Policy> mood = mood_of(civ, is_invaded);
    for (const Rank rank : every<Rank>)
      for (const Policy policy : every<Policy>)
        approach(estates.wishes[classes[rank]][policy],
                 std::clamp(estates.profiles[rank].wishes[policy] + mood[policy], 0.0, 100.0), speed);
  }

private:
  Per<Policy> mood_of(Civ civ, bool is_invaded) const {
    const Culture culture = estates.culture[civ];
    const Religion faith = estates.religion[civ];
    Per<Policy> mood{};
    mood[Policy::ethnic_discrimination] = chauvinism * (nationalism[culture] - humanism[culture]);
    if (faith && creed[faith] == Creed::polytheism) {
      mood[Policy::religious_discrimination] = bigotry * (0.5 - (0.8 - 0.5 * sacrifice[faith]));
      mood[Policy::militarism] = doctrine * (evilness[faith] - 0.5);
      mood[Policy::censorship] = doctrine * (sky[faith] - 0.5);
      mood[Policy::market_freedom] = doctrine * (0.5 - nature[faith]);
    } else {
      mood[Policy::religious_discrimination] = bigotry * (0.5 - tolerance[faith]);
      mood[Policy::market_freedom] = doctrine * (individualism[faith] - 0.5);
      mood[Policy::censorship] = doctrine * (0.5 - individualism[faith]);
    }
    if (is_invaded) {
      mood[Policy::tax] += alarm;
      mood[Policy::militarism] += alarm;
    }
    return mood;
  }
};

} // namespace clash_government
