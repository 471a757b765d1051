// The metrics of the runs in a store.
#pragma once

#include <span>

#include "lab/running/store.hpp"

namespace clashlab::lab {

class Results {
public:
  Results(const Store& store, const Plan& planned);
  /// Empty, with room for so many seeds.
  Results(Plan planned, int seeds);

  void add(const RunResult& run);

  Plan plan;
  std::vector<std::vector<std::vector<double>>> values; ///< the last, by metric, arm and seed; NaN for none
  int runs = 0;
  int succeeded = 0;

  /// The turns that are judged at: those of the question, or else just the last.
  std::size_t moments() const { return std::max<std::size_t>(1, plan.question.turns.size()); }
  /// On the plan's seeds.
  std::span<const double> of(std::size_t metric, int arm, std::size_t moment) const;
  /// The metrics that are judged.
  const Names& judged() const { return plan.question.metrics.empty() ? plan.metrics : plan.question.metrics; }
  /// Whether it is true or false, or has given both 0 and 1 and nothing else.
  bool is_rate(std::size_t metric) const;

  int missing() const { return runs - succeeded; }
  /// How many runs are missing, and how to repeat them; "" if none is.
  std::string missing_text() const;
  /// What a reader must know first: what else differs between the arms, and which metrics lack numbers.
  Names notes() const;
  /// The same as lines, and a blank one after them.
  std::string notes_text() const;

private:
  struct Failure {
    RunResult first;
    int more = 0; ///< with the same message
  };

  std::vector<decltype(values)> values_at_; // by moment
  std::vector<int> without_number_;         // runs that succeeded, by metric
  std::vector<Failure> failures_;           // the first few
};

/// For a table; a dash for NaN.
std::string figure(double value, int digits = 4);
/// "1 seed", "2 seeds".
std::string counted(int count, std::string_view thing);
std::string paragraph(const std::string& text, std::size_t indent = 0);
/// "a, b and c".
std::string listed(Names items, const std::string& last_joint = " and ");

} // namespace clashlab::lab
