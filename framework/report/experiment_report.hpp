// The findings of an experiment as JSON, for --json and for its report alike.
#pragma once

#include "base/json.hpp"
#include "lab/balance/tuning.hpp"
#include "lab/statistics/comparison.hpp"
#include "lab/statistics/sweep.hpp"

namespace clashlab::report {

/// What every experiment's JSON begins with.
Json counts_json(const lab::Results& results);
Json comparison_json(const lab::Results& results, const lab::Comparison& comparison);
Json sweep_json(const lab::Results& results, const std::vector<lab::Sensitivity>& sensitivities,
                int most_arms = INT32_MAX);
Json tuning_json(const lab::Results& results, const lab::Tuning& tuning);

void write_comparison(const fs::path& path, const lab::Store& store, const lab::Results& results,
                      const lab::Comparison& comparison);
void write_sweep(const fs::path& path, const lab::Results& results, const std::vector<lab::Sensitivity>& sensitivities);
void write_tuning(const fs::path& path, const lab::Results& results, const lab::Tuning& tuning);

} // namespace clashlab::report
