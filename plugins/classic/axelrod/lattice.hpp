// Axelrod's process: a site copies one feature from a neighbour, with a chance equal to the share of
// features that they have in common.
#pragma once

#include <bit>
#include <vector>

#include <clash/luck.hpp>

namespace classic_axelrod {

inline constexpr int most_features = 16;

/// A trait from 1 for each feature, and 0 beyond the last.
using Traits = std::array<std::uint8_t, most_features>;

inline int differences(const Traits& one, const Traits& other) {
  using Words = std::array<std::uint64_t, 2>;
  constexpr std::uint64_t ones = 0x0101010101010101;
  constexpr std::uint64_t low_bits = 0x7f * ones;
  // A 1 in each byte that is not zero.
  const auto flags = [](std::uint64_t word) { return (((word & low_bits) + low_bits) | word) >> 7 & ones; };
  const auto a = std::bit_cast<Words>(one);
  const auto b = std::bit_cast<Words>(other);
  return static_cast<int>((flags(a[0] ^ b[0]) + flags(a[1] ^ b[1])) * ones >> 56);
}

struct Site {
  Traits traits{};
  std::array<int, 4> neighbours{};
  int degree = 0;
  int open_bonds = 0; ///< neighbours that are neither the same nor wholly different
  int place = -1;     ///< in the list of restless sites
};

/// Only a site with an open bond can change, so only those are drawn, and the clock runs the faster
/// the fewer they are. The order of changes is distributed exactly as in the paper.
class Lattice {
public:
  Lattice(std::vector<Site> sites, int features) : sites_{std::move(sites)}, features_{features} {
    for (int index = 0; index < static_cast<int>(sites_.size()); ++index) {
      const Site& site = sites_[index];
      int open = 0;
      for (int side = 0; side < site.degree; ++side) open += is_open(site.traits, sites_[site.neighbours[side]].traits);
      add_bonds(index, open);
    }
  }

  const std::vector<Site>& sites() const { return sites_; }
  bool settled() const { return restless_.empty(); }

  /// A sweep is as many events as there are sites.
  void run(double sweeps, clash::Dice& dice) {
    for (double clock = 0; !settled();) {
      clock += 1.0 / static_cast<double>(restless_.size());
      if (clock > sweeps && !dice.chance(1 - (clock - sweeps) * static_cast<double>(restless_.size()))) return;
      interact(dice.bits());
    }
  }

  /// Connected sites of one culture.
  int regions() const {
    std::vector<bool> seen(sites_.size());
    std::vector<int> waiting;
    int found = 0;
    for (int start = 0; start < static_cast<int>(sites_.size()); ++start) {
      if (seen[start]) continue;
      ++found;
      seen[start] = true;
      for (waiting.push_back(start); !waiting.empty();) {
        const Site& site = sites_[waiting.back()];
        waiting.pop_back();
        for (const int next : std::span{site.neighbours}.first(site.degree)) {
          if (seen[next] || differences(site.traits, sites_[next].traits) > 0) continue;
          seen[next] = true;
          waiting.push_back(next);
        }
      }
    }
    return found;
  }

private:
  int is_open(const Traits& one, const Traits& other) const {
    const int apart = differences(one, other);
    return apart > 0 && apart < features_ ? 1 : 0;
  }

  /// Takes a whole number below `count` from the top of `bits`, and leaves the rest for the next.
  static int take(std::uint32_t& bits, std::size_t count) {
    const std::uint64_t product = std::uint64_t{bits} * count;
    bits = static_cast<std::uint32_t>(product);
    return static_cast<int>(product >> 32);
  }

  void interact(std::uint64_t bits) {
    auto for_site = static_cast<std::uint32_t>(bits >> 32);
    auto for_rest = static_cast<std::uint32_t>(bits);
    const int index = restless_[take(for_site, restless_.size())];
    const Site& site = sites_[index];
    const Traits& model = sites_[site.neighbours[take(for_rest, site.degree)]].traits;
    const int apart = differences(site.traits, model);
    if (apart == 0 || take(for_rest, features_) < apart) return;

    int feature = -1;
    for (int left = take(for_rest, apart); left >= 0; --left) {
      do ++feature;
      while (site.traits[feature] == model[feature]);
    }
    adopt(index, feature, model[feature]);
  }

  void adopt(int index, int feature, std::uint8_t trait) {
    Site& site = sites_[index];
    const std::uint8_t old = site.traits[feature];
    const auto open = [&](int apart) { return int{apart > 0} - int{apart == features_}; };
    int gained = 0;
    for (const int next : std::span{site.neighbours}.first(site.degree)) {
      const Traits& theirs = sites_[next].traits;
      const int before = differences(site.traits, theirs);
      const int change = open(before + int{theirs[feature] == old} - int{theirs[feature] == trait}) - open(before);
      add_bonds(next, change);
      gained += change;
    }
    add_bonds(index, gained);
    site.traits[feature] = trait;
  }

  void add_bonds(int index, int change) {
    Site& site = sites_[index];
    site.open_bonds += change;
    if ((site.open_bonds > 0) == (site.place >= 0)) return;
    if (site.place < 0) {
      site.place = static_cast<int>(restless_.size());
      restless_.push_back(index);
    } else {
      restless_[site.place] = restless_.back();
      sites_[restless_.back()].place = site.place;
      restless_.pop_back();
      site.place = -1;
    }
  }

  std::vector<Site> sites_;
  std::vector<int> restless_;
  int features_;
};

} // namespace classic_axelrod
