// A pair played in lockstep, to see what differs between the arms and what moves what. It only finds candidates.
#pragma once

#include <cmath>

#include "history/link.hpp"
#include "lab/explain/pair.hpp"

namespace clashlab::lab {

/// Stands for the metric, where a link is expected.
inline const Link the_metric{};

struct Survey {
  struct Sighting {
    bool first = false; ///< nothing differed before it
    double trend = NAN; ///< how much higher it stood in arm 1, if it is a number or can be counted
    Names senders = {}; ///< of news
    int moved = 0;      ///< in how many replayed steps some input moved it
  };
  /// A step was replayed with `from` as the other arm had it, and `to` came out otherwise.
  struct Influence {
    Link from;
    Link to;
    std::string slot;

    auto operator<=>(const Influence&) const = default;
  };

  double baseline = NAN;
  double effect = NAN;
  int steps = 0; ///< replayed
  /// All that ever differed, and the metric.
  std::map<Link, Sighting> links = {};
  /// Summed over the steps, each as a share of the strongest influence on `to` in that step.
  std::map<Influence, double> influences = {};

  std::string packed() const;
  static Survey unpack(std::string bytes);
};

/// With `probed_arm`, some of that arm's steps are replayed too.
Survey survey_pair(const MakeGame& make, int metric, std::optional<int> probed_arm);

} // namespace clashlab::lab
