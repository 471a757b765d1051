// What the tool prints.
#pragma once

#include <string>

#include "chart.hpp"

namespace caesar3 {

std::string tiles_csv(const City& city, Area area);
std::string buildings_csv(const City& city);
std::string summary(const City& city, bool as_json);
std::string walks_text(const Building& building, Walker walker, const std::vector<Walk>& walks);
std::string walks_json(const Building& building, Walker walker, const std::vector<Walk>& walks);

} // namespace caesar3
