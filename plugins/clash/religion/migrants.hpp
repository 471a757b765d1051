// Migrants keep their faith, class by class.
#pragma once

#include "congregations.hpp"

namespace clash_religion {

struct Migrants {
  Setup setup;
  Congregations congregations{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> people{setup};
  Reads<square::province> province_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::classes> classes{setup};

  void carry(const Turn& turn) const {
    const std::vector<Move> moves = between_provinces();
    if (moves.empty()) return;
    const std::vector<Per<Rank>> before = congregations.snapshot();

    Scratch<Province, Per<Rank>> heads{pop.size()};
    for (const Move& move : moves)
      for (const Rank rank : every<Rank>) heads[move.to][rank] += move.people * classes[move.from][rank];
    for (const Province province : pop.rows())
      if (heads[province].sum() > 0) make_room(province, heads[province]);

    for (const Move& move : moves) {
      for (const Faith faith : congregations.faiths[move.from]) {
        Per<Rank> gained = before[faith.index];
        for (const Rank rank : every<Rank>)
          gained[rank] *= ratio(move.people * classes[move.from][rank], heads[move.to][rank]);
        congregations.join(move.to, congregations.religion_of[faith], gained);
      }
    }
    congregations.relist(turn);
  }

private:
  struct Move {
    Province from;
    Province to;
    double people;
  };

  std::vector<Move> between_provinces() const {
    std::vector<Move> moves;
    for (const Migration row : people.rows()) {
      const Move move{province_of[from[row]], province_of[to[row]], people[row]};
      if (move.from && move.to && move.from != move.to && move.people > 0) moves.push_back(move);
    }
    return moves;
  }

  /// Turns `heads` from those who arrived into all who now live there.
  void make_room(Province province, Per<Rank>& heads) const {
    const double stayed = std::max(0.0, pop[province] - heads.sum());
    Per<Rank> kept;
    for (const Rank rank : every<Rank>) {
      const double natives = stayed * classes[province][rank];
      heads[rank] += natives;
      kept[rank] = ratio(natives, heads[rank], 1);
    }
    congregations.thin(province, kept);
  }
};

} // namespace clash_religion
