// Names for the ways that squares have: each belongs to the culture nearby that it is most like.
#pragma once

#include "customs.hpp"

namespace classic_axelrod {

struct Nations {
  Setup setup;
  Customs customs{setup};
  Adds<Culture> rows{setup};
  Changes<culture::name> name{setup};
  Changes<culture::civ> home{setup};
  Changes<culture::parent> parent{setup};
  Owns<square::cultures> cultures{setup};
  Owns<square::culture_shares> shares{setup};
  Owns<province::culture> largest{setup};
  Reads<square::pop> pop{setup};
  Reads<province::squares> squares{setup};
  Reads<province::civ> civ_of{setup};
  Rows<Civ> civs{setup};
  Reads<civ::name> civ_name{setup};
  Reads<civ::alive> alive{setup};
  Reads<civ::parent> mother_country{setup};
  Changes<civ::culture> ruling{setup};

  Culture found(Civ civ, Culture from) const {
    const Culture culture = rows.add(civs.key(civ));
    name.set(culture, civ_name[civ]);
    home[culture] = civ;
    parent[culture] = from;
    return culture;
  }

  /// Every living civ has a culture, and so has everyone whom it rules.
  void enrol() const {
    for (const Civ civ : civs) {
      if (!alive[civ] || ruling[civ]) continue;
      const Culture inherited = ruling[mother_country[civ]];
      ruling[civ] = inherited ? inherited : found(civ, {});
    }
    for (const Province province : largest.rows())
      for (const Square square : squares[province])
        if (!cultures[square][0] && pop[square] > 0)
          give(square, largest[province] ? largest[province] : ruling[civ_of[province]]);
  }

  void give(Square square, Culture culture) const {
    cultures[square] = {culture};
    shares[square] = {culture ? 1.0 : 0.0};
  }

  /// Natives keep their names; the squares of provinces are sorted anew.
  void sort_out(const Grid& grid) const {
    follow_heartlands();
    std::vector<std::pair<Culture, double>> tally;
    for (const Province province : largest.rows()) {
      tally.clear();
      for (const Square square : squares[province]) {
        if (!cultures[square][0] || pop[square] <= 0) continue;
        classify(square, grid);
        for (int place = 0; place < 2 && cultures[square][place]; ++place)
          count(tally, cultures[square][place], pop[square] * shares[square][place]);
      }
      if (!tally.empty()) largest[province] = std::ranges::max(tally, {}, &std::pair<Culture, double>::second).first;
    }
  }

private:
  static void count(std::vector<std::pair<Culture, double>>& tally, Culture culture, double people) {
    const auto known = std::ranges::find(tally, culture, &std::pair<Culture, double>::first);
    (known == tally.end() ? tally.emplace_back(culture, 0) : *known).second += people;
  }

  void follow_heartlands() const {
    Scratch<Culture, Square> heartland{rows.size()};
    for (const Square square : pop.rows())
      if (Square& best = heartland[cultures[square][0]]; pop[square] > pop[best]) best = square;
    for (const Culture culture : rows)
      if (heartland[culture]) customs.of_culture[culture] = customs.of_square[heartland[culture]];
  }

  /// The two cultures of the square and its sides that are most like it share it by their likeness.
  void classify(Square square, const Grid& grid) const {
    const auto likeness = [&](Culture culture) {
      return 1 - customs.distance(customs.of_square[square], customs.of_culture[culture]);
    };
    Culture first = cultures[square][0];
    double most = likeness(first);
    if (most == 1) return give(square, first);
    Culture second;
    double next = 0;
    for (const Square side : grid.sides(square)) {
      const Culture rival = cultures[side][0];
      if (!rival || rival == first || rival == second || likeness(rival) <= next) continue;
      second = rival;
      next = likeness(rival);
      if (next <= most) continue;
      std::swap(first, second);
      std::swap(most, next);
    }
    if (next == 0) return give(square, first);
    cultures[square] = {first, second};
    shares[square] = {most / (most + next), next / (most + next)};
  }
};

} // namespace classic_axelrod
