// A run of seeds, on each of which a player takes every seat in turn.
#pragma once

#include "lab/balance/referee.hpp"
#include "lab/balance/win_rate.hpp"

namespace clashlab::lab {

class Rotation {
public:
  /// One seat of one game.
  struct Record {
    std::uint64_t seed;
    std::string civ;
    const Player* player; ///< null for the ruler
    const Player* rival;  ///< null if the others were all rulers
    double score;
    double win;
  };

  /// Plays the rulers alone on each seed, which also shows its seats.
  Rotation(Referee& referee, std::uint64_t first_seed, int seeds);

  int seeds() const { return static_cast<int>(rulers_.size()); }
  const std::vector<Seat>& seats(int seed_place) const { return rulers_[seed_place]->seats; }
  /// Drops the last seeds, until a player's round takes no more than so many games.
  void fit_in(int games);

  Wins of_rulers(std::vector<Record>* records = nullptr) const;
  /// The rulers' rate in the seats and seeds of `wins`, but for those that failed there. It is exact if no other civ
  /// could win; else it has the luck of how often one did.
  Estimate baseline_for(const Wins& wins) const;
  Wins against_rulers(const Player& player, std::vector<Record>* records = nullptr);
  /// Each takes every seat once on a seed, and rulers have the rest. The gap between them moves on with the seed.
  std::array<Wins, 2> against_each_other(const Player& one, const Player& other, std::vector<Record>* records);

private:
  /// The wins of the player that each lineup names in this place.
  Wins wins_in(const std::vector<Lineup>& lineups, std::size_t place, std::vector<Record>* records);

  Referee& referee_;
  std::uint64_t first_seed_;
  std::vector<const Ending*> rulers_;
};

} // namespace clashlab::lab
