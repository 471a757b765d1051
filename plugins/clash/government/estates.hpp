// The five classes of each civ, and what classes.yaml says of them.
#pragma once

#include <clash/plugin.hpp>

#include "common/politics.hpp"

namespace clash_government {
using namespace clash;

CLASH_ENUM(Weight, base, rigidity, education, traditionalism, war);

struct Profile {
  Per<Weight> weight{};
  double income = 0;
  Per<Policy> wishes{};
  std::string regime;
};

inline Per<Rank, Profile> read_profiles(const Value& data) {
  data.allow({"upper", "middle", "lower", "clergy", "military"});
  Per<Rank, Profile> all;
  for (const Rank rank : every<Rank>) {
    const Value entry = data[name_of(rank)];
    if (!entry) data.fail(sentence("the class '", rank, "' is missing"));
    entry.allow({"weight", "income", "wishes", "regime"});
    entry["weight"].allow({"base", "rigidity", "education", "traditionalism", "war"});
    entry["wishes"].allow(
        {"tax", "militarism", "ethnic_discrimination", "religious_discrimination", "market_freedom", "censorship"});
    Profile& profile = all[rank];
    if (!entry["weight"]) entry.fail(sentence("the class '", rank, "' has no 'weight'"));
    for (const Weight part : every<Weight>)
      profile.weight[part] = entry["weight"][name_of(part)].number_or(0, {0, 1000});
    for (const Policy policy : every<Policy>)
      profile.wishes[policy] = entry["wishes"][name_of(policy)].number({0, 100});
    profile.income = entry["income"].number(zero_to_one);
    profile.regime = entry["regime"].text();
  }
  return all;
}

using Classes = Per<Rank, SocialClass>;

struct Estates {
  Setup setup;
  Rows<Civ> civs{setup};
  Keeps<social_class::civ, social_class::rank> rows{setup};
  Owns<social_class::power> power{setup};
  Owns<social_class::wishes> wishes{setup};
  Owns<civ::ruler_power> ruler_power{setup};
  Owns<civ::policy> policy{setup};
  Reads<civ::name> name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::culture> culture{setup};
  Reads<civ::religion> religion{setup};
  Reads<civ::capital> capital{setup};
  Reads<province::seat> seat{setup};
  Per<Rank, Profile> profiles =
      read_profiles(setup.data("classes", "classes.yaml", "What each class weighs and wants"));

  Classes of(Civ civ) const {
    Classes all;
    for (const Rank rank : every<Rank>) all[rank] = rows.ensure(civ, rank);
    return all;
  }

  double class_power(const Classes& classes) const {
    double total = 0;
    for (const SocialClass each : classes) total += power[each];
    return total;
  }

  Rank strongest(const Classes& classes) const {
    return *std::ranges::max_element(every<Rank>, {}, [&](Rank rank) { return power[classes[rank]]; });
  }

  Square throne(Civ civ) const { return seat[capital[civ]]; }
};

} // namespace clash_government
