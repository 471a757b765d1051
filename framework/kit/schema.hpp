// Descriptions for editors and other programs.
#pragma once

#include "base/json.hpp"
#include "host/catalog.hpp"

namespace clashlab::kit {

/// JSON Schema, draft 7, with the parameters of every model in the catalog.
Json scenario_schema(Catalog& catalog, Names& complaints);
/// The standard tables, their fields and the slots' contracts.
Json data_model_json();

Json default_json(const Param& param);

} // namespace clashlab::kit
