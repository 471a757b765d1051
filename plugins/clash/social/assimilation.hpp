// In each square, a culture loses people to every larger one and to the ruling one.
#pragma once

#include "common/surroundings.hpp"
#include "cultures.hpp"
#include "mix.hpp"

namespace clash_social {

struct Assimilation {
  Setup setup;
  Setup tuning = setup.group("assimilation");
  double rate = tuning.param("assimilation", 0.04, {0, 0.5}, "How fast a culture melts into a like one, each turn");
  double urban = tuning.param("city_assimilation", 2.0, {1, 10}, "How many times faster that is in a city");
  double least = tuning.param("least_culture", 0.01, {0, 0.1}, "A smaller share of a square joins its largest culture");
  clash_family::Rota rota{setup};
  Cultures cultures{setup};
  Mixes mixes{setup};
  Reads<province::squares> squares{setup};
  Reads<province::civ> civ_of{setup};
  Reads<civ::culture> ruling{setup};
  Reads<square::city> city{setup};

  void melt(const Turn& turn) const {
    turn.parallel(rota.provinces, 512, [&](Province province) {
      if (!rota.due(province, turn)) return;
      for (const Square square : squares[province])
        if (!mixes.is_pure(square)) melt(square, ruling[civ_of[province]]);
    });
  }

private:
  void melt(Square square, Culture rulers) const {
    Mix before = mixes.of(square);
    if (before.size() == 0) return;
    before.sort();
    const double pace = rota.per_visit(city[square] ? rate * urban : rate);
    Mix after = before;
    for (int loser = 0; loser < before.size(); ++loser) {
      for (int winner = 0; winner < before.size(); ++winner) {
        const auto [from, few] = before[loser];
        const auto [into, many] = before[winner];
        if (winner == loser || (many <= few && into != rulers)) continue;
        const double lost = pace * few * many * cultures.similarity(from, into) * (1 - cultures.nationalism[from]);
        after[loser].share -= lost;
        after[winner].share += lost;
      }
    }
    // The remainder is scattered and has no nation to cling to.
    const double remainder = std::max(0.0, 1 - before.tracked());
    after[0].share += remainder < least ? remainder : pace * remainder * before[0].share;
    for (int minor = 1; minor < after.size(); ++minor)
      if (after[minor].share < least) after[0].share += std::exchange(after[minor].share, 0);
    if (after[0].share > 1 - 1e-12) return mixes.fill(square, after[0].culture);
    mixes.put(square, after);
  }
};

} // namespace clash_social
