#include "lab/balance/rotation.hpp"

namespace clashlab::lab {
namespace {

double score_in(const Ending& ending, const Seat& seat) {
  return seat.row < std::ssize(ending.scores) ? ending.scores[seat.row] : NAN;
}

} // namespace

Rotation::Rotation(Referee& referee, std::uint64_t first_seed, int seeds)
    : referee_{referee}, first_seed_{first_seed}, rulers_{referee.play_rulers(first_seed, seeds)} {}

void Rotation::fit_in(int games) {
  std::size_t fitting = 0;
  for (const Ending* ending : rulers_) {
    games -= static_cast<int>(ending->seats.size());
    fitting += games >= 0 ? 1 : 0;
  }
  rulers_.resize(fitting);
}

Wins Rotation::of_rulers(std::vector<Record>* records) const {
  Wins wins(rulers_.size());
  for (int place = 0; place < seeds(); ++place)
    for (const Seat& seat : seats(place)) {
      const double win = wins[place].emplace_back(rulers_[place]->win(seat));
      if (records != nullptr)
        records->push_back({first_seed_ + place, seat.name, nullptr, nullptr, score_in(*rulers_[place], seat), win});
    }
  return wins;
}

Wins Rotation::against_rulers(const Player& player, std::vector<Record>* records) {
  std::vector<Lineup> lineups;
  for (int place = 0; place < seeds(); ++place)
    for (const Seat& seat : seats(place)) lineups.push_back({first_seed_ + place, {{seat, &player}}});
  return wins_in(lineups, 0, records);
}

std::array<Wins, 2> Rotation::against_each_other(const Player& one, const Player& other, std::vector<Record>* records) {
  std::vector<Lineup> lineups;
  for (int place = 0; place < seeds(); ++place) {
    const std::vector<Seat>& all = seats(place);
    if (all.size() < 2) continue;
    const std::size_t gap = 1 + place % (all.size() - 1);
    for (std::size_t seat = 0; seat < all.size(); ++seat)
      lineups.push_back({first_seed_ + place, {{all[seat], &one}, {all[(seat + gap) % all.size()], &other}}});
  }
  return {wins_in(lineups, 0, records), wins_in(lineups, 1, records)};
}

Wins Rotation::wins_in(const std::vector<Lineup>& lineups, std::size_t place, std::vector<Record>* records) {
  const std::vector<const Ending*> endings = referee_.play(lineups);
  Wins wins(rulers_.size());
  for (std::size_t at = 0; at < lineups.size(); ++at) {
    const auto& [seed, seatings] = lineups[at];
    const auto& [seat, player] = seatings[place];
    const Player* rival = seatings.size() > 1 ? seatings[1 - place].player : nullptr;
    const double win = wins[seed - first_seed_].emplace_back(endings[at]->win(seat));
    if (records != nullptr) records->push_back({seed, seat.name, player, rival, score_in(*endings[at], seat), win});
  }
  return wins;
}

} // namespace clashlab::lab
