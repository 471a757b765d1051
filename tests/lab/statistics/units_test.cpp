// A metric's unit changes no verdict, even where its squares would overflow or vanish.
#include "lab/statistics/sensitivity.hpp"
#include "lab/statistics/statistics.hpp"
#include "support/catch.hpp"

using namespace clashlab::lab;

namespace {

const std::vector<double> before{3, 9, 4, 7, 1, 8, 2, 6};
const std::vector<double> after{5, 8, 7, 7, 4, 6, 3, 9};

} // namespace

TEST_CASE("the statistics of huge and tiny values are those of usual ones") {
  const double unit = GENERATE(1e-290, 1e-200, 1e-90, 1e90, 1e200, 1e290);
  const std::vector<double> one = in_units(before, unit);
  const std::vector<double> other = in_units(after, unit);

  const Effect effect = paired_effect(one, other);
  CHECK(effect.p == Approx(paired_effect(before, after).p));
  CHECK(effect.high * unit == Approx(paired_effect(before, after).high));
  CHECK(ratio_of(other, one, 0.05).low == Approx(ratio_of(after, before, 0.05).low));
  CHECK(sobol_indices(2, one)[0].total.value == Approx(sobol_indices(2, before)[0].total.value));
  const std::vector<int> levels{2, 2};
  CHECK(grid_indices(levels, {one, other, one, one})[0].first.value ==
        Approx(grid_indices(levels, {before, after, before, before})[0].first.value));
}
