// One HTML file that holds its own style, scripts and data.
#pragma once

#include "base/files.hpp"
#include "base/json.hpp"

namespace clashlab::report {

/// The bytes that a page with this data would take, but for its title.
std::size_t page_size(const Json& data);

/// `kind` chooses the page: run, compare, sweep or tune.
void write_page(const fs::path& path, const std::string& kind, const std::string& title, Json data);

} // namespace clashlab::report
