// The tables that an experiment's runs recorded, each joined into one CSV file.
#pragma once

#include "base/output_folder.hpp"
#include "lab/running/store.hpp"

namespace clashlab::lab {

/// Arms may give an array other elements. The file has the columns of all, and a run leaves empty those that it lacks.
void write_recorded(const OutputFolder& folder, const Store& store, const Plan& plan);

} // namespace clashlab::lab
