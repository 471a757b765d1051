// Cultures like those that are like them and those that they trade with, and hate their enemies.
#pragma once

#include "census.hpp"
#include "common/opinions.hpp"
#include "common/surroundings.hpp"
#include "cultures.hpp"

namespace clash_social {

struct Attitudes {
  Setup setup;
  Setup tuning = setup.group("attitudes");
  double commerce = tuning.param("trade_goodwill", 0.3, {0, 2}, "Attitude gained between cultures that trade");
  double enmity = tuning.param("war_hatred", 0.5, {0, 2}, "Attitude lost toward the ruling culture of an enemy");
  double kindness = tuning.param("humane_goodwill", 0.2, {0, 2}, "Attitude between the least and most humanism");
  clash_family::Opinions<culture_attitude::culture, culture_attitude::other, culture_attitude::attitude, apart_field,
                         civ::culture>
      opinions{tuning};
  clash_family::Rota rota{setup};
  clash_family::Surroundings surroundings{setup};
  Cultures cultures{setup};
  Owns<trade_field> trading_until{setup};
  Reads<square::cultures> square_cultures{setup};
  Reads<square::pop> pop{setup};
  Reads<province::culture> culture_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::culture> ruling{setup};

  auto target(const Turn& turn) const {
    return [this, now = turn.number()](CultureAttitude row, bool at_war) {
      const Culture holder = opinions.holder[row];
      return 2 * cultures.similarity(holder, opinions.other[row]) - 1 + kindness * (cultures.humanism[holder] - 0.5) +
             (now < trading_until[row] ? commerce : 0) - (at_war ? enmity : 0);
    };
  }

  /// Who is beside a province, and whom it trades with.
  struct Contacts {
    std::vector<Culture> strangers;
    std::vector<Province> partners;
    bool frontier = false; ///< whether any neighbour is both of another culture and outside the civ
  };

  Contacts look_round(Province province, const Grid& grid) const {
    Contacts found;
    surroundings.add_partners(province, found.partners);
    surroundings.border(province, grid, [&](Square beside) {
      const Culture theirs = square_cultures[beside][0];
      if (!theirs || theirs == culture_of[province] || pop[beside] <= 0) return;
      clash_family::Surroundings::add_once(found.strangers, theirs);
      found.frontier = found.frontier || civ_of[surroundings.province_of[beside]] != civ_of[province];
    });
    return found;
  }

  /// The peoples of a province meet their rulers, their neighbours and their trade partners.
  void mingle(Province province, const Contacts& contacts, const Tally& tally, const Turn& turn) const {
    const Culture local = culture_of[province];
    const Culture rulers = ruling[civ_of[province]];
    for (const Tally::Nation& nation : tally.nations) {
      opinions.meet(nation.culture, rulers, target(turn));
      if (local != rulers) opinions.meet(nation.culture, local, target(turn));
    }
    for (const Province partner : contacts.partners) {
      deal(province, partner, turn);
      deal(partner, province, turn);
    }
    for (const Culture stranger : contacts.strangers) {
      opinions.meet(local, stranger, target(turn));
      if (local != rulers) opinions.meet(rulers, stranger, target(turn));
    }
  }

  void drift(const Turn& turn) const { opinions.drift(target(turn)); }

private:
  void deal(Province one, Province other, const Turn& turn) const {
    if (const auto row = opinions.notice(culture_of[one], culture_of[other], target(turn)))
      trading_until[row] = turn.number() + rota.period;
  }
};

} // namespace clash_social
