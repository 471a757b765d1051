#include "lab/balance/judge.hpp"

#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t heat_size = 12;
/// In usual leads. A failed game loses by this much.
constexpr double largest_lead = 1e4;
/// One more lever must be worth this much merit, which is about a point of win rate.
constexpr double price_of_complexity = 0.03;
constexpr double clear_gain = 0.1;

/// Steepest where the game is close. A rout counts for little more than a clear win, while a bad loss
/// still shows the way up.
double merit_of(double lead) { return lead > 0 ? 2 * std::tanh(lead / 2) : std::asinh(lead); }

/// If the rulers always tie, it is a hundredth of their score.
double usual_lead_in(const std::vector<const Ending*>& endings) {
  std::vector<double> leads;
  std::vector<double> sizes;
  for (const Ending* ending : endings)
    for (const Seat& seat : ending->seats) {
      if (ending->lead(seat) != 0) leads.push_back(std::abs(ending->lead(seat)));
      sizes.push_back(std::abs(ending->scores[seat.row]) / 100);
    }
  for (const double usual : {quantile(leads, 0.5), quantile(sizes, 0.5)})
    if (usual > 0) return usual;
  return 0.01;
}

} // namespace

Judge::Judge(Referee& referee, const Vocabulary& words, int seeds, int budget)
    : referee_{referee}, words_{words}, budget_{budget} {
  const std::uint64_t first_seed = referee.arena.first_seed;
  const std::vector<const Ending*> rulers = referee.play_rulers(first_seed, seeds);
  usual_lead_ = usual_lead_in(rulers);
  for (std::size_t lap = 0; lap < referee.arena.seats.size(); ++lap)
    for (std::size_t place = 0; place < rulers.size(); ++place) {
      const std::vector<Seat>& seats = rulers[place]->seats;
      if (lap >= seats.size()) continue;
      const Seat& seat = seats[(place + lap) % seats.size()];
      trials_.push_back({first_seed + place, seat, in_usual_leads(rulers[place]->lead(seat))});
    }
  if (trials_.empty()) throw model_failed("no game of the rulers left a seat to play; {}", referee.first_failure());
}

Lineup Judge::lineup_for(const Player& player, std::size_t trial) const {
  const Trial& chosen = trials_[trial % trials_.size()];
  return {chosen.seed, {{chosen.seat, &player}}};
}

double Judge::in_usual_leads(double lead) const { return std::clamp(lead / usual_lead_, -largest_lead, largest_lead); }

std::vector<double> Judge::leads(const Strategies& strategies,
                                 const std::function<std::vector<std::size_t>(std::size_t)>& trials_of) {
  std::deque<Player> players;
  std::vector<Lineup> lineups;
  for (std::size_t at = 0; at < strategies.size(); ++at) {
    const Player& player = players.emplace_back(words_.player(strategies[at]));
    for (const std::size_t trial : trials_of(at)) lineups.push_back(lineup_for(player, trial));
  }
  const std::vector<const Ending*> endings = referee_.play(lineups);
  std::vector<double> all;
  for (std::size_t at = 0; at < lineups.size(); ++at)
    all.push_back(in_usual_leads(endings[at]->lead(lineups[at].seatings[0].seat)));
  return all;
}

std::vector<double> Judge::sample(const Strategies& strategies) {
  const std::size_t count = std::min<std::size_t>(strategies.size(), left());
  const std::size_t heats = std::max<std::size_t>(1, count / heat_size);
  const auto heat_of = [&](std::size_t at) { return at * heats / count; };
  std::vector<double> gains = leads({strategies.begin(), strategies.begin() + static_cast<std::ptrdiff_t>(count)},
                                    [&](std::size_t at) { return std::vector{next_trial_ + heat_of(at)}; });
  next_trial_ += heats;
  std::vector<std::vector<double>> by_heat(heats);
  for (std::size_t at = 0; at < count; ++at) by_heat[heat_of(at)].push_back(std::asinh(gains[at]));
  for (std::size_t at = 0; at < count; ++at) gains[at] = std::asinh(gains[at]) - quantile(by_heat[heat_of(at)], 0.5);
  return gains;
}

std::vector<double> Judge::merits_on(const Strategies& strategies, std::size_t first_trial, std::size_t count) {
  std::vector<std::size_t> trials(count);
  std::iota(trials.begin(), trials.end(), first_trial);
  const std::vector<double> all = leads(strategies, [&](std::size_t) { return trials; });
  std::vector<double> means;
  for (std::size_t at = 0; at < strategies.size(); ++at) {
    double sum = 0;
    for (const double lead : std::span{all}.subspan(at * count, count)) sum += merit_of(lead);
    means.push_back(sum / static_cast<double>(count) - price_of_complexity * words_.complexity(strategies[at]));
  }
  return means;
}

std::vector<double> Judge::merits(const Strategies& strategies, int games) {
  const std::size_t each =
      std::min(std::min(games, left()) / std::max<std::size_t>(strategies.size(), 1), trials_.size());
  if (each == 0) return {};
  return merits_on(strategies, std::exchange(next_trial_, next_trial_ + each), each);
}

Strategies Judge::race(Strategies field, int games, std::size_t kept) {
  std::size_t allowed = std::min(games, left());
  field.resize(std::min(field.size(), std::max(kept, allowed / 2)));
  std::size_t played = 0;
  while (field.size() > kept) {
    const auto rounds = static_cast<std::size_t>(std::bit_width((field.size() - 1) / kept));
    const std::size_t more =
        std::min(std::max<std::size_t>(allowed / rounds / field.size(), 1), allowed / field.size());
    allowed -= more * field.size();
    played = std::min(played + more, trials_.size());
    // The games of earlier rounds are known, and cost nothing.
    field = best_of(field, merits_on(field, next_trial_, played), std::max(kept, (field.size() + 1) / 2));
  }
  next_trial_ += played;
  return field;
}

bool Judge::beats_ruler(const Strategy& strategy, int games) {
  std::vector<std::size_t> trials(std::min<std::size_t>(std::min(games, left()), trials_.size()));
  std::iota(trials.begin(), trials.end(), next_trial_);
  next_trial_ += trials.size();
  std::vector<double> gains = leads({strategy}, [&](std::size_t) { return trials; });
  for (std::size_t at = 0; at < trials.size(); ++at)
    gains[at] = merit_of(gains[at]) - merit_of(trials_[trials[at] % trials_.size()].rulers_lead);
  return Summary{gains}.low > clear_gain;
}

Strategies best_of(const Strategies& strategies, const std::vector<double>& values, std::size_t count) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t at) { return values[at]; });
  Strategies best;
  for (const std::size_t at : order)
    if (best.size() < count) add_new(best, strategies[at]);
  return best;
}

} // namespace clashlab::lab
