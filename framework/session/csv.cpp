#include "session/csv.hpp"

namespace clashlab {

std::vector<FieldRef> exported_fields(const Table& table) {
  std::vector<FieldRef> parts;
  for (Column* field : table.fields())
    if (field->spec.type != Type::list)
      for (const FieldRef& part : elements_of(*field)) parts.push_back(part);
  return parts;
}

std::string csv_header(const std::vector<FieldRef>& parts) {
  std::string line = "id";
  for (const FieldRef& part : parts) line += "," + csv_word(part.name());
  return line;
}

std::string csv_row(const Table& table, const std::vector<FieldRef>& parts, int row) {
  std::string line = std::to_string(table.ids[row]);
  for (const FieldRef& part : parts) {
    const FieldSpec& spec = part.column->spec;
    const std::string cell = exported(part, row);
    line.append(",").append(spec.type == Type::text ? csv_text(cell) : spec.labels.empty() ? cell : csv_word(cell));
  }
  return line + "\n";
}

std::string csv_rows(const Table& table, const std::vector<FieldRef>& parts, const std::string& prefix) {
  for (const FieldRef& part : parts) part.column->refresh();
  std::string text;
  for (int row = 0; row < table.count; ++row) text.append(prefix).append(csv_row(table, parts, row));
  return text;
}

} // namespace clashlab
