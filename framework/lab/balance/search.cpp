#include "lab/balance/search.hpp"

#include "lab/balance/judge.hpp"
#include "lab/balance/surface.hpp"

namespace clashlab::lab {
namespace {

/// The parts of the budget. What a small game has no use for goes to further laps of improving.
namespace parts {
constexpr double rulers = 0.025;
constexpr double watching = 0.006;
constexpr double corners = 0.08;
constexpr double constants = 0.18;
constexpr double rules = 0.18;
constexpr double race_of_a_family = 0.03;
constexpr double check = 0.012;
constexpr double variations = 0.07;
constexpr double polish = 0.08;
constexpr double race = 0.05;
constexpr double simplifying = 0.14;
} // namespace parts

constexpr int most_laps = 3;

Strategies together(Strategies first, const Strategies& second) {
  for (const Strategy& strategy : second) add_new(first, strategy);
  return first;
}

class StrategySearch {
public:
  StrategySearch(Referee& referee, Vocabulary& words, int budget)
      : referee_{referee}, words_{words}, budget_{budget},
        judge_{referee, words, std::max(2, games(parts::rulers)), budget}, proposer_{words, referee.arena.first_seed} {}

  Strategy run() {
    watch();
    Strategies leaders = champions(1);
    // With nothing to build on, the games are better spent in looking further afield.
    if (!any_beats_ruler(leaders)) leaders = judge_.race(together(leaders, champions(0.5)), games(parts::check), 3);
    double reach = 0.3;
    for (int lap = 0; lap < most_laps; ++lap) {
      if (!can_spare(parts::variations + parts::race)) break;
      const Strategies varied = promising(proposer_.variations(leaders, games(parts::variations)), parts::race);
      leaders = judge_.race(together(leaders, varied), games(parts::race), 2);
      if (!can_spare(parts::polish + parts::race)) break;
      const Strategies polished = explored(leaders[0], reach, games(parts::polish), parts::race / 2);
      leaders = judge_.race(together(leaders, polished), games(parts::race));
      reach /= 2;
    }
    const Strategy leader = judge_.race(leaders, games(parts::race))[0];
    const Strategy simpler = simplified(leader, judge_.left() * 3 / 4);
    return simpler == leader ? leader : simplified(simpler, judge_.left());
  }

private:
  int games(double part) const { return std::max(1, static_cast<int>(part * budget_)); }
  bool can_spare(double part) const { return judge_.left() >= games(part + parts::simplifying); }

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

  /// The best of each family, so that one that is still rough is not lost to one that has no more to give.
  Strategies champions(double scale) {
    Strategies all;
    const double race = scale * parts::race_of_a_family;
    const auto add_best = [&](const Strategies& field) { all = together(all, judge_.race(field, games(race))); };
    Strategy middle = words_.blank();
    for (std::size_t lever = 0; lever < words_.levers.size(); ++lever)
      middle.choices[lever] = Strategy::Choice::always(words_.value_at(lever, 0.5));
    add_best(explored(middle, 0.55, games(scale * parts::constants), race));
    add_best(promising(proposer_.corners(games(scale * parts::corners)), race));
    add_best(promising(proposer_.rules(games(scale * parts::rules)), race));
    return all.empty() ? Strategies{middle} : all;
  }

  bool any_beats_ruler(const Strategies& strategies) {
    return std::ranges::any_of(strategies,
                               [&](const Strategy& each) { return judge_.beats_ruler(each, games(parts::check)); });
  }

  std::size_t field_for(double race) const { return std::max(1, games(race) / 4); }

  /// As many as a race with that part of the budget can sort out.
  Strategies promising(const Strategies& strategies, double race) {
    return best_of(strategies, judge_.sample(strategies), field_for(race));
  }

  /// Tries other numbers in it. The summit finds a broad hill through the noise, and the best tries a narrow peak.
  Strategies explored(const Strategy& centre, double reach, int count, double race) {
    std::vector<Point> points = points_around(point_of(words_, centre), reach, count, proposer_.bits());
    Strategies tried;
    for (const Point& point : points) tried.push_back(moved_to(words_, centre, point));
    const std::vector<double> gains = judge_.sample(tried);
    if (gains.empty()) return {};
    points.resize(gains.size());
    return together({moved_to(words_, centre, summit_of(points, gains))}, best_of(tried, gains, field_for(race)));
  }

  /// Tries it without each lever, and then without the two that it missed least, the three, and so on.
  Strategy simplified(const Strategy& strategy, int allowed) {
    const int kept_back = judge_.left() - allowed;
    std::vector<std::size_t> levers = strategy.used_levers();
    if (levers.size() == 1) levers.clear();
    Strategies steps;
    for (const std::size_t lever : levers) steps.push_back(strategy.without(lever));
    steps = together(steps, plainer_rules(words_, strategy));
    const std::vector<double> merits = judge_.merits(steps, allowed * 2 / 5);
    Strategies field = together({strategy}, {words_.rounded_off(strategy)});
    const Strategies best_steps = best_of(steps, merits, 2);
    field = together(field, best_steps);
    if (merits.empty()) levers.clear();
    std::vector<std::size_t> order(levers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t at) { return merits[at]; });
    Strategy rest = strategy;
    for (const std::size_t at : order) {
      rest = rest.without(levers[at]);
      add_new(field, rest);
    }
    return judge_.race(field, judge_.left() - kept_back)[0];
  }

  Referee& referee_;
  Vocabulary& words_;
  int budget_;
  Judge judge_;
  Proposer proposer_;
};

} // namespace

Strategy search_strategy(Referee& referee, Vocabulary& words, int budget) {
  return StrategySearch{referee, words, budget}.run();
}

} // namespace clashlab::lab
