// An explanation as JSON, as a table and as a page.
#pragma once

#include "base/json.hpp"
#include "lab/explain/telling.hpp"

namespace clashlab::report {

Json explanation_json(const lab::Telling& telling);
/// Drafts report.html, explanation.json and links.csv.
void write_explanation(const OutputFolder& folder, const lab::Telling& telling, const std::string& title,
                       const Names& notes);

} // namespace clashlab::report
