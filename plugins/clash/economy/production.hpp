// Output of each square and sector: Y = A Z^(1 - l) L^l, where the means Z = S^(1 - w) K^w join sites and capital.
// A province's squares go through exp_all and log_all together.
#pragma once

#include <vector>

#include "labour.hpp"
#include "sectors.hpp"

namespace economy {

/// The work of one province, in buffers that serve a run of provinces.
class Workshop {
public:
  std::span<const Square> squares;
  std::vector<Per<Sector>> sites;
  std::vector<Per<Sector>> made;

  /// Few squares have a special. The rest share one cell for that sector, where zero sites make it harmless.
  void take(std::span<const Square> those, const In<Square, Special>& special) {
    squares = those;
    if (powers_.size() <= squares.size() * (common + 2)) {
      sites.resize(squares.size());
      made.resize(squares.size());
      special_at_.resize(squares.size());
      powers_.resize(squares.size() * (common + 2) + 1);
    }
    const int shared = size() * common;
    powers_[shared] = 1;
    wages_at_ = shared + 1;
    for (int place = 0; place < size(); ++place)
      special_at_[place] = special[squares[place]] == Special::none ? shared : wages_at_++;
  }

  int size() const { return static_cast<int>(squares.size()); }
  /// What is to be raised to a power, for a sector of a square and for its wage.
  double& power(int place, Sector sector) {
    return powers_[sector == Sector::special ? special_at_[place] : place * common + static_cast<int>(sector)];
  }
  double& wage_power(int place) { return powers_[wages_at_ + place]; }
  std::span<double> sector_powers() { return std::span{powers_}.first(wages_at_); }
  std::span<double> all_powers() { return std::span{powers_}.first(wages_at_ + size()); }

private:
  static constexpr int common = static_cast<int>(Sector::special);
  std::vector<double> powers_;
  std::vector<int> special_at_;
  int wages_at_ = 0;
};

/// Asks for the first and last byte of each cell. GCC drops a call that does only this, unless it is inlined.
[[gnu::always_inline]] inline void fetch(const auto&... cells) {
  (__builtin_prefetch(&cells), ...);
  (__builtin_prefetch(reinterpret_cast<const char*>(&cells + 1) - 1), ...);
}

struct Production {
  Setup setup;
  Labour labour{setup};
  Reads<square::sites> sites{setup};
  Reads<square::special> special{setup};
  Reads<square::city> city{setup};
  Reads<square::pop> pop{setup};
  Reads<province::pop> province_pop{setup};
  Tracked<Owns<square::site_adjustment>> adjustment{setup};
  Tracked<Owns<square::developed>> developed{setup};
  Tracked<Owns<square::workers>> workers{setup};
  Tracked<Owns<square::capacity>> capacity{setup};
  Tracked<Owns<square::wage>> wage{setup};
  Owns<province::output> output{setup};
  Owns<province::price> price{setup};
  Owns<province::farm_share> farm_share{setup};

  Per<Sector> open_sites(const Sectors& sectors, Square square) const {
    Per<Sector> open;
    for (const Sector sector : every<Sector>)
      open[sector] = std::max(0.0, sites[square][sector] + adjustment.read(square)[sector]);
    if (special[square] == Special::none) open[Sector::special] = 0;
    if (city[square])
      for (const Sector sector : every<Sector>) open[sector] *= sectors.city_sites[sector];
    return open;
  }

  /// A province's squares lie scattered over the columns. On a large map, waiting for them would be most of the work.
  [[gnu::always_inline]] void prefetch(std::span<const Square> squares) const {
    for (const Square at : squares)
      fetch(sites[at], adjustment.read(at), developed.read(at), workers.read(at), pop[at], wage.read(at),
            capacity.read(at), special[at], city[at]);
  }

  /// Fills `shop.sites` and `shop.made`. `least_capital` per site is always at hand.
  void work(const Sectors& sectors, Province province, Per<Sector> efficiency, double weather, double least_capital,
            Workshop& shop) const {
    join_means(sectors, least_capital, shop);
    assign_workers(sectors, labour.pulls(price[province], efficiency), shop);
    pow_all(shop.all_powers(), 1 - labour.share);
    efficiency[Sector::farm] *= weather;
    gather(province, efficiency, shop);
  }

private:
  /// Leaves Z / S in `shop.power`.
  void join_means(const Sectors& sectors, double least_capital, Workshop& shop) const {
    for (int place = 0; place < shop.size(); ++place) {
      const Square square = shop.squares[place];
      const Per<Sector>& open = shop.sites[place] = open_sites(sectors, square);
      for (const Sector sector : every<Sector>)
        shop.power(place, sector) = std::max(least_capital, developed.read(square)[sector] / (open[sector] + tiny));
    }
    log_all(shop.sector_powers());
    for (int place = 0; place < shop.size(); ++place)
      for (const Sector sector : every<Sector>) shop.power(place, sector) *= sectors.capital_weight[sector];
    exp_all(shop.sector_powers());
  }

  /// Leaves Z / L in `shop.power`.
  void assign_workers(const Sectors& sectors, const Per<Good>& pulls, Workshop& shop) const {
    for (int place = 0; place < shop.size(); ++place) {
      const Square square = shop.squares[place];
      Per<Sector> means;
      Per<Sector> demand = by_sector(pulls, special[square]);
      for (const Sector sector : every<Sector>) {
        means[sector] = shop.sites[place][sector] * shop.power(place, sector);
        demand[sector] *= means[sector];
      }
      Per<Sector>& hands = workers[square];
      labour.move(hands, pop[square], demand, sectors.first_workers);
      for (const Sector sector : every<Sector>) shop.power(place, sector) = means[sector] / (hands[sector] + tiny);
      shop.wage_power(place) = demand.sum() / (pop[square] + 1);
      capacity[square] = labour.fed_per_demand * demand[Sector::farm];
    }
  }

  void gather(Province province, const Per<Sector>& efficiency, Workshop& shop) const {
    Per<Good> total{};
    double farmers = 0;
    for (int place = 0; place < shop.size(); ++place) {
      const Square square = shop.squares[place];
      Per<Sector>& made = shop.made[place];
      for (const Sector sector : every<Sector>)
        made[sector] = efficiency[sector] * workers.read(square)[sector] * shop.power(place, sector);
      for (const Good good : {Good::food, Good::resources, Good::goods, Good::services})
        total[good] += made[sector_of(good)];
      if (special[square] != Special::none) total[good_of(special[square])] += made[Sector::special];
      farmers += workers.read(square)[Sector::farm];
      wage[square] = labour.share * shop.wage_power(place);
    }
    output[province] = total;
    farm_share[province] = std::min(1.0, ratio(farmers, province_pop[province], Labour::usual_farmers));
  }

  static constexpr double tiny = 1e-100; // lost in any real count, and spares the loops a branch
};

} // namespace economy
