// A stored plan whose counts would lead its readers out of bounds is refused.
#include "lab/running/store.hpp"
#include "support/catch.hpp"

TEST_CASE("a stored question must fit its plan") {
  using clashlab::lab::Plan;
  const auto reopen = [](const Plan& plan) {
    return Plan::unpack(plan.packed(), clashlab::lab::Store::format_version);
  };
  Plan plan;
  plan.keys = {"a", "b"};
  plan.arms = {{"1", "x"}, {"1", "y"}, {"2", "x"}, {"2", "y"}};
  plan.question.levels = 2;
  REQUIRE(reopen(plan).levels() == 2);

  SECTION("levels below zero") { plan.question.levels = -2; }
  SECTION("levels with no arms") { plan.arms.clear(); }
  SECTION("seeds below zero") { plan.question.most_seeds = -1; }
  SECTION("commands with no key") {
    plan = {};
    plan.question.tries = true;
  }
  REQUIRE_THROWS_WITH(reopen(plan), Catch::Contains("makes no sense"));
}
