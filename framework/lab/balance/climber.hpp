// Climbs from the ruler's way of playing to the best constants, in a game that is too noisy to try them one by one.
//
// It fits a curve to each lever, of what it gains over leaving that to the ruler, and takes the gains to add up. So
// every game tells of every lever. The next tries are the tops of curves drawn from what is still in doubt
// (Thompson sampling), and so they soon keep clear of what is ruinous.
#pragma once

#include "lab/balance/judge.hpp"

namespace clashlab::lab {

class Climber {
public:
  Climber(const Vocabulary& words, Judge& judge, std::uint64_t seed);
  Climber(const Climber&) = delete;
  ~Climber();

  /// Goes on from where it stopped, and returns the best so far. That may set no lever.
  Strategy climb(int games);
  /// Whether its curves leave little to gain by more games.
  bool is_settled() const { return settled_; }

private:
  class Curves;

  Strategies first_tries(std::size_t count);
  Strategies next_tries(std::size_t count);

  const Vocabulary& words_;
  Judge& judge_;
  Dice dice_;
  std::unique_ptr<Curves> curves_;
  bool begun_ = false;
  bool settled_ = false;
};

} // namespace clashlab::lab
