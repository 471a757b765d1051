// Moves people between squares and lists each move, so that other models carry cash and shares along.
#pragma once

#include <vector>

#include <clash/plugin.hpp>

namespace population {
using namespace clash;

struct Move {
  Square from;
  Square to;
  double people = 0;
};

struct Moves {
  Setup setup;
  Changes<square::pop> pop{setup};
  Adds<Migration> rows{setup};
  Changes<migration::from> from{setup};
  Changes<migration::to> to{setup};
  Changes<migration::people> people{setup};

  void make(std::span<const Move> moves) const {
    if (moves.empty()) return;
    const Move* move = moves.data();
    for (const Migration row : rows.add_many(static_cast<int>(moves.size()))) {
      people[row] = std::min(move->people, pop[move->from]);
      pop[from[row] = move->from] -= people[row];
      pop[to[row] = move->to] += people[row];
      ++move;
    }
  }
};

/// Asks `propose(square)` for a move from each square whose turn it is, one in `period`, and lists those with a
/// destination in the order of the map. The pattern is slanted so that neighbours seldom have the same turn.
/// With a `lead`, it asks those whose turn comes that much later.
template <class Propose> std::vector<Move> canvass(const Turn& turn, int period, const Propose& propose, int lead = 0) {
  constexpr int squares_per_piece = 4096;
  const Grid& grid = turn.grid();
  const int lines_per_piece = std::max(1, squares_per_piece * period / grid.width);
  std::vector<std::vector<Move>> pieces(grid.height / lines_per_piece + 1);
  turn.parallel_pieces(grid.height, lines_per_piece, [&](int first, int end) {
    std::vector<Move>& found = pieces[first / lines_per_piece];
    for (int y = first; y < end; ++y)
      for (int x = (turn.number() + lead + 3 * y) % period; x < grid.width; x += period)
        if (const Move move = propose(Square{y * grid.width + x}); move.to) found.push_back(move);
  });
  std::vector<Move> all = std::move(pieces.front());
  for (const std::vector<Move>& piece : std::span{pieces}.subspan(1)) all.insert(all.end(), piece.begin(), piece.end());
  return all;
}

} // namespace population
