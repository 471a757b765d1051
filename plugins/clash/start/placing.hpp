// Where each civ begins: where the scenario says, else where the map proposes, else on land that is
// as good as the others', apart from them and yet within their reach.
#pragma once

#include "lands.hpp"
#include "roster.hpp"

namespace clash_start {

struct Placing {
  Setup setup;
  int spacing = setup.param("spacing", 16, {2, 100}, "Squares between neighbouring civs, where the land allows");
  double richness =
      setup.param("richness", 0.85, zero_to_one, "Share of all places that are poorer than the ideal homeland");
  Reads<square::terrain> terrain{setup};
  Reads<square::sites> sites{setup};
  Reads<square::start_order> start_order{setup};
  Luck<> luck{setup, "places"};

  /// A seat for each entrant. `where` is blamed if they do not fit.
  std::vector<Square> seats(const Grid& grid, const std::vector<Entrant>& entrants, const std::string& where) const {
    const Scratch<Square> yields = survey();
    Lands lands{grid, yields};
    if (std::ssize(entrants) > lands.area)
      throw BadInput{sentence(where, ": each civ needs a square of land, but 'civs' asks for ", entrants.size(),
                              " and the map has ", lands.area == 0 ? "no land" : sentence(lands.area))};
    std::vector<Square> all = authored(grid, entrants);
    fill_gaps(all, proposed(grid, all));
    for (const Square seat : all)
      if (seat) {
        Landmass& mass = lands.masses[lands.mass_of[seat]];
        mass.seats.push_back(seat);
        ++mass.quota;
      }
    if (const auto wanted = std::ranges::count(all, Square{})) {
      lands.share_out(static_cast<int>(wanted));
      fill_gaps(all, chosen(grid, lands, yields));
    }
    return all;
  }

private:
  static constexpr int far = 1 << 20;

  static void fill_gaps(std::vector<Square>& seats, const std::vector<Square>& offers) {
    auto next = offers.begin();
    for (Square& seat : seats)
      if (!seat && next != offers.end()) seat = *next++;
  }

  Scratch<Square> survey() const {
    Scratch<Square> yields{terrain.size()};
    for (const Square square : terrain.rows())
      if (terrain[square] != Terrain::ocean)
        yields[square] = 0.01 + sites[square][Sector::farm] + 0.1 * sites[square][Sector::resources];
    return yields;
  }

  std::vector<Square> authored(const Grid& grid, const std::vector<Entrant>& entrants) const {
    std::vector<Square> all;
    for (const Entrant& entrant : entrants) {
      if (!entrant.at) {
        all.emplace_back();
        continue;
      }
      const auto [x, y] = *entrant.at;
      const auto refuse = [&](const std::string& why) {
        throw BadInput{sentence(entrant.where, ": ", entrant.name, " cannot start at [", entrant.at->x, ", ",
                                entrant.at->y, "]: ", why)};
      };
      if (x < 0 || x >= grid.width || y < 0 || y >= grid.height)
        refuse(sentence("the map runs from [0, 0] to [", grid.width - 1, ", ", grid.height - 1, "]"));
      const Square seat = grid.at(x, y);
      if (terrain[seat] == Terrain::ocean) refuse("that is ocean; the nearest land is at " + nearest_land(grid, seat));
      if (const auto first = std::ranges::find(all, seat); first != all.end())
        refuse(entrants[first - all.begin()].name + " starts there");
      all.push_back(seat);
    }
    return all;
  }

  std::string nearest_land(const Grid& grid, Square from) const {
    Square best;
    for (const Square square : terrain.rows())
      if (terrain[square] != Terrain::ocean && (!best || grid.distance(from, square) < grid.distance(from, best)))
        best = square;
    return sentence("[", grid.x(best), ", ", grid.y(best), "]");
  }

  /// The map's start positions in their order, without those that an authored homeland would overlap.
  std::vector<Square> proposed(const Grid& grid, const std::vector<Square>& taken) const {
    Scratch<Square, bool> crowded{grid.size()};
    for (const Square seat : taken)
      if (seat) grid.within(seat, 2, [&](Square near) { crowded[near] = true; });
    std::vector<Square> all;
    for (const Square square : terrain.rows())
      if (start_order[square] > 0 && terrain[square] != Terrain::ocean && !crowded[square]) all.push_back(square);
    std::ranges::stable_sort(all, {}, [&](Square square) { return start_order[square]; });
    return all;
  }

  /// From 0 to 1: how near the homeland round each square comes to the ideal one. Too rich is unfair too.
  Scratch<Square> fitness(const Grid& grid, const Lands& lands, const Scratch<Square>& yields) const {
    Scratch<Square> fit{grid.size()};
    std::vector<double> homelands;
    for (const Landmass& mass : lands.masses)
      for (const Square square : mass.squares) {
        fit[square] = 2 * yields[square];
        for (const Square next : grid.neighbours(square)) fit[square] += yields[next];
        if (mass.quota > 0) homelands.push_back(fit[square]);
      }
    const auto ideal = homelands.begin() + static_cast<int>(richness * static_cast<double>(homelands.size() - 1));
    std::nth_element(homelands.begin(), ideal, homelands.end());
    Dice dice = luck();
    for (const Landmass& mass : lands.masses)
      for (const Square square : mass.squares)
        fit[square] = std::min(fit[square], *ideal) / std::max(fit[square], *ideal) * dice.between(0.95, 1);
    return fit;
  }

  std::vector<Square> chosen(const Grid& grid, const Lands& lands, const Scratch<Square>& yields) const {
    const Scratch<Square> fit = fitness(grid, lands, yields);
    Scratch<Square, int> gap{grid.size(), far};
    std::vector<Square> all;
    for (const Landmass& mass : lands.masses)
      if (mass.quota > std::ssize(mass.seats)) settle(grid, lands, mass, fit, gap, all);
    luck(the_world, 1).shuffle(all); // the first choice is the best, and should not always be Rome's
    return all;
  }

  /// Takes the best square again and again. A new seat changes only the scores near it, which are offered anew.
  void settle(const Grid& grid, const Lands& lands, const Landmass& mass, const Scratch<Square>& fit,
              Scratch<Square, int>& gap, std::vector<Square>& found) const {
    const double room = std::sqrt(static_cast<double>(mass.squares.size()) / mass.quota);
    const double apart = std::min<double>(spacing, std::max(3.0, room));
    const int reach = static_cast<int>(1.5 * apart);
    const auto score = [&](Square square) {
      const double ease = gap[square] > reach ? 0.7 : std::min(1.0, gap[square] / apart);
      return fit[square] * ease;
    };
    std::vector<std::pair<double, Square>> scores;
    scores.reserve(mass.squares.size());
    for (const Square square : mass.squares) scores.emplace_back(score(square), square);
    std::priority_queue offers{std::less{}, std::move(scores)};
    const auto occupy = [&](Square seat) {
      grid.within(seat, reach, [&](Square near) {
        const int distance = grid.distance(seat, near);
        if (lands.mass_of[near] != lands.mass_of[seat] || distance >= gap[near]) return;
        gap[near] = distance;
        offers.emplace(score(near), near);
      });
    };
    for (const Square seat : mass.seats) occupy(seat);
    for (auto left = mass.quota - std::ssize(mass.seats); left > 0;) {
      const auto [offered, square] = offers.top();
      offers.pop();
      if (gap[square] == 0 || offered != score(square)) continue;
      found.push_back(square);
      occupy(square);
      --left;
    }
  }
};

} // namespace clash_start
