// A climb over the settings of the levers. It knows no game, only what each plan is worth.
#pragma once

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <vector>

#include <clash/player.hpp>
#include <clash/plugin.hpp>

namespace clash_planner {
using namespace clash;

/// A value for each lever, or none where its model is to decide.
using Plan = std::vector<std::optional<double>>;

class Search {
public:
  using Worth = std::function<double(const Plan&)>;

  /// It asks for the worth of at most `trials` plans, the present one first.
  Search(std::vector<LeverInfo> levers, Plan present, Worth worth, int trials, Dice dice)
      : levers_{std::move(levers)}, best_{std::move(present)}, worth_{std::move(worth)}, trials_left_{trials - 1},
        dice_{dice}, best_worth_{worth_(best_)} {}

  Plan run() {
    const int most_rounds = trials_left_;
    for (int round = 0; trials_left_ > 0 && round < most_rounds; ++round)
      if (!climb(moves(round)) && levers_.size() > 1) leap();
    return best_;
  }

private:
  struct Move {
    std::size_t lever = 0;
    std::optional<double> value;
    double worth = 0;
  };

  /// Each lever up and down. One that is set may also go back to its model, whose choice follows events.
  std::vector<Move> moves(int round) {
    std::vector<Move> all;
    for (std::size_t lever = 0; lever < levers_.size(); ++lever) {
      const LeverInfo& range = levers_[lever];
      const double from = best_[lever].value_or(std::midpoint(range.min, range.max));
      const double step = (range.max - range.min) * stride(best_[lever].has_value(), round);
      for (const double to : {std::min(range.max, from + step), std::max(range.min, from - step)})
        if (to != best_[lever]) all.push_back({lever, to});
      if (best_[lever] && round == 0) all.push_back({lever, std::nullopt});
    }
    dice_.shuffle(all);
    return all;
  }

  /// As a share of the range. Later rounds take finer steps too.
  double stride(bool is_set, int round) {
    if (is_set) return clash::pow(0.5, dice_.between(1, std::min(8, 3 + round)));
    return dice_.between(round == 0 ? 0.25 : 0, 0.45);
  }

  /// Tries each move alone, takes the best, and adds the other good ones for as long as they still help.
  /// Taking the first that gains would let a lucky move spoil a better one.
  bool climb(std::vector<Move> moves) {
    moves.resize(std::min<std::size_t>(moves.size(), trials_left_ - trials_left_ / 5));
    for (Move& move : moves) move.worth = trial(after(move));
    std::erase_if(moves, [&](const Move& move) { return !(move.worth > best_worth_); });
    if (moves.empty()) return false;
    std::ranges::stable_sort(moves, std::greater{}, &Move::worth);
    best_ = after(moves.front());
    best_worth_ = moves.front().worth;
    for (auto move = moves.begin() + 1; move != moves.end(); ++move)
      if (std::ranges::find(moves.begin(), move, move->lever, &Move::lever) == move) adopt_if_better(after(*move));
    return true;
  }

  /// Two levers to their ends, for what pays only when both are pulled.
  void leap() {
    const int count = static_cast<int>(levers_.size());
    const int one = dice_.below(count);
    const int other = (one + 1 + dice_.below(count - 1)) % count;
    Plan plan = best_;
    for (const double first : {levers_[one].max, levers_[one].min})
      for (const double second : {levers_[other].max, levers_[other].min}) {
        plan[one] = first;
        plan[other] = second;
        adopt_if_better(plan);
      }
  }

  Plan after(const Move& move) const {
    Plan plan = best_;
    plan[move.lever] = move.value;
    return plan;
  }

  double trial(const Plan& plan) {
    --trials_left_;
    return worth_(plan);
  }

  /// A tie is not better, so a lever that does nothing stays unset.
  void adopt_if_better(const Plan& plan) {
    if (trials_left_ == 0 || plan == best_) return;
    if (const double worth = trial(plan); worth > best_worth_) {
      best_ = plan;
      best_worth_ = worth;
    }
  }

  std::vector<LeverInfo> levers_;
  Plan best_;
  Worth worth_;
  int trials_left_;
  Dice dice_;
  double best_worth_;
};

} // namespace clash_planner
