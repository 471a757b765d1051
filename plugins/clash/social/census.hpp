// The joint table of culture, class and religion. Its margins are given: cultures by the squares,
// and class by religion by the faith table. Within them it keeps what it can of last turn's table,
// so a people holds on to its own gods.
#pragma once

#include <span>

#include "mix.hpp"

namespace clash_social {

/// A row of the demography table, with what this turn works out about it.
struct Group {
  Demography row;
  Culture culture; ///< none for the untracked remainder
  Religion religion;
  Per<Rank> people{};
  Per<Rank> active{}; ///< share of each class that is in open protest
};

/// What class, culture or religion adds to a group's hardship and legitimacy.
struct Lot {
  double hardship = 0;
  double legitimacy = 0;
};

/// One province's table, made anew each turn.
struct Tally {
  struct Nation {
    Culture culture;
    double people;
  };
  struct Church {
    Religion religion;
    Per<Rank> people; ///< used up by the fitting
    double believers = 0;
    Lot lot{};
  };

  std::vector<Nation> nations;
  std::vector<Church> churches;
  std::vector<Group> groups; ///< nation after nation, each with every church
  std::vector<Demography> stale;
  Per<Rank> heads{};

  std::span<Group> of_nation(std::size_t nation) { return {&groups[nation * churches.size()], churches.size()}; }
};

using Tallies = std::vector<Tally>;

struct Census {
  Setup setup;
  Mixes mixes{setup};
  Keeps<demography::province, demography::culture, demography::religion> rows{setup};
  Rows<Culture> cultures{setup};
  Rows<Religion> religions{setup};
  Reads<demography::province> place{setup};
  Reads<demography::culture> culture_of{setup};
  Reads<demography::religion> religion_of{setup};
  Owns<demography::people> people{setup};
  Reads<groups_field> groups{setup};
  Reads<square::pop> pop{setup};
  Reads<province::squares> squares{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::classes> classes{setup};
  Reads<province::faiths> faiths{setup};
  Reads<province::religion> main_religion{setup};
  Owns<province::culture> largest{setup};
  Reads<faith::religion> faith_religion{setup};
  Reads<faith::share> faith_share{setup};
  Reads<civ::culture> ruling{setup};
  Reads<civ::religion> state_religion{setup};

  void take(const Turn& turn, Tallies& tallies) const {
    tallies.resize(largest.size());
    turn.parallel_pieces(largest.size(), 256, [&](int first, int end) {
      Places places{Scratch<Culture, int>{cultures.size(), -1}, Scratch<Religion, int>{religions.size(), -1}};
      for (const Province province : RowRange<Province>{first, end}) {
        Tally& tally = tallies[province.index];
        count_churches(province, count_nations(province, tally, places), tally);
        recall(province, tally, places);
        fit(tally);
        for (const Group& group : tally.groups)
          if (group.row) people[group.row] = group.people;
      }
    });
    for (const Demography row : rows)
      if (!place[row]) rows.remove(row);
    for (const Province province : largest.rows()) record(province, tallies[province.index]);
  }

private:
  /// Where each culture and religion is in the tally at hand, or -1.
  struct Places {
    Scratch<Culture, int> nation;
    Scratch<Religion, int> church;
  };

  static void count(Tally& tally, Places& places, Culture culture, double heads) {
    if (heads <= 0) return;
    int& place = places.nation[culture];
    if (place < 0) {
      place = static_cast<int>(tally.nations.size());
      tally.nations.push_back({culture, 0});
    }
    tally.nations[place].people += heads;
  }

  /// Gives the number of people.
  double count_nations(Province province, Tally& tally, Places& places) const {
    const Culture usual = largest[province] ? largest[province] : ruling[civ_of[province]];
    tally.nations.clear();
    double total = 0;
    for (const Square square : squares[province]) {
      total += pop[square];
      if (mixes.is_pure(square)) {
        count(tally, places, mixes.cultures.read(square)[0], pop[square]);
      } else if (pop[square] > 0) {
        count_mixed(square, usual, tally, places);
      }
    }
    double most = 0;
    largest[province] = usual;
    for (const auto& [culture, heads] : tally.nations) {
      if (!culture || heads <= most) continue;
      most = heads;
      largest[province] = culture;
    }
    return total;
  }

  /// People who came without a culture, by an edit or from a simpler model, take the usual one.
  void count_mixed(Square square, Culture usual, Tally& tally, Places& places) const {
    if (!mixes.is_tidy(square)) {
      Mix mix = mixes.of(square);
      if (mix.size() == 0) mix.add(usual, 1);
      mixes.put(square, mix);
    }
    double remainder = 1;
    for (int place = 0; place < 3; ++place) {
      count(tally, places, mixes.cultures.read(square)[place], mixes.shares.read(square)[place] * pop[square]);
      remainder -= mixes.shares.read(square)[place];
    }
    if (remainder > 1e-12) count(tally, places, {}, remainder * pop[square]);
  }

  void count_churches(Province province, double total, Tally& tally) const {
    tally.churches.clear();
    Per<Rank> believers{};
    for (const Faith faith : faiths[province]) {
      tally.churches.push_back({faith_religion[faith], faith_share[faith]});
      for (const Rank rank : every<Rank>) believers[rank] += faith_share[faith][rank];
    }
    if (tally.churches.empty())
      tally.churches.push_back(
          {main_religion[province] ? main_religion[province] : state_religion[civ_of[province]], {}});
    const double even = 1.0 / static_cast<double>(tally.churches.size());
    for (const Rank rank : every<Rank>) {
      tally.heads[rank] = total * ratio(classes[province][rank], classes[province].sum());
      for (Tally::Church& church : tally.churches)
        church.people[rank] = tally.heads[rank] * ratio(church.people[rank], believers[rank], even);
    }
    for (Tally::Church& church : tally.churches) church.believers = church.people.sum();
  }

  /// Lays out the groups, and fills them with last turn's people.
  void recall(Province province, Tally& tally, Places& places) const {
    tally.groups.resize(tally.nations.size() * tally.churches.size());
    auto next = tally.groups.begin();
    for (const Tally::Nation& nation : tally.nations)
      for (const Tally::Church& church : tally.churches) *next++ = {{}, nation.culture, church.religion};
    for (int church = 0; const Tally::Church& each : tally.churches) places.church[each.religion] = church++;

    tally.stale.clear();
    for (const Demography row : groups[province]) {
      const int nation = places.nation[culture_of[row]];
      const int church = places.church[religion_of[row]];
      if (nation < 0 || church < 0 || tally.of_nation(nation)[church].row) {
        tally.stale.push_back(row);
      } else {
        Group& group = tally.of_nation(nation)[church];
        group.row = row;
        group.people = people[row];
      }
    }
    for (const Tally::Nation& nation : tally.nations) places.nation[nation.culture] = -1;
    for (const Tally::Church& church : tally.churches) places.church[church.religion] = -1;
  }

  /// Shrinks whatever overflows a margin, then deals out the people who are left over in proportion
  /// to what each margin lacks. Unlike iterated proportional fitting, this is exact in one pass.
  static void fit(Tally& tally) {
    if (tally.nations.size() == 1) {
      for (std::size_t church = 0; church < tally.churches.size(); ++church)
        tally.groups[church].people = tally.churches[church].people;
      return;
    }
    for (std::size_t nation = 0; nation < tally.nations.size(); ++nation) {
      const double growth = ratio(tally.nations[nation].people, placed(tally.of_nation(nation)));
      for (Group& group : tally.of_nation(nation))
        for (double& heads : group.people) heads *= std::min(growth, 1e6);
    }
    double unplaced = 0;
    for (std::size_t church = 0; church < tally.churches.size(); ++church) unplaced += shrink_to_church(tally, church);
    for (std::size_t nation = 0; nation < tally.nations.size(); ++nation) {
      const std::span<Group> row = tally.of_nation(nation);
      const double part = unit_clamp(ratio(tally.nations[nation].people - placed(row), unplaced));
      for (std::size_t church = 0; church < row.size(); ++church)
        for (const Rank rank : every<Rank>) row[church].people[rank] += part * tally.churches[church].people[rank];
    }
  }

  static double placed(std::span<const Group> some) {
    double total = 0;
    for (const Group& group : some) total += group.people.sum();
    return total;
  }

  /// Leaves in the church only those whom no group holds, and gives their number.
  static double shrink_to_church(Tally& tally, std::size_t church) {
    Per<Rank>& wanted = tally.churches[church].people;
    Per<Rank> held{};
    for (std::size_t nation = 0; nation < tally.nations.size(); ++nation)
      for (const Rank rank : every<Rank>) held[rank] += tally.of_nation(nation)[church].people[rank];
    for (const Rank rank : every<Rank>) {
      if (held[rank] > wanted[rank]) {
        const double kept = wanted[rank] / held[rank];
        for (std::size_t nation = 0; nation < tally.nations.size(); ++nation)
          tally.of_nation(nation)[church].people[rank] *= kept;
      }
      wanted[rank] = std::max(0.0, wanted[rank] - held[rank]);
    }
    return wanted.sum();
  }

  /// Adds and removes rows, which cannot be done in parallel.
  void record(Province province, Tally& tally) const {
    for (Group& group : tally.groups) {
      if (group.row) continue;
      group.row = rows.ensure(province, group.culture, group.religion);
      people[group.row] = group.people;
    }
    for (const Demography row : tally.stale) rows.remove(row);
  }
};

} // namespace clash_social
