// What clash.government and clash.ruler share.
#pragma once

#include <clash/rows.hpp>

namespace clash_family {

inline constexpr clash::Field<clash::Civ, clash::Rank> usurpers_field{"usurpers", "The class that last seized power"};

/// How the sentence of an event names a class.
inline constexpr clash::Per<clash::Rank, const char*> class_names{
    {"the nobles", "the burghers", "the commoners", "the priests", "the officers"}};

/// Whether work that is done once in `interval` turns falls to this civ now. Civs take their turns apart.
inline bool is_due(const clash::Rows<clash::Civ>& civs, clash::Civ civ, int turn, int interval) {
  return (turn + civs.id(civ)) % interval == 0;
}

} // namespace clash_family
