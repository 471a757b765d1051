#include "lab/balance/search.hpp"

#include <deque>
#include <numeric>

#include "base/sorting.hpp"
#include "lab/balance/climber.hpp"
#include "lab/balance/surface.hpp"

namespace clashlab::lab {
namespace {

/// The parts of the budget that each step takes.
namespace parts {
constexpr double rulers = 0.025;
constexpr double watching = 0.006;
constexpr double first_climb = 0.11;
constexpr double climb = 0.25;
constexpr double check = 0.012;
// One sweep.
constexpr double constants = 0.06;
constexpr double corners = 0.035;
constexpr double rules = 0.065;
constexpr double race_of_a_family = 0.012;
constexpr double variations = 0.03;
constexpr double race = 0.02;
constexpr double duel = 0.016;
constexpr double least_sweep = 0.12;

constexpr double polish = 0.04;
constexpr double simplifying = 0.07;
constexpr double idle_levers = 0.025;
} // namespace parts

/// Games that are known cost nothing, so a small game may never use its budget up.
constexpr int most_steps = 8;

Strategies together(Strategies first, const Strategies& second) {
  for (const Strategy& strategy : second) add_new(first, strategy);
  return first;
}

class StrategySearch {
public:
  StrategySearch(Referee& referee, Vocabulary& words, int budget)
      : referee_{referee}, words_{words}, budget_{budget}, dice_{referee.arena.first_seed},
        judge_{referee, words, std::max(2, games(parts::rulers)), budget}, proposer_{words, dice_.bits()},
        climber_{words, judge_, dice_.bits()}, sobol_seed_{dice_.bits()}, leader_{words.blank()} {}

  /// Climbing suits gains that add up, and sweeping finds those that hide. It turns to whichever has more to give.
  Strategy run() {
    watch();
    climb(games(parts::first_climb));
    for (int step = 0; step < most_steps && spare() > 0 && !form_.always_wins; ++step) {
      if (on_a_hill() && step > 0) {
        const double part = climbed_ ? parts::climb : parts::first_climb;
        climb(spare() < games(1.3 * part) ? spare() : games(part));
        if (outclimbed_) improve();
      } else if (spare() >= games(parts::least_sweep)) {
        sweep();
      } else {
        break;
      }
    }
    if (leader_.used_levers().empty()) leader_ = middle();
    // The climber's curves rest on far more games than a duel can, and already leave out what gains too little.
    const bool is_noisy = climbed_ && on_a_hill() && !form_.always_wins;
    if (is_noisy) climb(judge_.left() - games(parts::idle_levers));
    drop_idle_levers();
    if (!is_noisy && simplify(judge_.left() * 3 / 4)) simplify(judge_.left());
    return leader_;
  }

private:
  int games(double part) const { return std::max(1, static_cast<int>(part * budget_)); }
  int spare() const { return judge_.left() - games(parts::simplifying); }
  /// A constant that pays points to a hill, whoever found it. A rule does not.
  bool on_a_hill() const {
    return form_.beats_ruler && (has_risen_ || !leader_.has_rule()) && !climber_.is_settled() && !outclimbed_;
  }

  Strategy middle() const {
    Strategy strategy = words_.blank();
    for (std::size_t lever = 0; lever < words_.levers.size(); ++lever)
      strategy.choices[lever] = Strategy::Choice::always(words_.value_at(lever, 0.5));
    return strategy;
  }

  /// Under extreme settings too, since some fields stir only when a lever is pulled.
  void watch() {
    std::deque<Player> players;
    std::vector<Lineup> lineups;
    for (int game = 0; game < std::clamp(games(parts::watching), 2, 16); ++game) {
      const Strategy strategy = game % 3 == 0 ? words_.blank() : proposer_.any_corner();
      lineups.push_back(judge_.next_lineup(players.emplace_back(words_.player(strategy))));
    }
    words_.gauges = watch_gauges(referee_, lineups);
  }

  /// A sweep may have won only because the climb had just begun, so its leader must be clearly better to stay.
  void climb(int allowed) {
    const Strategy top = climber_.climb(std::max(allowed, 0));
    const bool is_contested = !climbed_ && form_.beats_ruler;
    outclimbed_ =
        is_contested && (top.used_levers().empty() || judge_.duel(leader_, top, 2 * games(parts::duel)).is_better());
    if (top.used_levers().empty() || outclimbed_) return;
    leader_ = top;
    climbed_ = true;
    if (spare() > 0) form_ = judge_.form_of(leader_, games(parts::check));
    has_risen_ = has_risen_ || form_.beats_ruler;
  }

  /// Tries three families, and varies the best of each, so that one that is still rough gets its chance.
  void sweep() {
    const double scale = std::min(on_a_hill() ? 0.5 : 1.0, spare() / (2.0 * games(parts::least_sweep)));
    Strategies champions;
    const auto add_best = [&](const Strategies& field) {
      champions = together(champions, judge_.race(field, games(parts::race_of_a_family)));
    };
    add_best(promising(proposer_.corners(games(scale * parts::corners)), parts::race_of_a_family));
    add_best(explored(middle(), 0.55, games(scale * parts::constants), parts::race_of_a_family));
    add_best(promising(proposer_.rules(games(scale * parts::rules)), parts::race_of_a_family));
    champions = together(champions, {leader_});
    if (champions.empty()) return;
    const Strategies varied = promising(proposer_.variations(champions, games(parts::variations)), parts::race);
    challenge(together(champions, varied));
    if (!on_a_hill()) improve();
  }

