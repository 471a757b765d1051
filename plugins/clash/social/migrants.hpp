// Migrants keep their culture and their class.
#pragma once

#include "mix.hpp"

namespace clash_social {

struct Migrants {
  Setup setup;
  Mixes mixes{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> people{setup};
  Reads<square::pop> pop{setup};
  Reads<square::province> province_of{setup};
  Reads<province::pop> province_pop{setup};
  Owns<province::classes> classes{setup};
  std::vector<double> arriving_{};            ///< by square; all zero between turns
  std::vector<std::optional<Mix>> parties_{}; ///< scratch, by migration

  void carry(const Turn& turn) {
    if (people.size() == 0) return;
    carry_cultures(turn);
    carry_classes();
  }

private:
  bool moves(Migration row) const { return from[row] && to[row] && people[row] > 0; }

  void carry_cultures(const Turn& turn) {
    // All leave at once, so each party has the mix that its square had before anyone came.
    parties_.resize(people.size());
    turn.parallel(people.rows(), 2048, [&](Migration row) {
      parties_[row.index] =
          moves(row) && mixes.cultures.read(from[row])[0] ? std::optional{mixes.of(from[row])} : std::nullopt;
    });
    arriving_.resize(pop.size());
    turn.parallel_pieces(pop.size(), 1 << 17, [&](int first, int end) { receive(first, end); });
  }

  /// The parties that go to these squares.
  void receive(int first, int end) {
    std::vector<Migration> arrivals;
    for (const Migration row : people.rows())
      if (to[row].index >= first && to[row].index < end && parties_[row.index]) arrivals.push_back(row);
    for (const Migration row : arrivals) arriving_[to[row].index] += people[row];
    for (const Migration row : arrivals) {
      double& yet_to_come = arriving_[to[row].index];
      settle(to[row], std::max(0.0, pop[to[row]] - yet_to_come), *parties_[row.index], people[row]);
      yet_to_come -= people[row];
    }
    for (const Migration row : arrivals) arriving_[to[row].index] = 0;
  }

  void settle(Square square, double present, const Mix& party, double newcomers) const {
    const bool alike = party.size() == 1 && party.begin()->share == 1 && mixes.is_pure(square) &&
                       party.begin()->culture == mixes.cultures.read(square)[0];
    if (alike) return;
    Mix mix = mixes.of(square);
    const double part = mix.size() == 0 ? 1 : newcomers / (present + newcomers);
    mix.scale(1 - part);
    for (const Mix::Part& each : party) mix.add(each.culture, part * each.share);
    mixes.put(square, mix);
  }

  void carry_classes() const {
    Scratch<Province, Per<Rank>> arrived{classes.size()};
    for (const Migration row : people.rows()) {
      const Province origin = province_of[from[row]];
      if (!moves(row) || !origin || origin == province_of[to[row]]) continue;
      for (const Rank rank : every<Rank>) arrived[province_of[to[row]]][rank] += people[row] * classes[origin][rank];
    }
    for (const Province province : classes.rows()) {
      const double newcomers = arrived[province].sum();
      if (newcomers <= 0) continue;
      const double stayed = std::max(0.0, province_pop[province] - newcomers);
      for (const Rank rank : every<Rank>)
        classes[province][rank] = (stayed * classes[province][rank] + arrived[province][rank]) / (stayed + newcomers);
    }
  }
};

} // namespace clash_social
