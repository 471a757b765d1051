// Tells the better strategies from the worse, on the seeds of the search and within its budget.
//
// Wins are too coarse to climb by, so it goes by a seat's lead over its best rival. Strategies are only ever
// compared in the same seat on the same seed.
#pragma once

#include "lab/balance/proposals.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {

class Judge {
public:
  struct Form {
    bool beats_ruler = false; ///< clearly, in the same seats
    bool always_wins = false;
  };

  /// One strategy less another, game by game.
  struct Duel {
    Summary merit;
    Summary wins;

    bool is_better() const;
    bool is_as_good() const;
  };

  /// Plays the rulers on so many seeds. It stops when the referee has seen `budget` games.
  Judge(Referee& referee, const Vocabulary& words, int seeds, int budget);

  int left() const { return std::max(0, budget_ - referee_.games()); }
  /// In the next seat and seed.
  Lineup next_lineup(const Player& player) { return lineup_for(player, next_trial_++); }

  /// One game each, in heats that share a seat and seed: how far each did better than its heat.
  /// The last are left out if the budget is short.
  std::vector<double> sample(const Strategies& strategies);
  /// The mean of each over the same games, with about `games` in all, less a little for its complexity.
  std::vector<double> merits(const Strategies& strategies, int games);
  /// Successive halving, until `kept` are left; the best comes first.
  Strategies race(Strategies field, int games, std::size_t kept = 1);
  Duel duel(const Strategy& one, const Strategy& other, int games);
  /// One that wins them all gets twice as many games again.
  Form form_of(const Strategy& strategy, int games);

private:
  struct Trial {
    std::uint64_t seed;
    Seat seat;
    double rulers_lead;
  };

  Lineup lineup_for(const Player& player, std::size_t trial) const;
  /// The next ones, as far as the budget goes if each is played so many times.
  std::vector<std::size_t> take_trials(int games, std::size_t times);
  double lead_in(const Ending& ending, const Seat& seat) const;
  /// In usual leads; strategy by strategy, each on the trials that `trials_of` gives for its place.
  std::vector<double> leads(const Strategies& strategies,
                            const std::function<std::vector<std::size_t>(std::size_t)>& trials_of);
  std::vector<double> merits_on(const Strategies& strategies, std::size_t first_trial, std::size_t count);

  Referee& referee_;
  const Vocabulary& words_;
  int budget_;
  std::vector<Trial> trials_; ///< neighbours differ in both seed and seat
  std::size_t next_trial_ = 0;
  bool by_ratio_ = false;
  double usual_lead_ = 1;
};

/// Where each heat begins and ends, among so many strategies that are sampled.
std::vector<std::pair<std::size_t, std::size_t>> heats_of(std::size_t count);
/// Those with the highest values, the best first.
Strategies best_of(const Strategies& strategies, const std::vector<double>& values, std::size_t count);

} // namespace clashlab::lab
