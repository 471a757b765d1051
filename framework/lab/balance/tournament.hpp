// Win rates with the seats rotated: each player against the stack's rulers, and each against each other.
#pragma once

#include "lab/balance/rotation.hpp"

namespace clashlab::lab {

struct Tournament {
  static constexpr int most_games = 1'000'000;

  /// Of one seat against the rulers.
  struct Standing {
    std::string player;
    int games;
    Estimate rate;
    Estimate baseline; ///< the rulers' rate in the same seats
    std::vector<Estimate> by_seat;
  };

  int games = 0;
  std::uint64_t first_seed = 1;
  int seeds = 0;
  Names seats = {}; ///< the civ of each, or "" where that differs by seed
  Standing rulers = {};
  std::vector<Standing> players = {};
  /// How often the player of the row won its games with that of the column. The diagonal is empty.
  std::vector<std::vector<Estimate>> matrix = {};
  std::vector<Rotation::Record> records = {};
};

/// If every seed has the seats of the first. Past the limit is bad input.
int games_of_tournament(const Arena& arena, int players, int seeds);
/// The records point at the players.
Tournament play_tournament(Referee& referee, const std::vector<Player>& players, int seeds);

} // namespace clashlab::lab
