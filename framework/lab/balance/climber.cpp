#include "lab/balance/climber.hpp"

#include <Eigen/Cholesky>

namespace clashlab::lab {
namespace {

constexpr int bumps = 9;
constexpr double bump_width = 0.18;
/// A curve is a sum of bumps, a step for setting the lever at all, a slope and a bend.
constexpr int curve_terms = bumps + 3;
/// The values that are tried divide a range into so many parts.
constexpr int grid_steps = 20;
/// How large each term is thought to be beforehand, in deviations of a game's luck. The bumps are small, so that
/// noise is taken for a plain curve until many games say otherwise.
constexpr double usual_bump = 0.3;
constexpr double usual_step = 0.5;
constexpr double usual_slope = 0.7;
constexpr double usual_bend = 0.5;
/// Old games were played beside other settings of the other levers, so they fade by this with each generation.
constexpr double fading = 0.97;
constexpr std::size_t generation = 48;
/// A lever is left to the ruler in this share of the tries, so that its gain stays measured.
constexpr double left_alone = 0.1;
constexpr double least_lever_gain = 0.05;
constexpr double least_doubt = 0.06;
constexpr double largest_gain = 4;
/// The fit takes the cube of their number. Any more are left to the rest of the search.
constexpr std::size_t most_climbed_levers = 24;

using Terms = Eigen::Matrix<double, curve_terms, 1>;

Terms terms_at(double share) {
  Terms terms = Terms::Zero();
  for (int bump = 0; bump < bumps; ++bump)
    terms[bump] = std::exp(-std::pow((share - bump / (bumps - 1.0)) / bump_width, 2));
  terms *= usual_bump / terms.norm();
  const double off_centre = 2 * share - 1;
  terms[bumps] = usual_step;
  terms[bumps + 1] = usual_slope * off_centre;
  terms[bumps + 2] = usual_bend * (1.5 * off_centre * off_centre - 0.5);
  return terms;
}

} // namespace

/// Bayesian linear regression. It uses only the differences within a heat, so what a seat is worth drops out.
class Climber::Curves {
public:
  explicit Curves(const Vocabulary& words)
      : words_{words}, levers_{static_cast<int>(std::min(words.levers.size(), most_climbed_levers))},
        products_{Eigen::MatrixXd::Zero(size(), size())}, moments_{Eigen::VectorXd::Zero(size())}, weights_{moments_} {
    for (int step = 0; step <= grid_steps; ++step) grid_.push_back(terms_at(1.0 * step / grid_steps));
  }

  int levers() const { return levers_; }
  const Eigen::VectorXd& likeliest() const { return weights_; }

  void learn(const Strategies& tried, const std::vector<double>& gains) {
    products_ *= fading;
    moments_ *= fading;
    squares_ *= fading;
    freedom_ *= fading;
    for (const auto& [first, end] : heats_of(gains.size())) add_heat(tried, gains, first, end);
    Eigen::MatrixXd with_prior = products_;
    with_prior.diagonal().array() += 1;
    precision_.compute(with_prior);
    weights_ = precision_.solve(moments_);
    luck_ = std::sqrt(std::max(0.0, squares_ - weights_.dot(moments_)) / std::max(freedom_, 1.0));
  }

  Eigen::VectorXd drawn(Dice& dice) const {
    Eigen::VectorXd noise(size());
    for (int term = 0; term < size(); ++term) noise[term] = luck_ * dice.bell() / std::sqrt(precision_.vectorD()[term]);
    precision_.matrixU().solveInPlace(noise);
    noise = precision_.transpositionsP().transpose() * noise;
    return weights_ + noise;
  }

  double gain(const Eigen::VectorXd& weights, const Strategy& strategy) const {
    return weights.dot(terms_of(strategy));
  }

  Strategy top(const Eigen::VectorXd& weights) const {
    Strategy strategy = words_.blank();
    for (int lever = 0; lever < levers_; ++lever) {
      const Terms own = weights.segment(lever * curve_terms, curve_terms);
      double best = least_lever_gain;
      for (int step = 0; step <= grid_steps; ++step) {
        if (own.dot(grid_[step]) <= best) continue;
        best = own.dot(grid_[step]);
        strategy.choices[lever] = Strategy::Choice::always(words_.value_at(lever, 1.0 * step / grid_steps));
      }
    }
    return strategy;
  }

private:
  int size() const { return levers_ * curve_terms; }

