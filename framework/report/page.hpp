// One HTML file that holds its own style, scripts and data.
#pragma once

#include "host/files.hpp"
#include "host/json.hpp"

namespace clashlab::report {

/// `kind` chooses the page: run, compare, sweep or tune.
void write_page(const fs::path& path, const std::string& kind, const std::string& title, Json data);

} // namespace clashlab::report
