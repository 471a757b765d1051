// One HTML file that holds its own style, scripts and data.
#pragma once

#include "base/files.hpp"
#include "base/json.hpp"
#include "web/bundles.hpp"

namespace clashlab::report {

std::string page_text(const web::Bundle& bundle, const std::string& kind, const std::string& title, Json data);

/// The bytes that a page with this data would take, but for its title.
std::size_t page_size(const Json& data);

/// A report. `kind` chooses among the pages of web/reports/main.ts.
void write_page(const fs::path& path, const std::string& kind, const std::string& title, Json data);

} // namespace clashlab::report