  Eigen::VectorXd terms_of(const Strategy& strategy) const {
    Eigen::VectorXd terms = Eigen::VectorXd::Zero(size());
    for (const std::size_t lever : strategy.used_levers())
      terms.segment(lever * curve_terms, curve_terms) =
          terms_at(words_.share_of(lever, *strategy.choices[lever].below));
    return terms;
  }

  void add_heat(const Strategies& tried, const std::vector<double>& gains, std::size_t first, std::size_t end) {
    const auto count = static_cast<double>(end - first);
    const auto gain_at = [&](std::size_t at) { return std::clamp(gains[at], -largest_gain, largest_gain); };
    Eigen::VectorXd mean_terms = Eigen::VectorXd::Zero(size());
    double mean_gain = 0;
    for (std::size_t at = first; at < end; ++at) {
      mean_terms += terms_of(tried[at]) / count;
      mean_gain += gain_at(at) / count;
    }
    for (std::size_t at = first; at < end; ++at) {
      const Eigen::VectorXd terms = terms_of(tried[at]) - mean_terms;
      const double gain = gain_at(at) - mean_gain;
      for (int column = 0; column < size(); ++column) products_.col(column) += terms[column] * terms;
      moments_ += gain * terms;
      squares_ += gain * gain;
    }
    freedom_ += count - 1;
  }

  const Vocabulary& words_;
  int levers_;
  std::vector<Terms> grid_;
  Eigen::MatrixXd products_;
  Eigen::VectorXd moments_;
  double squares_ = 0;
  double freedom_ = 0;
  Eigen::LDLT<Eigen::MatrixXd> precision_;
  Eigen::VectorXd weights_;
  double luck_ = 0; ///< the deviation of what the curves leave unexplained
};

Climber::Climber(const Vocabulary& words, Judge& judge, std::uint64_t seed)
    : words_{words}, judge_{judge}, dice_{seed}, curves_{std::make_unique<Curves>(words)} {}

Climber::~Climber() = default;

/// One lever or two, as most settings of all at once are ruinous and tell nothing.
Strategies Climber::first_tries(std::size_t count) {
  Strategies tries(count, words_.blank());
  const auto set = [&](Strategy& strategy, std::size_t lever) {
    const auto step = static_cast<double>(dice_.pick(grid_steps + 1));
    strategy.choices[lever] = Strategy::Choice::always(words_.value_at(lever, step / grid_steps));
  };
  for (std::size_t at = 0; at < count; ++at) {
    set(tries[at], at % curves_->levers());
    if (dice_.chance(0.5)) set(tries[at], dice_.pick(curves_->levers()));
  }
  return tries;
}

Strategies Climber::next_tries(std::size_t count) {
  const Strategy best = curves_->top(curves_->likeliest());
  Strategies tries;
  double doubt = 0; // what the best would lose, on average, if the drawn curves were the true ones
  for (std::size_t at = 0; at < count; ++at) {
    const Eigen::VectorXd weights = curves_->drawn(dice_);
    Strategy& strategy = tries.emplace_back(curves_->top(weights));
    doubt += (curves_->gain(weights, strategy) - curves_->gain(weights, best)) / static_cast<double>(count);
    for (Strategy::Choice& choice : strategy.choices)
      if (dice_.chance(left_alone)) choice = {};
  }
  settled_ = doubt < least_doubt;
  return tries;
}

Strategy Climber::climb(int games) {
  std::size_t left = std::min(games, judge_.left());
  while (left > 0 && !settled_) {
    const std::size_t count = !begun_ ? (2 * left + 2) / 3 : left < generation * 3 / 2 ? left : generation;
    const Strategies tries = begun_ ? next_tries(count) : first_tries(count);
    curves_->learn(tries, judge_.sample(tries));
    begun_ = true;
    left -= count;
  }
  return curves_->top(curves_->likeliest());
}

} // namespace clashlab::lab
