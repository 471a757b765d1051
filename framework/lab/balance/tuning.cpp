#include "lab/balance/tuning.hpp"

#include <nlopt.h>

#include "lab/statistics/rates.hpp"

namespace clashlab::lab {
namespace {

constexpr double hopeless = 1e6;

double scale_of(const Target& target) { return target.value != 0 ? std::abs(target.value) : 1; }

class Search {
public:
  Search(Runner& runner, Store& store) : runner_{runner}, store_{store}, experiment_{runner.experiment} {}

  Tuning run() {
    // DIRECT looks over the whole box and Subplex then closes in; neither needs a slope, which luck would spoil.
    best_point_.assign(experiment_.variations.size(), 0.5);
    minimise(NLOPT_GN_DIRECT_L, (experiment_.budget + 1) / 2);
    minimise(NLOPT_LN_SBPLX, experiment_.budget);
    forget_another_ending();
    const std::vector<Summary> searched = summaries_of(tuning_.best * experiment_.seeds, experiment_.seeds);
    const std::vector<Summary> unseen =
        play(tuning_.best, experiment_.budget * experiment_.seeds, experiment_.seeds, 2 * experiment_.seeds);
    for (std::size_t at = 0; at < unseen.size(); ++at) {
      const Target& target = experiment_.targets[at];
      tuning_.checks.push_back(
          {target, experiment_.tolerance * scale_of(target), searched[at], unseen[at], 2 * experiment_.seeds});
    }
    return tuning_;
  }

private:
  void minimise(nlopt_algorithm algorithm, int budget) {
    const std::unique_ptr<nlopt_opt_s, void (*)(nlopt_opt)> optimiser{nlopt_create(algorithm, best_point_.size()),
                                                                      nlopt_destroy};
    optimiser_ = optimiser.get();
    budget_ = budget;
    nlopt_set_lower_bounds1(optimiser_, 0);
    nlopt_set_upper_bounds1(optimiser_, 1);
    nlopt_set_initial_step1(optimiser_, 0.08);
    nlopt_set_xtol_abs1(optimiser_, 1e-5);
    nlopt_set_maxeval(optimiser_, 20 * budget); // points that round to one already tried cost nothing
    nlopt_set_stopval(optimiser_, experiment_.tolerance / 10);
    nlopt_set_min_objective(optimiser_, objective, this);
    std::vector<double> point = best_point_;
    double least = 0;
    nlopt_optimize(optimiser_, point.data(), &least);
    if (failure_) std::rethrow_exception(failure_);
  }

  /// No exception may pass through NLopt's C.
  static double objective(unsigned count, const double* point, double*, void* search) {
    Search& self = *static_cast<Search*>(search);
    try {
      if (!self.failure_ && self.runner_.plan.arm_count() < self.budget_) return self.miss_at({point, point + count});
    } catch (...) {
      self.failure_ = std::current_exception();
    }
    nlopt_force_stop(self.optimiser_);
    return hopeless;
  }

  double miss_at(const std::vector<double>& point) {
    std::vector<Setting> arm(point.size());
    std::string text;
    for (std::size_t key = 0; key < arm.size(); ++key)
      text += (arm[key] = experiment_.variations[key].at(point[key])).text() + " ";
    if (const auto known = tried_.find(text); known != tried_.end()) return known->second;
    const int number = runner_.add_arm(arm);
    keep_plan();
    const std::vector<Summary> results = play(number, number * experiment_.seeds, 0, experiment_.seeds);
    double squares = 0;
    for (std::size_t at = 0; at < results.size(); ++at)
      squares += std::pow((results[at].mean - experiment_.targets[at].value) / scale_of(experiment_.targets[at]), 2);
    const double miss = std::isfinite(squares) ? std::sqrt(squares / static_cast<double>(results.size())) : hopeless;
    tuning_.misses.push_back(miss);
    if (number == 0 || miss < tuning_.misses[tuning_.best]) {
      tuning_.best = number;
      tuning_.winner = arm;
      best_point_ = point;
    }
    return tried_[text] = miss;
  }

  /// A run that failed before and succeeds now can turn the search, and then the later runs are of other arms.
  void keep_plan() {
    const Plan& plan = runner_.plan;
    const Plan stored = *store_.plan();
    if (stored.arm_count() >= plan.arm_count() && stored.arms[plan.arm_count() - 1] == plan.arms.back()) return;
    store_.forget_after((plan.arm_count() - 1) * experiment_.seeds);
    store_.set_plan(plan);
  }

  /// A search that has turned may also stop sooner, or have another winner to check.
  void forget_another_ending() {
    const Plan& plan = runner_.plan;
    const Plan stored = *store_.plan();
    bool same = stored.arm_count() == plan.arm_count();
    store_.each_run(stored, [&](const RunResult& run) {
      same = same && (run.run <= experiment_.budget * experiment_.seeds || run.arm == tuning_.best);
    });
    if (same) return;
    store_.forget_after(plan.arm_count() * experiment_.seeds);
    store_.set_plan(plan);
  }

  std::vector<Summary> play(int arm, int runs_before, int seeds_before, int count) {
    const Plan& plan = runner_.plan;
    runner_.play(store_, count, [&](int at) {
      return Job{runs_before + at + 1, arm, plan.first_seed + seeds_before + at};
    });
    return summaries_of(runs_before, count);
  }

  std::vector<Summary> summaries_of(int runs_before, int count) {
    const Plan& plan = runner_.plan;
    std::vector<Summary> summaries;
    for (const Target& target : experiment_.targets) {
      const std::size_t metric = plan.metric_place(target.metric);
      std::vector<double> values(count);
      for (int at = 0; at < count; ++at) values[at] = store_.run(plan, runs_before + at + 1)->metrics.at(metric);
      summaries.push_back(contains(plan.yes_or_no, target.metric) ? rate_summary(values) : Summary{values});
    }
    return summaries;
  }

  Runner& runner_;
  Store& store_;
  const Experiment& experiment_;
  Tuning tuning_;
  std::vector<double> best_point_;
  std::map<std::string, double> tried_;
  nlopt_opt optimiser_ = nullptr;
  int budget_ = 0;
  std::exception_ptr failure_;
};

} // namespace

Tuning tune(Runner& runner, Store& store) { return Search{runner, store}.run(); }

} // namespace clashlab::lab
