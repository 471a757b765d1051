// The CSV files of an experiment.
#pragma once

#include "base/output_folder.hpp"
#include "lab/running/store.hpp"

namespace clashlab::lab {

/// Drafts runs.csv, series.csv, failures.csv if any run failed, and the recorded tables.
void write_tables(const OutputFolder& folder, const Store& store, const Plan& plan);

} // namespace clashlab::lab
