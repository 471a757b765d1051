// A sparse table of what cultures, or religions, think of those that they know.
#pragma once

#include <algorithm>

#include <clash/plugin.hpp>

namespace clash_family {

/// `Apart` counts the turns since the two last met. `Official` is the field that names a civ's own.
/// A `target(row, at_war)` gives the attitude that a row tends toward.
template <const auto& Holder, const auto& Other, const auto& Attitude, const auto& Apart, const auto& Official>
struct Opinions {
  using Party = clash::CellOf<Holder>;
  using Opinion = clash::RowOf<Holder>;

  clash::Setup setup;
  double pace = setup.param("attitude_pace", 0.05, {0, 1}, "Share of the way to its target that an attitude moves");
  int memory = setup.param("memory", 60, {25, 1000}, "Turns without contact after which an attitude is forgotten");
  clash::Keeps<Holder, Other> rows{setup};
  clash::Reads<Holder> holder{setup};
  clash::Reads<Other> other{setup};
  clash::Owns<Attitude> attitude{setup};
  clash::Owns<Apart> apart{setup};
  clash::Reads<Official> official{setup};
  clash::Reads<clash::relation::civ> belligerent{setup};
  clash::Reads<clash::relation::other> enemy{setup};
  clash::Reads<clash::relation::war> war{setup};

  /// Strangers start at their first impression.
  template <class Target> Opinion notice(Party who, Party whom, const Target& target) const {
    if (!who || !whom || who == whom) return {};
    const int known = rows.size();
    const Opinion row = rows.ensure(who, whom);
    if (rows.size() > known) attitude[row] = std::clamp(target(row, false), -1.0, 1.0);
    apart[row] = 0;
    return row;
  }

  template <class Target> void meet(Party one, Party another, const Target& target) const {
    notice(one, another, target);
    notice(another, one, target);
  }

  template <class Target> void drift(const Target& target) const {
    std::vector<Opinion> hostile;
    for (const clash::Relation relation : war.rows())
      if (war[relation]) hostile.push_back(notice(official[belligerent[relation]], official[enemy[relation]], target));
    clash::Scratch<Opinion, bool> at_war{rows.size()};
    for (const Opinion row : hostile) at_war[row] = true;

    for (const Opinion row : rows) {
      clash::approach(attitude[row], std::clamp(target(row, at_war[row]), -1.0, 1.0), pace);
      if (apart[row] >= memory) {
        rows.remove(row);
      } else {
        ++apart[row];
      }
    }
  }
};

} // namespace clash_family
