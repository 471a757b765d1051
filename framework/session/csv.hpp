// Tables as CSV.
#pragma once

#include "world/naming.hpp"

namespace clashlab {

/// The parts of a table that CSV can hold.
std::vector<FieldRef> exported_fields(const Table& table);
std::string csv_header(const std::vector<FieldRef>& parts);
/// The id, then the parts, which must be fresh.
std::string csv_row(const Table& table, const std::vector<FieldRef>& parts, int row);
/// Every row, each after `prefix`.
std::string csv_rows(const Table& table, const std::vector<FieldRef>& parts, const std::string& prefix = "");

} // namespace clashlab
