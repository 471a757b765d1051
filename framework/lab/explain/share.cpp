#include "lab/explain/share.hpp"

namespace clashlab::lab {
namespace {

constexpr double narrow_enough = 0.1;
/// With fewer, a link that acts on one seed in ten could well have been missed.
constexpr int least_telling_seeds = 30;

} // namespace

void Share::update(const std::vector<double>& effects, const std::vector<double>& baselines, double level) {
  std::vector<double> lost(games.size());
  std::vector<double> shifts(games.size());
  telling_seeds = 0;
  for (std::size_t seed = 0; seed < games.size(); ++seed) {
    lost[seed] = effects[seed] - games[seed].effect;
    shifts[seed] = games[seed].baseline - baselines[seed];
    telling_seeds += std::abs(effects[seed]) + std::abs(games[seed].effect) > 0 ? 1 : 0;
  }
  estimate = ratio_of(lost, effects, level);
  baseline_shift = mean_of(shifts, level);
}

bool Share::is_settled() const {
  return (telling_seeds >= least_telling_seeds && estimate.high - estimate.low <= narrow_enough) ||
         2 * failures() > std::ssize(games);
}

double Share::matched() const {
  double sum = 0;
  int count = 0;
  for (const Blocked& game : games) {
    if (game.match.rows == 0) continue;
    sum += static_cast<double>(game.match.matched) / game.match.rows;
    ++count;
  }
  return count > 0 ? sum / count : 1;
}

bool Share::acted() const { return std::any_of(games.begin(), games.end(), std::mem_fn(&Blocked::acted)); }

int Share::failures() const {
  return static_cast<int>(
      std::count_if(games.begin(), games.end(), [](const Blocked& game) { return !game.failure.empty(); }));
}

std::string Share::first_failure() const {
  for (const Blocked& game : games)
    if (!game.failure.empty()) return game.failure;
  return "";
}

Names Share::senders() const {
  std::set<std::string> all;
  for (const Blocked& game : games) all.insert(game.senders.begin(), game.senders.end());
  return {all.begin(), all.end()};
}

} // namespace clashlab::lab
