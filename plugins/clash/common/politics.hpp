// What clash.government and clash.ruler share.
#pragma once

#include <algorithm>

#include <clash/data_model.hpp>
#include <clash/rows.hpp>

namespace clash_family {

/// Who comes to power when a ruler is overthrown. Both models ask, as either may hear of it first.
struct Usurpers {
  clash::Setup setup;
  clash::Finds<clash::social_class::civ, clash::social_class::rank> classes{setup};
  clash::Reads<clash::social_class::power> power{setup};
  clash::Reads<clash::social_class::unrest> unrest{setup};

  /// The class whose protest has the most power behind it. Only nobles and officers stage coups.
  clash::Rank in(clash::Civ civ, bool by_revolution) const {
    using enum clash::Rank;
    const auto force = [&](clash::Rank rank) {
      return power[classes.find(civ, rank)] * unrest[classes.find(civ, rank)];
    };
    if (by_revolution) return std::ranges::max({lower, middle, clergy, upper, military}, {}, force);
    return std::ranges::max({military, upper}, {}, force);
  }
};

/// How the sentence of an event names a class.
inline constexpr clash::Per<clash::Rank, const char*> class_names{
    {"the nobles", "the burghers", "the commoners", "the priests", "the officers"}};

/// Whether work that is done once in `interval` turns falls to this civ now. Civs take their turns apart.
inline bool is_due(const clash::Rows<clash::Civ>& civs, clash::Civ civ, int turn, int interval) {
  return (turn + civs.id(civ)) % interval == 0;
}

} // namespace clash_family
