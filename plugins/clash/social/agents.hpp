// An agent is the people of a civ who share a culture, a class and a religion. Wherever its unrest
// passes one of its triggers, it may take that action.
#pragma once

#include "census.hpp"

namespace clash_social {

/// What the agents of a province did, each action as a share of the class that usually takes it.
using Deeds = Per<Action>;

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

  void begin() const {
    people.fill(0);
    acting.fill({});
  }

  /// Finds the agents of a civ and lets them act.
  void rouse(Civ civ, const Per<Rank, SocialClass>& classes, const Tallies& tallies, Scratch<Province, Deeds>& deeds) {
    gather(civ, tallies);
    Per<Rank> heads{};
    Per<Rank> active{};
    for (const Community& community : communities_) {
      for (const Rank rank : every<Rank>) {
        heads[rank] += community.people[rank];
        active[rank] += community.active[rank];
      }
    }
    for (Community& community : communities_)
      for (const Rank rank : every<Rank>) enrol(civ, community, rank, heads);

    Per<Rank> protesters{};
    auto membership = memberships_.begin();
    for (const Province province : provinces[civ]) {
      const Tally& tally = tallies[province.index];
      for (const Group& group : tally.groups)
        act(province, group, communities_[*membership++], tally.heads, deeds[province], protesters);
    }
    for (const Rank rank : every<Rank>) {
      class_unrest[classes[rank]] = unit_clamp(ratio(active[rank], heads[rank]));
      influence[classes[rank]] = voice * unit_clamp(ratio(protesters[rank], heads[rank]));
    }
  }

  /// Agents that no civ has counted this turn are gone.
  void end() const {
    for (const Agent agent : rows)
      if (people[agent] == 0) rows.remove(agent);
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
  std::vector<Community> communities_{};
  std::array<int, 512> buckets_{};
  std::vector<int> memberships_{}; ///< the community of each group of the civ, in order

private:
  static constexpr Per<Rank, Action> way_of{
      {Action::evade_tax, Action::evade_tax, Action::riot, Action::preach, Action::desert}};

  void gather(Civ civ, const Tallies& tallies) {
    communities_.clear();
    memberships_.clear();
    buckets_.fill(-1);
    for (const Province province : provinces[civ]) {
      for (const Group& group : tallies[province.index].groups) {
        const int place = community_of(group);
        memberships_.push_back(place);
        Community& community = communities_[place];
        for (const Rank rank : every<Rank>) {
          community.people[rank] += group.people[rank];
          community.active[rank] += group.people[rank] * group.active[rank];
        }
      }
    }
  }

  /// By a chained hash table, as a large civ has hundreds of communities.
  int community_of(const Group& group) {
    int& first = buckets_[static_cast<unsigned>(37 * group.culture.index + group.religion.index) % buckets_.size()];
    for (int place = first; place >= 0; place = communities_[place].next)
      if (communities_[place].culture == group.culture && communities_[place].religion == group.religion) return place;
    communities_.push_back({group.culture, group.religion, first});
    return first = static_cast<int>(communities_.size()) - 1;
  }

  /// An agent lasts until it has shrunk to half the size that made it one, and keeps its triggers meanwhile.
  void enrol(Civ civ, Community& community, Rank rank, const Per<Rank>& heads) const {
    const double size = community.people[rank];
    const double enough = std::min(least * heads.sum(), least_of_class * heads[rank]);
    if (!community.culture || size <= enough / 2) return;
    Agent agent = rows.find(civ, community.culture, rank, community.religion);
    if (!agent) {
      if (size < enough) return;
      agent = rows.ensure(civ, community.culture, rank, community.religion);
      triggers[agent][Action::protest] = to_protest;
      triggers[agent][way_of[rank]] = to_act;
    }
    people[agent] = size;
    unrest[agent] = unit_clamp(community.active[rank] / size);
    community.agents[rank] = agent;
    community.calm_below[rank] = std::ranges::min(triggers[agent]);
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
