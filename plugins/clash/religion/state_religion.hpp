// The state adopts the faith whose followers hold most of the power of the classes.
#pragma once

#include "common/surroundings.hpp"
#include "congregations.hpp"

namespace clash_religion {

struct StateReligion {
  Setup setup;
  double majority = setup.param("adoption", 0.5, {0.5, 1}, "Share of class power with which a faith becomes official");
  clash_family::Rota rota{setup};
  Congregations congregations{setup};
  Rows<Civ> civs{setup};
  Reads<civ::name> name{setup};
  Reads<civ::provinces> provinces{setup};
  Reads<civ::capital> capital{setup};
  Changes<civ::religion> official{setup};
  Reads<province::pop> pop{setup};
  Reads<province::seat> seat{setup};
  Reads<religion::name> religion_name{setup};
  Finds<social_class::civ, social_class::rank> classes{setup};
  Reads<social_class::power> power{setup};
  Raises conversion{setup, "conversion"};

  void adopt(const Turn& turn) const {
    for (const Civ civ : civs) {
      if (provinces[civ].empty() || !rota.due(civs.id(civ), turn)) continue;
      for (const Backing& backing : backings(civ))
        if (backing.power > majority && backing.religion != official[civ]) proclaim(civ, backing);
    }
  }

private:
  struct Backing {
    Religion religion;
    double power;
  };

  /// The share of class power that a head of each class has. Without a government, all count alike.
  Per<Rank> say(Civ civ) const {
    Per<Rank> heads{};
    for (const Province province : provinces[civ])
      for (const Rank rank : every<Rank>) heads[rank] += pop[province] * congregations.classes[province][rank];
    Per<Rank> weight;
    for (const Rank rank : every<Rank>) weight[rank] = heads[rank] > 0 ? power[classes.find(civ, rank)] : 0;
    if (weight.sum() <= 0) weight = heads;
    const double total = weight.sum();
    for (const Rank rank : every<Rank>) weight[rank] = ratio(weight[rank], total * heads[rank]);
    return weight;
  }

  std::vector<Backing> backings(Civ civ) const {
    const Per<Rank> per_head = say(civ);
    std::vector<Backing> all;
    for (const Province province : provinces[civ]) {
      for (const Faith faith : congregations.faiths[province]) {
        const Religion religion = congregations.religion_of[faith];
        auto backing = std::ranges::find(all, religion, &Backing::religion);
        if (backing == all.end()) backing = all.insert(backing, {religion, 0});
        for (const Rank rank : every<Rank>)
          backing->power +=
              per_head[rank] * pop[province] * congregations.classes[province][rank] * congregations.share[faith][rank];
      }
    }
    return all;
  }

  /// "Mithraism", but "the Roman pantheon".
  std::string called(Religion religion) const {
    const std::string_view title = religion_name[religion];
    return sentence(title.ends_with(" pantheon") || title.ends_with(" cult") ? "the " : "", title);
  }

  void proclaim(Civ civ, const Backing& backing) const {
    const std::string instead = official[civ] ? sentence(" in place of ", called(official[civ])) : "";
    official[civ] = backing.religion;
    conversion({.civ = civ,
                .square = seat[capital[civ]],
                .text = sentence(name[civ], " adopts ", called(backing.religion), instead, ", as its followers hold ",
                                 std::round(100 * backing.power), "% of class power")});
  }
};

} // namespace clash_religion
