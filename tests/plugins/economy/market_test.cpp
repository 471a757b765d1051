#include <random>

#include "clash/economy/market.hpp"
#include "worlds.hpp"

using namespace worlds;

namespace {

Per<Good> stocked(double food) { return {{food, 10, 10, 10}}; }

} // namespace

TEST_CASE("100 people with 100 food and 130 cash pay 39/37 for it") {
  Per<Good> price = Per<Good>::all(1);
  const economy::Sales sales = economy::clear_market({}, {100, 130}, stocked(100), price);
  CHECK_THAT(price[Good::food], WithinRel(39.0 / 37, 1e-12));
  CHECK_THAT(price[Good::food] * sales.food_eaten / 130, WithinAbs(0.811, 0.0005));
}

TEST_CASE("food takes less of spending as there is more of it") {
  double share = 0.95 + 1e-12;
  for (double food = 50; food < 300; food += 10) {
    const double now = economy::food_bill({}, {100, 130}, food) / 130;
    CHECK((food < 100 ? now <= share : now < share));
    share = now;
  }
}

TEST_CASE("a good that nobody sells keeps its price, and the state its cash") {
  Per<Good> price = Per<Good>::all(7);
  const economy::Sales sales = economy::clear_market({}, {100, 130, 1, {.food = 5, .research = 2}}, stocked(0), price);
  CHECK(price[Good::food] == 7);
  CHECK(sales.army_food == 0);
  CHECK(sales.state_spent == 2);
}

TEST_CASE("any market with the four main goods sells its supply for just what the buyers bring") {
  std::mt19937 bits{5};
  const auto amount = [&] { return 0.01 * (1 + bits() % 20000); };
  for (int trial = 0; trial < 500; ++trial) {
    Per<Good> supply;
    for (const Good good : every<Good>) supply[good] = economy::is_special(good) && bits() % 2 == 0 ? 0 : amount();
    const economy::Buyers buyers{amount(), amount(), amount() / 100, {amount(), amount(), amount(), amount()}};
    Per<Good> price = Per<Good>::all(1);
    const economy::Sales sales = economy::clear_market({}, buyers, supply, price);
    const double orders =
        buyers.state.food + buyers.state.equipment + buyers.state.research + buyers.state.infrastructure;
    REQUIRE_THAT(std::inner_product(price.begin(), price.end(), supply.begin(), 0.0),
                 WithinRel(buyers.cash + orders, 1e-12));
    REQUIRE_THAT(sales.state_spent, WithinRel(orders, 1e-12));
    REQUIRE_THAT(sales.food_eaten + sales.army_food, WithinRel(supply[Good::food], 1e-12));
  }
}
