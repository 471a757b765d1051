// Plays games on the lab's workers, each only once, and says who won.
#pragma once

#include <cmath>

#include "lab/balance/arena.hpp"
#include "lab/running/job_log.hpp"

namespace clashlab::lab {

/// How a game ended.
struct Ending {
  std::vector<Seat> seats = {};    ///< only where the rulers played alone
  std::vector<double> scores = {}; ///< by the row of each civ; none if the game failed

  bool failed() const { return scores.empty(); }
  /// 1 for a win, a part of that for a tie, and NaN if the game failed. A score that is not a number never wins.
  double win(const Seat& seat) const;
  /// Its score less the best of the others'. It is minus infinity if it has none.
  double lead(const Seat& seat) const;
};

class Referee {
public:
  Referee(const Arena& played, JobLog& kept) : arena{played}, log{kept} {}

  const Arena& arena;
  JobLog& log;

  /// The endings last as long as the referee.
  std::vector<const Ending*> play(const std::vector<Lineup>& lineups);
  /// Throws if none of these games can be judged.
  std::vector<const Ending*> play_rulers(std::uint64_t first_seed, int seeds);

  /// For a game that was played elsewhere, too.
  void note_failure(const Lineup& lineup, const std::string& message);

  int games() const { return log.games(); }
  int failures() const { return failures_; }
  const std::string& first_failure() const { return first_failure_; }
  /// On failures, and on scores that cannot tell the civs apart.
  Names notes() const;

private:
  Ending read(const Lineup& lineup, const JobResult& result);

  std::map<std::string, Ending> endings_;
  int failures_ = 0;
  std::string first_failure_;
  int with_no_number_ = 0;
  int decided_ = 0; ///< games that were not a tie of all
};

} // namespace clashlab::lab
