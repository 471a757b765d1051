// clash.planner: a player that tries settings of its levers on copies of the world. See README.md.
#include "search.hpp"

namespace clash_planner {

inline constexpr Field<Civ, int> planned_field{
    "planned_in", "The turn in which its planner last planned; 0 for never", {.range = not_negative}};

struct Planner {
  static constexpr int fewest_trials = 4;

  Setup setup;
  int budget = setup.param("budget", 20, {0, 200}, "Turns that it may look ahead for each turn of the game");
  int interval = setup.param("interval", 75, {1, 200}, "Turns from one plan to the next");
  int horizon = setup.param("horizon", 80, {1, 1000}, "Turns after which it judges a plan");
  std::optional<int> last_turn =
      setup.optional<int>("last_turn", {1, 1e9}, "The turn whose score decides, if it is to play for the end");
  Player player{setup};
  LookAhead look{setup};
  Owns<planned_field> planned_in{setup};
  Luck<Civ> whim{setup, "search"};

  void step(Turn& turn) const {
    const Civ me = player.civ();
    if (planned_in[me] > 0 && turn.number() - planned_in[me] < interval) return;
    planned_in[me] = turn.number();
    const std::vector<LeverInfo> levers = player.levers();
    const int allowance = budget * interval;
    const int turns_left = last_turn ? *last_turn - turn.number() + 1 : horizon;
    const int turns = std::min({horizon, turns_left, allowance / fewest_trials});
    if (levers.empty() || turns < 1) return;

    Plan present;
    for (const LeverInfo& lever : levers) present.push_back(player.lever(me, lever.name));
    const auto worth = [&](const Plan& plan) {
      const Future future = look().value(); // the same dice for every plan
      pull(future, me, levers, plan);
      future.play(turns);
      return lead_of(me, future.scores());
    };
    pull(player, me, levers, Search{levers, present, worth, allowance / turns, whim(me)}.run());
  }

  static void pull(const Controls& controls, Civ civ, const std::vector<LeverInfo>& levers, const Plan& plan) {
    for (std::size_t at = 0; at < levers.size(); ++at) controls.set_lever(civ, levers[at].name, plan[at]);
  }

  /// Over the best of the others, since the highest score wins.
  static double lead_of(Civ civ, std::vector<double> scores) {
    const double own = scores[civ.index];
    scores.erase(scores.begin() + civ.index);
    return scores.empty() ? own : own - std::ranges::max(scores);
  }
};

} // namespace clash_planner

CLASH_MODEL(clash_planner::Planner, "clash.planner", "players",
            "A player that tries settings of its levers on copies of the world, and keeps the best")
