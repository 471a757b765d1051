// An agent is the people of a civ who share a culture, a class and a religion. Wherever its unrest
// passes one of its triggers, it may take that action.
#pragma once

#include "census.hpp"

namespace clash_social {

/// What the agents of a province did, each action as a share of the class that usually takes it.
using Deeds = Per<Action>;
using ClassRows = Scratch<Civ, Per<Rank, SocialClass>>;

inline constexpr int civs_per_piece = 64;

struct Agents {
  Setup setup;
  Setup tuning = setup.group("agents");
  double least = tuning.param("agent_share", 0.01, {0.001, 1}, "Share of a civ that makes a group an agent");
  double least_of_class = tuning.param("agent_class_share", 0.25, {0.01, 1}, "Share of its class that does so too");
  double to_protest = tuning.param("protest_trigger", 0.05, {0, 1}, "Unrest above which a new agent protests");
  double to_act = tuning.param("action_trigger", 0.15, {0, 1}, "Unrest above which it acts in the way of its class");
  double voice = tuning.param("protest_influence", 0.1, {0, 1}, "Influence of a class that protests everywhere");
  Keeps<agent::civ, agent::culture, agent::rank, agent::religion> rows{setup};
  Owns<agent::people> people{setup};
  Owns<agent::unrest> unrest{setup};
  Owns<agent::triggers> triggers{setup};
  Owns<acting_field> acting{setup};
  Owns<social_class::unrest> class_unrest{setup};
  Contributes<social_class::influence> influence{setup};
  Reads<civ::provinces> provinces{setup};
  Luck<Province> daring{setup, "daring"};

  /// Finds the agents of each civ and lets them act.
  void rouse(const Turn& turn, const ClassRows& classes, const Tallies& tallies, Scratch<Province, Deeds>& deeds) {
    people.fill(0);
    acting.fill({});
    societies_.resize(provinces.size());
    turn.parallel(provinces.rows(), civs_per_piece, [&](Civ civ) { gather(civ, tallies, societies_[civ.index]); });
    for (const Civ civ : provinces.rows())
      for (const auto& [place, rank] : societies_[civ.index].newcomers)
        found(civ, societies_[civ.index].communities[place], rank);
    turn.parallel(provinces.rows(), civs_per_piece, [&](Civ civ) {
      if (!provinces[civ].empty()) act(civ, societies_[civ.index], classes[civ], tallies, deeds);
    });
    for (const Agent agent : rows)
      if (people[agent] == 0) rows.remove(agent); // no civ has counted it this turn
  }

  // Scratch.
  struct Community {
    Culture culture;
    Religion religion;
    int next; ///< in its bucket
    Per<Rank> people{};
    Per<Rank> active{};
    Per<Rank, Agent> agents{};
    Per<Rank> calm_below = Per<Rank>::all(1); ///< the lowest trigger
  };
  struct Society {
    std::vector<Community> communities;
    std::vector<int> memberships;                ///< the community of each group of the civ, in order
    std::vector<std::pair<int, Rank>> newcomers; ///< agents that have no row yet
    Per<Rank> heads{};
    Per<Rank> active{};
  };
  std::vector<Society> societies_{};

private:
  using Buckets = std::array<int, 512>;

  static constexpr Per<Rank, Action> way_of{
      {Action::evade_tax, Action::evade_tax, Action::riot, Action::preach, Action::desert}};

  void gather(Civ civ, const Tallies& tallies, Society& society) const {
    society.communities.clear();
    society.memberships.clear();
    society.newcomers.clear();
    if (provinces[civ].empty()) return;
    Buckets buckets;
    buckets.fill(-1);
    for (const Province province : provinces[civ]) {
      for (const Group& group : tallies[province.index].groups) {
        const int place = community_of(group, society.communities, buckets);
        society.memberships.push_back(place);
        Community& community = society.communities[place];
        for (const Rank rank : every<Rank>) {
          community.people[rank] += group.people[rank];
          community.active[rank] += group.people[rank] * group.active[rank];
        }
      }
    }
    enrol(civ, society);
  }

