// A religion's view of another tends to its tolerance, less a half and the distance of their teachings.
#pragma once

#include "common/opinions.hpp"
#include "doctrines.hpp"

namespace clash_religion {

struct Attitudes {
  Setup setup;
  Setup tuning = setup.group("attitudes");
  double holy_war = tuning.param("war_hatred", 0.3, {0, 2}, "Attitude lost toward the state religion of an enemy");
  clash_family::Opinions<religion_attitude::religion, religion_attitude::other, religion_attitude::attitude,
                         apart_field, civ::religion>
      opinions{tuning};
  Doctrines doctrines{setup};

  auto target() const {
    return [this](ReligionAttitude row, bool at_war) {
      const Religion holder = opinions.holder[row];
      return doctrines.tolerance[holder] - 0.5 - doctrines.distance(holder, opinions.other[row]) -
             (at_war ? holy_war : 0);
    };
  }

  /// Notes that the two are in contact, and gives what the first thinks of the second.
  double encounter(Religion host, Religion guest) const {
    if (host == guest) return 1;
    opinions.notice(guest, host, target());
    const ReligionAttitude row = opinions.notice(host, guest, target());
    return opinions.attitude[row];
  }

  void drift() const { opinions.drift(target()); }
};

} // namespace clash_religion
