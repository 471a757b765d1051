#include "lab/running/until_decided.hpp"

#include "lab/statistics/comparison.hpp"
#include "lab/statistics/sequence.hpp"

namespace clashlab::lab {

void play_until_decided(Runner& runner, Store& store) {
  Plan& plan = runner.plan;
  const int most = plan.question.most_seeds;
  Results results{plan, most};
  std::vector<int> ended(most); // runs, by seed
  int complete = 0;             // seeds, from the first
  runner.play_seeds(store, most, [&](const RunResult& run) {
    results.add(run);
    ++ended[run.seed - plan.first_seed];
    while (complete < most && ended[complete] == plan.arm_count()) ++complete;
    for (int& look = results.plan.seeds; look <= complete; look = std::min(next_look(look), most))
      if (look == most || is_settled(results)) return true;
    return false;
  });
  plan.seeds = results.plan.seeds;
  store.set_plan(plan);
}

} // namespace clashlab::lab
