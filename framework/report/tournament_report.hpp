// A tournament as text, as JSON, as a table and as a page.
#pragma once

#include "base/json.hpp"
#include "lab/balance/tournament.hpp"

namespace clashlab::report {

std::string tournament_text(const lab::Tournament& tournament);
Json tournament_json(const lab::Tournament& tournament, const lab::Referee& referee);
/// Drafts report.html, tournament.json and games.csv.
void write_tournament(const OutputFolder& folder, const lab::Tournament& tournament, const lab::Referee& referee);

} // namespace clashlab::report
