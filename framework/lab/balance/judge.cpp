#include "lab/balance/judge.hpp"

#include <deque>
#include <numeric>

#include "base/sorting.hpp"

namespace clashlab::lab {
namespace {

constexpr std::size_t heat_size = 12;
/// In usual leads. A failed game loses by this much.
constexpr double largest_lead = 1e4;
/// One more lever must be worth this much merit, which is about a point of win rate.
constexpr double price_of_complexity = 0.03;
constexpr double clear_gain = 0.1;
constexpr std::size_t games_that_show_mastery = 20;

/// Steepest where the game is close. A rout counts for little more than a clear win, while a bad loss
/// still shows the way up.
double merit_of(double lead) { return lead > 0 ? 2 * std::tanh(lead / 2) : std::asinh(lead); }

double win_of(double lead) { return lead > 0 ? 1 : lead == 0 ? 0.5 : 0; }

/// So many standard errors below the mean.
double at_least(const Summary& summary, double errors) {
  return summary.mean - errors * summary.deviation / std::sqrt(summary.count);
}

/// Amounts, such as wealth, are compared by their ratio: a civ that is wiped out has lost no worse if the winner is
/// rich.
bool scores_are_amounts(const std::vector<const Ending*>& endings) {
  bool some = false;
  for (const Ending* ending : endings)
    for (const double score : ending->scores) {
      if (score < 0) return false;
      some = some || score > 0;
    }
  return some;
}

double plain_lead(const Ending& ending, const Seat& seat, bool by_ratio) {
  const double lead = ending.lead(seat);
  if (!by_ratio || lead == 0 || !std::isfinite(lead)) return lead;
  const double own = ending.scores[seat.row];
  const double both = std::max(own, 0.0) + std::abs(own - lead);
  return both > 0 ? lead / both : -infinity;
}

double usual_lead_in(const std::vector<const Ending*>& endings, bool by_ratio) {
  std::vector<double> leads;
  for (const Ending* ending : endings)
    for (const Seat& seat : ending->seats) leads.push_back(std::abs(plain_lead(*ending, seat, by_ratio)));
  std::erase(leads, 0);
  const double usual = quantile(leads, 0.5);
  return usual > 0 ? usual : 0.01; // the rulers may always tie
}

} // namespace

Judge::Judge(Referee& referee, const Vocabulary& words, int seeds, int budget)
    : referee_{referee}, words_{words}, budget_{budget} {
  const std::uint64_t first_seed = referee.arena.first_seed;
  const std::vector<const Ending*> rulers = referee.play_rulers(first_seed, seeds);
  by_ratio_ = scores_are_amounts(rulers);
  usual_lead_ = usual_lead_in(rulers, by_ratio_);
  for (std::size_t lap = 0; lap < referee.arena.seats.size(); ++lap)
    for (std::size_t place = 0; place < rulers.size(); ++place) {
      const std::vector<Seat>& seats = rulers[place]->seats;
      if (lap >= seats.size()) continue;
      const Seat& seat = seats[(place + lap) % seats.size()];
      trials_.push_back({first_seed + place, seat, lead_in(*rulers[place], seat)});
    }
  if (trials_.empty()) throw model_failed("no game of the rulers left a seat to play; {}", referee.first_failure());
}

Lineup Judge::lineup_for(const Player& player, std::size_t trial) const {
  const Trial& chosen = trials_[trial % trials_.size()];
  return {chosen.seed, {{chosen.seat, &player}}};
}

std::vector<std::size_t> Judge::take_trials(int games, std::size_t times) {
  std::vector<std::size_t> trials(std::min(std::min(games, left()) / times, trials_.size()));
  std::iota(trials.begin(), trials.end(), next_trial_);
  next_trial_ += trials.size();
  return trials;
}

double Judge::lead_in(const Ending& ending, const Seat& seat) const {
  return std::clamp(plain_lead(ending, seat, by_ratio_) / usual_lead_, -largest_lead, largest_lead);
}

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
    all.push_back(lead_in(*endings[at], lineups[at].seatings[0].seat));
  return all;
}

std::vector<double> Judge::sample(const Strategies& strategies) {
  Strategies afforded = strategies;
  afforded.resize(std::min<std::size_t>(strategies.size(), left()));
  const auto heats = heats_of(afforded.size());
  std::vector<std::size_t> trials;
  for (const auto& [first, end] : heats) trials.resize(end, next_trial_++);
  std::vector<double> gains = leads(afforded, [&](std::size_t at) { return std::vector{trials[at]}; });
  for (const auto& [first, end] : heats) {
    const std::span<double> heat = std::span{gains}.subspan(first, end - first);
    const double middling = std::asinh(quantile({heat.begin(), heat.end()}, 0.5));
    for (double& gain : heat) gain = std::asinh(gain) - middling;
  }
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
  if (strategies.empty()) return {};
  const std::vector<std::size_t> trials = take_trials(games, strategies.size());
  return trials.empty() ? std::vector<double>{} : merits_on(strategies, trials[0], trials.size());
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

bool Judge::Duel::is_better() const { return at_least(merit, 1.5) > 0; }

bool Judge::Duel::is_as_good() const { return at_least(merit, 1) > -0.05 || at_least(wins, 1) > -0.02; }

Judge::Duel Judge::duel(const Strategy& one, const Strategy& other, int games) {
  std::vector<std::size_t> trials = take_trials(games, 2);
  const std::vector<double> both = leads({one, other}, [&](std::size_t) { return trials; });
  const double price = price_of_complexity * (words_.complexity(one) - words_.complexity(other));
  std::vector<double> merits;
  std::vector<double> wins;
  for (std::size_t at = 0; at < trials.size(); ++at) {
    merits.push_back(merit_of(both[at]) - merit_of(both[trials.size() + at]) - price);
    wins.push_back(win_of(both[at]) - win_of(both[trials.size() + at]));
  }
  return {Summary{merits}, Summary{wins}};
}

Judge::Form Judge::form_of(const Strategy& strategy, int games) {
  std::vector<double> gains;
  bool won_all = true;
  for (int round = 1; round <= 2 && won_all; ++round) {
    std::vector<std::size_t> trials = take_trials(round * games, 1);
    const std::vector<double> own = leads({strategy}, [&](std::size_t) { return trials; });
    for (std::size_t at = 0; at < trials.size(); ++at) {
      gains.push_back(merit_of(own[at]) - merit_of(trials_[trials[at] % trials_.size()].rulers_lead));
      won_all = won_all && own[at] > 0;
    }
  }
  const bool beats_ruler = at_least(Summary{gains}, 1.5) > clear_gain;
  return {beats_ruler, beats_ruler && won_all && gains.size() >= games_that_show_mastery};
}

std::vector<std::pair<std::size_t, std::size_t>> heats_of(std::size_t count) {
  const std::size_t heats = count == 0 ? 0 : std::max<std::size_t>(1, count / heat_size);
  std::vector<std::pair<std::size_t, std::size_t>> all;
  for (std::size_t heat = 0; heat < heats; ++heat) all.emplace_back(heat * count / heats, (heat + 1) * count / heats);
  return all;
}

Strategies best_of(const Strategies& strategies, const std::vector<double>& values, std::size_t count) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  sort_descending_by(order, [&](std::size_t at) { return values[at]; });
  Strategies best;
  for (const std::size_t at : order)
    if (best.size() < count) add_new(best, strategies[at]);
  return best;
}

} // namespace clashlab::lab
