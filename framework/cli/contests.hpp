// What `tournament` and `exploit` share.
#pragma once

#include "cli/experiments.hpp"
#include "lab/balance/referee.hpp"

namespace clashlab::cli {

/// `own`, among those of an experiment that plays whole games.
std::vector<Option> contest_options(const std::vector<Option>& own);
lab::Arena arena_for(const Arguments& arguments, const std::vector<lab::Player>& players);
/// Claims --out, if it is given.
lab::JobLog log_for(const std::string& command, const lab::Arena& arena, const Arguments& arguments);
/// To stand above the findings.
std::string notes_text(const lab::Referee& referee);

} // namespace clashlab::cli
