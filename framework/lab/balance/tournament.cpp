#include "lab/balance/tournament.hpp"

namespace clashlab::lab {
namespace {

Names names_of_seats(const Rotation& rotation) {
  Names names;
  for (int place = 0; place < rotation.seeds(); ++place)
    for (std::size_t seat = 0; seat < rotation.seats(place).size(); ++seat) {
      const std::string& name = rotation.seats(place)[seat].name;
      if (seat == names.size()) names.push_back(name);
      if (names[seat] != name) names[seat].clear();
    }
  return names;
}

Tournament::Standing standing_of(const std::string& player, const Wins& wins, const Rotation& rotation,
                                 std::size_t seats) {
  Tournament::Standing standing{player, games_in(wins), win_rate(wins), rotation.baseline_for(wins), {}};
  for (std::size_t seat = 0; seat < seats; ++seat) standing.by_seat.push_back(win_rate(in_seat(wins, seat)));
  return standing;
}

} // namespace

int games_of_tournament(const Arena& arena, int players, int seeds) {
  const auto seats = static_cast<double>(arena.seats.size());
  const double pairs = seats > 1 ? players * (players - 1.0) / 2 : 0;
  const double games = seeds * (1 + seats * (players + pairs));
  if (games > Tournament::most_games)
    throw bad_input("that would be {} games, more than the limit of {}; give fewer --seeds or players", exact(games),
                    Tournament::most_games);
  if (arena.first_seed + seeds - 1 > largest_seed)
    throw bad_input("{} seeds from {} on would pass the largest, {}", seeds, arena.first_seed, largest_seed);
  return static_cast<int>(games);
}

Tournament play_tournament(Referee& referee, const std::vector<Player>& players, int seeds) {
  Tournament result{.first_seed = referee.arena.first_seed, .seeds = seeds};
  Rotation rotation{referee, result.first_seed, seeds};
  result.seats = names_of_seats(rotation);
  const Wins rulers = rotation.of_rulers(&result.records);
  result.rulers = standing_of("the rulers", rulers, rotation, result.seats.size());
  for (const Player& player : players) {
    const Wins wins = rotation.against_rulers(player, &result.records);
    result.players.push_back(standing_of(player.text, wins, rotation, result.seats.size()));
  }
  result.matrix.assign(players.size(), std::vector<Estimate>(players.size()));
  for (std::size_t one = 0; one < players.size(); ++one)
    for (std::size_t other = one + 1; other < players.size(); ++other) {
      const std::array<Wins, 2> wins = rotation.against_each_other(players[one], players[other], &result.records);
      result.matrix[one][other] = win_rate(wins[0]);
      result.matrix[other][one] = win_rate(wins[1]);
    }
  result.games = referee.games();
  return result;
}

} // namespace clashlab::lab
