// Which links carry the difference that a change makes to a metric. Cheap first, dear last: pairs in lockstep
// and replayed steps find candidates, and whole games on fresh seeds, with a link blocked, give each its share.
#pragma once

#include "lab/explain/share.hpp"
#include "lab/explain/wiring.hpp"
#include "lab/running/job_log.hpp"

namespace clashlab::lab {

struct Inquiry {
  static constexpr int least_budget = 24;

  std::function<std::unique_ptr<Session>(int arm, std::uint64_t seed)> make;
  int metric = 0;
  std::uint64_t first_seed = 1;
  std::vector<Block> through = {}; ///< none for the open question
  int budget = 0;                  ///< in games

  int usual_budget() const;
};

struct Explanation {
  struct Path {
    std::vector<Link> links;
    Names slots; ///< the one that leads to each link; "" where that was not seen
  };

  int runs = 0;
  int steps = 0; ///< replayed
  int links_differing = 0;
  Estimate effect = {};
  double baseline = NAN;
  bool decided = false;
  int failed_pairs = 0;
  std::string first_failure = {};

  std::vector<Share> shares = {}; ///< the largest first
  /// Links that matter little alone, because each stands in for the others.
  std::optional<Share> together = {};
  std::vector<Path> paths = {};
  Wiring wiring = {};

  /// Null if it was not blocked alone.
  const Share* share_of(const Link& link) const;
};

Explanation explain(const Inquiry& inquiry, JobLog& log);

} // namespace clashlab::lab
