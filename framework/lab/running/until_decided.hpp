// A comparison that plays until it has its verdicts.
#pragma once

#include "lab/running/runner.hpp"

namespace clashlab::lab {

/// Leaves in the plan the seeds that it took. They are judged in their own order, however their runs end,
/// so the number of jobs makes no difference.
void play_until_decided(Runner& runner, Store& store);

} // namespace clashlab::lab
