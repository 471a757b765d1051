// The faith table: every class of every province is shared out among religions.
#pragma once

#include <algorithm>
#include <vector>

#include "fields.hpp"

namespace clash_religion {

struct Congregations {
  Setup setup;
  double least = setup.param("least_following", 0.003, {0, 0.05},
                             "Share of a class that a faith needs to take root; it dies out below half of that");
  Keeps<faith::province, faith::religion> rows{setup};
  Reads<faith::province> place{setup};
  Reads<faith::religion> religion_of{setup};
  Owns<faith::share> share{setup};
  Reads<province::faiths> faiths{setup};
  Reads<province::classes> classes{setup};
  Owns<province::religion> largest{setup};

  /// The share of all the people of its province that a faith has.
  double following(Faith faith) const {
    double total = 0;
    for (const Rank rank : every<Rank>) total += share[faith][rank] * classes[place[faith]][rank];
    return total;
  }

  /// Lists the congregations that were founded in this step, if there are any.
  void relist(const Turn& turn) const {
    if (rows.size() == 0) return;
    const Faith newest{rows.size() - 1};
    const auto listed = faiths[place[newest]];
    if (listed.empty() || listed.back() != newest) turn.refresh();
  }

  std::vector<Per<Rank>> snapshot() const { return {share.data(), share.data() + share.size()}; }

  /// Leaves the given part of each class to its faiths, to make room for others.
  void thin(Province province, const Per<Rank>& kept) const {
    for (const Faith faith : faiths[province])
      for (const Rank rank : every<Rank>) share[faith][rank] *= kept[rank];
  }

  /// Too few to found a congregation melt into the others when the province is next rescaled.
  void join(Province province, Religion religion, const Per<Rank>& gained) const {
    const auto known = faiths[province];
    const auto found = std::ranges::find_if(known, [&](Faith faith) { return religion_of[faith] == religion; });
    if (!religion || (found == known.end() && std::ranges::max(gained) <= least)) return;
    const Faith faith = found == known.end() ? rows.ensure(province, religion) : *found;
    for (const Rank rank : every<Rank>) share[faith][rank] = std::min(1.0, share[faith][rank] + gained[rank]);
  }

  /// Makes the shares of each class sum to 1. A class without any faith is shared evenly.
  void rescale(Province province) const {
    const auto all = faiths[province];
    for (const Rank rank : every<Rank>) {
      double total = 0;
      for (const Faith faith : all) total += share[faith][rank];
      for (const Faith faith : all) share[faith][rank] = ratio(share[faith][rank], total, 1.0 / all.size());
    }
  }

  /// Drops the faiths that have died out, and names the largest.
  void close_books(Province province) const {
    Faith first;
    double most = -1;
    for (const Faith faith : faiths[province]) {
      if (const double part = following(faith); part > most) {
        most = part;
        first = faith;
      }
    }
    largest[province] = religion_of[first];
    for (const Faith faith : faiths[province])
      if (faith != first && std::ranges::max(share[faith]) <= least / 2) dissolve(faith, first);
  }

private:
  void dissolve(Faith faith, Faith heir) const {
    for (const Rank rank : every<Rank>) share[heir][rank] += std::exchange(share[faith][rank], 0);
    rows.remove(faith);
  }
};

} // namespace clash_religion
