// Our sorting gives what the standard library's does, equal items included.
#include "base/sorting.hpp"

#include <algorithm>
#include <random>

#include "support/catch.hpp"

namespace {

struct Card {
  int rank;
  std::string name;
  bool operator==(const Card&) const = default;
};

std::vector<Card> random_cards(std::mt19937& bits) {
  std::vector<Card> cards(bits() % 60);
  for (std::size_t at = 0; at < cards.size(); ++at) cards[at] = {static_cast<int>(bits() % 9), std::to_string(at)};
  return cards;
}

} // namespace

TEST_CASE("sorting by a key is stable, in both directions") {
  std::mt19937 bits{1};
  for (int round = 0; round < 300; ++round) {
    std::vector<Card> ours = random_cards(bits);
    std::vector<Card> standard = ours;
    const auto is_odd = [](const Card& card) { return card.rank % 2 == 1; };
    if (round % 3 == 0) {
      clashlab::sort_by(ours, &Card::rank);
      std::ranges::stable_sort(standard, {}, &Card::rank);
    } else if (round % 3 == 1) {
      clashlab::sort_descending_by(ours, &Card::rank);
      std::ranges::stable_sort(standard, std::greater{}, &Card::rank);
    } else {
      clashlab::put_first(ours, is_odd);
      std::ranges::stable_partition(standard, is_odd);
    }
    CAPTURE(round);
    REQUIRE((ours == standard));
  }
}