  /// By a chained hash table, as a large civ has hundreds of communities.
  static int community_of(const Group& group, std::vector<Community>& communities, Buckets& buckets) {
    int& first = buckets[static_cast<unsigned>(37 * group.culture.index + group.religion.index) % buckets.size()];
    for (int place = first; place >= 0; place = communities[place].next)
      if (communities[place].culture == group.culture && communities[place].religion == group.religion) return place;
    communities.push_back({group.culture, group.religion, first});
    return first = static_cast<int>(communities.size()) - 1;
  }

  /// An agent lasts until it has shrunk to half the size that made it one, and keeps its triggers meanwhile.
  void enrol(Civ civ, Society& society) const {
    society.heads = society.active = {};
    for (const Community& community : society.communities) {
      for (const Rank rank : every<Rank>) {
        society.heads[rank] += community.people[rank];
        society.active[rank] += community.active[rank];
      }
    }
    for (int place = 0; place < std::ssize(society.communities); ++place) {
      Community& community = society.communities[place];
      for (const Rank rank : every<Rank>) {
        const double enough = std::min(least * society.heads.sum(), least_of_class * society.heads[rank]);
        if (!community.culture || community.people[rank] <= enough / 2) continue;
        if (const Agent agent = rows.find(civ, community.culture, rank, community.religion)) {
          count(agent, community, rank);
        } else if (community.people[rank] >= enough) {
          society.newcomers.emplace_back(place, rank);
        }
      }
    }
  }

  void found(Civ civ, Community& community, Rank rank) const {
    const Agent agent = rows.ensure(civ, community.culture, rank, community.religion);
    triggers[agent][Action::protest] = to_protest;
    triggers[agent][way_of[rank]] = to_act;
    count(agent, community, rank);
  }

  void count(Agent agent, Community& community, Rank rank) const {
    people[agent] = community.people[rank];
    unrest[agent] = unit_clamp(community.active[rank] / community.people[rank]);
    community.agents[rank] = agent;
    community.calm_below[rank] = std::ranges::min(triggers[agent]);
  }

  void act(Civ civ, const Society& society, const Per<Rank, SocialClass>& classes, const Tallies& tallies,
           Scratch<Province, Deeds>& deeds) const {
    Per<Rank> protesters{};
    auto membership = society.memberships.begin();
    for (const Province province : provinces[civ]) {
      const Tally& tally = tallies[province.index];
      for (const Group& group : tally.groups)
        act(province, group, society.communities[*membership++], tally.heads, deeds[province], protesters);
    }
    for (const Rank rank : every<Rank>) {
      class_unrest[classes[rank]] = unit_clamp(ratio(society.active[rank], society.heads[rank]));
      influence[classes[rank]] = voice * unit_clamp(ratio(protesters[rank], society.heads[rank]));
    }
  }

  /// Protest is certain. Anything bolder is dared with a chance equal to the active share.
  void act(Province province, const Group& group, const Community& community, const Per<Rank>& heads, Deeds& deeds,
           Per<Rank>& protesters) const {
    for (const Rank rank : every<Rank>) {
      const double active = group.active[rank];
      if (active <= community.calm_below[rank]) continue;
      const Agent agent = community.agents[rank];
      Dice dice = daring(province, rows.key(agent));
      for (const Action action : every<Action>) {
        if (active <= triggers[agent][action] || (action != Action::protest && !dice.chance(active))) continue;
        acting[agent][action] += active * group.people[rank];
        deeds[action] = std::min(1.0, deeds[action] + ratio(group.people[rank], usual_doers(action, heads)));
        if (action == Action::protest) protesters[rank] += group.people[rank];
      }
    }
  }

  static double usual_doers(Action action, const Per<Rank>& heads) {
    double total = 0;
    for (const Rank rank : every<Rank>)
      if (action == Action::protest || action == way_of[rank]) total += heads[rank];
    return total;
  }
};

} // namespace clash_social
