#include "base/sorting.hpp"

#include <algorithm>
#include <numeric>

namespace clashlab::sorting {

void Places::sort(std::size_t count, bool descending) {
  std::vector<std::size_t> sources(count); // where the item for each place stands
  std::iota(sources.begin(), sources.end(), 0);
  std::stable_sort(sources.data(), sources.data() + count, [&](std::size_t one, std::size_t other) {
    return descending ? is_less(other, one) : is_less(one, other);
  });
  // Goes once round each cycle of that permutation.
  for (std::size_t first = 0; first < count; ++first) {
    std::size_t place = first;
    for (; sources[place] != first; place = std::exchange(sources[place], place)) swap(place, sources[place]);
    sources[place] = place;
  }
}

} // namespace clashlab::sorting
