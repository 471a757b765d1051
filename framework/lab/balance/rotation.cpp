#include "lab/balance/rotation.hpp"

#include <numeric>

#include "lab/statistics/rates.hpp"

namespace clashlab::lab {
namespace {

double score_in(const Ending& ending, const Seat& seat) {
  return seat.row < std::ssize(ending.scores) ? ending.scores[seat.row] : NAN;
}

Wins matched_with(Wins wins, const Wins& other) {
  for (std::size_t seed = 0; seed < wins.size(); ++seed)
    for (std::size_t seat = 0; seat < wins[seed].size(); ++seat)
      if (std::isnan(other[seed][seat])) wins[seed][seat] = NAN;
  return wins;
}

bool has_other_civs(const Ending* ending) { return ending->scores.size() > ending->seats.size(); }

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

Estimate Rotation::baseline_for(const Wins& wins) const {
  const Wins rulers = of_rulers();
  const double rate = win_rate(matched_with(rulers, wins)).value;
  if (std::ranges::none_of(rulers_, has_other_civs)) return {rate, rate, rate};
  // The seats of a seed share one game, so each seed is one trial: of whether any of them won.
  std::vector<double> kept;
  for (const std::vector<double>& seed : rulers)
    if (!seed.empty()) kept.push_back(std::min(1.0, std::accumulate(seed.begin(), seed.end(), 0.0)));
  const Summary share = rate_summary(kept);
  const double seats = 1.0 * games_in(rulers) / share.count;
  return {rate, rate - (share.mean - share.low) / seats, rate + (share.high - share.mean) / seats};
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
