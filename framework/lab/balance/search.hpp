// The search for a strategy: climb and sweep by turns, and then take away all that the best can spare.
#pragma once

#include "lab/balance/strategy.hpp"

namespace clashlab::lab {

/// Plays at most `budget` games, on fewer seeds than that from the arena's first. It fills in the gauges.
/// The strategy sets some lever, but it is only the best that was seen, and may be no good.
Strategy search_strategy(Referee& referee, Vocabulary& words, int budget);

} // namespace clashlab::lab