  void improve() {
    if (climbed_ || !form_.beats_ruler || form_.always_wins || spare() <= 0) return;
    challenge(explored(leader_, polish_reach_, games(parts::polish), parts::race));
    polish_reach_ /= 2;
    if (spare() > 0) challenge(promising(proposer_.variations({leader_}, games(parts::variations)), parts::race));
  }

  /// The winner of a race had luck on its side, so it must also beat the leader on fresh games.
  void challenge(Strategies field) {
    std::erase(field, leader_);
    if (field.empty()) return;
    const Strategy challenger = judge_.race(field, games(parts::race))[0];
    if (!leader_.used_levers().empty()) {
      const Judge::Duel duel = judge_.duel(challenger, leader_, games(parts::duel));
      if (!(form_.beats_ruler ? duel.is_better() : duel.merit.mean > 0)) return;
    }
    leader_ = challenger;
    climbed_ = false;
    form_ = judge_.form_of(leader_, games(parts::check));
  }

  /// As many as a race with that part of the budget can sort out.
  std::size_t field_for(double race) const { return std::max(1, games(race) / 3); }

  Strategies promising(const Strategies& strategies, double race) {
    return best_of(strategies, judge_.sample(strategies), field_for(race));
  }

  /// Tries other numbers in it. The summit finds a broad hill through the noise, and the best tries a narrow peak.
  Strategies explored(const Strategy& centre, double reach, int count, double race) {
    // Sweeps go on along one sequence, so that each fills the gaps of the last.
    const std::size_t first = centre == middle() ? std::exchange(points_swept_, points_swept_ + count) : 0;
    std::vector<Point> points = points_around(point_of(words_, centre), reach, first, count, sobol_seed_);
    Strategies tried;
    for (const Point& point : points) tried.push_back(moved_to(words_, centre, point));
    const std::vector<double> gains = judge_.sample(tried);
    if (gains.empty()) return {};
    points.resize(gains.size());
    return together({moved_to(words_, centre, summit_of(points, gains))}, best_of(tried, gains, field_for(race)));
  }

  /// One whose value follows from the others, as the last share of a budget does, would hide what they are worth.
  void drop_idle_levers() {
    constexpr int first_look = 4;
    constexpr int second_look = 8;
    const auto seems_idle = [&](std::size_t lever, int count) {
      const Summary change = judge_.duel(leader_.without(lever), leader_, count).merit;
      return change.mean >= 0 && change.deviation < 1e-9;
    };
    for (const std::size_t lever : leader_.used_levers()) {
      if (leader_.used_levers().size() == 1 || judge_.left() < first_look + second_look) return;
      if (seems_idle(lever, first_look) && seems_idle(lever, second_look)) leader_ = leader_.without(lever);
    }
  }

  /// The leader without the lever that it misses least, without the two, and so on; and the best plainer rules.
  Strategies simpler_ones(int allowed) {
    std::vector<std::size_t> levers = leader_.used_levers();
    if (levers.size() == 1) levers.clear();
    Strategies steps;
    for (const std::size_t lever : levers) steps.push_back(leader_.without(lever));
    steps = together(steps, plainer_rules(words_, leader_));
    const std::vector<double> merits = judge_.merits(steps, allowed);
    Strategies all = best_of(steps, merits, 2);
    std::vector<std::size_t> order(std::min(levers.size(), merits.size()));
    std::iota(order.begin(), order.end(), 0);
    sort_descending_by(order, [&](std::size_t at) { return merits[at]; });
    Strategy rest = leader_;
    for (const std::size_t at : order) {
      rest = rest.without(levers[at]);
      add_new(all, rest);
    }
    return all;
  }

  /// False if nothing simpler is shown to do about as well.
  bool simplify(int allowed) {
    Strategies field = together(simpler_ones(allowed / 3), {words_.rounded_off(leader_)});
    std::erase(field, leader_);
    if (field.empty()) return false;
    const Strategy simpler = judge_.race(field, allowed / 3)[0];
    if (!judge_.duel(simpler, leader_, allowed / 3).is_as_good()) return false;
    leader_ = simpler;
    return true;
  }

  Referee& referee_;
  Vocabulary& words_;
  int budget_;
  Dice dice_;
  Judge judge_;
  Proposer proposer_;
  Climber climber_;
  std::uint64_t sobol_seed_;
  std::size_t points_swept_ = 0;
  double polish_reach_ = 0.25;
  Strategy leader_;
  bool climbed_ = false;    ///< the leader is the climber's
  bool has_risen_ = false;  ///< the climber has beaten the ruler
  bool outclimbed_ = false; ///< a sweep has found what the climber cannot match
  Judge::Form form_;
};

} // namespace

Strategy search_strategy(Referee& referee, Vocabulary& words, int budget) {
  return StrategySearch{referee, words, budget}.run();
}

} // namespace clashlab::lab
