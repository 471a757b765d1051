// Rows as a designer wrote them, in YAML or CSV, before anything is looked up.
#pragma once

#include <clash/data_model.hpp>

#include "common/csv.hpp"

namespace file_family {

struct Entry {
  std::string key;
  std::string value;
  std::string where;
};

struct Record {
  std::string where;
  std::vector<Entry> entries = {};

  const Entry* find(std::string_view key) const {
    const auto found =
        std::find_if(entries.begin(), entries.end(), [&](const Entry& entry) { return entry.key == key; });
    return found == entries.end() ? nullptr : &*found;
  }

  std::string operator[](std::string_view key) const { return find(key) == nullptr ? "" : find(key)->value; }

  const Entry& needed(std::string_view key) const {
    if (const Entry* entry = find(key)) return *entry;
    std::vector<std::string_view> one{key};
    for (const Entry& entry : entries)
      if (const std::string hint = suggestion(entry.key, one); hint.ends_with('?'))
        refuse(entry.where, "unknown key '", entry.key, "'", hint);
    refuse(where, "'", key, "' is missing");
  }
};

using Records = std::vector<Record>;

/// Null for a field that some model declares: only the host knows those.
inline const clash_field_spec* standard_field(std::string_view table, std::string_view key) {
  const std::string_view name = take_until(key, ".");
  for (const FieldList fields : standard_fields)
    for (const clash_field_spec* field : fields)
      if (field->table->name == table && field->name == name) return field;
  return nullptr;
}

inline std::string joined(const Value& value) {
  if (!value.is_list()) return std::string{value.text()};
  std::string text;
  for (const Value& item : value.items()) text += sentence(text.empty() ? "" : ",", joined(item));
  return text;
}

/// `tech: {farming: 5}` becomes tech.farming, a list for an array its elements, and `[3, 4]` otherwise "3,4".
inline void flatten(Record& record, std::string_view table, const std::string& key, const Value& value) {
  const clash_field_spec* field = key.find('.') == std::string::npos ? standard_field(table, key) : nullptr;
  if (value.is_map()) {
    for (const Value& item : value.items()) flatten(record, table, sentence(key, ".", item.key()), item);
  } else if (value.is_list() && field != nullptr && field->width > 1) {
    if (std::ssize(value.items()) > field->width)
      value.fail(sentence("'", key, "' takes at most ", field->width, " values"));
    std::string_view names = field->elements == nullptr ? "" : field->elements;
    for (int index = 0; const Value& item : value.items()) {
      const std::string element = names.empty() ? sentence(index++) : std::string{trimmed(take_until(names, ","))};
      flatten(record, table, sentence(key, ".", element), item);
    }
  } else if (value) {
    record.entries.push_back({key, joined(value), value.where()});
  }
}

/// Undoes what a spreadsheet does to numbers, flags and labels.
class CellReader {
public:
  CellReader(const Csv& csv, std::string_view table) : csv_{csv}, table_{table} {}

  std::string operator()(const std::string& key, const std::string& cell) {
    const clash_field_spec* field = standard_field(table_, key);
    const int type = field == nullptr ? 0 : field->type;
    if (type == CLASH_ENUM) return as_key(cell);
    if (type == CLASH_FLAG && as_flag(cell)) return *as_flag(cell) ? "true" : "false";
    if (type == CLASH_WHOLE && as_whole(cell)) return sentence(*as_whole(cell));
    return type == CLASH_NUMBER ? number(cell) : cell;
  }

private:
  /// Where commas do not part the cells, one may be the decimal mark.
  std::string number(std::string cell) {
    const std::size_t mark = cell.find_first_of(".,");
    if (mark == std::string::npos) return cell;
    const bool could_be_thousands = mark > 0 && mark <= 3 && cell[0] != '0' && cell.size() == mark + 4;
    if (could_be_thousands && cell[mark] != decimal_mark_ && (cell[mark] == ',' || csv_.delimiter() == ';'))
      refuse(csv_.where(), "'", cell,
             "' could be thousands or a fraction; leave out the separator, or add a decimal place");
    std::string plain = cell;
    plain[mark] = '.';
    if (!as_number(plain)) return cell;
    decimal_mark_ = cell[mark];
    return plain;
  }

  const Csv& csv_;
  std::string_view table_;
  char decimal_mark_ = 0;
};

/// A spreadsheet's line of sums would become a civ.
inline void refuse_total(const Record& last) {
  const std::string label = last.entries.empty() ? "" : as_key(last.entries.front().value);
  for (const std::string_view total : {"total", "totals", "total:", "grand_total", "sum"})
    if (label == total)
      refuse(last.where, "'", last.entries.front().value,
             "' looks like the sum of the rows above; remove the row, or move it up if that is its name");
}

inline Records read_csv_records(const File& file, std::string_view table) {
  Csv csv{file};
  CellReader read_cell{csv, table};
  Records records;
  while (csv.next()) {
    Record& record = records.emplace_back(Record{csv.where()});
    for (std::size_t column = 0; column < csv.cells().size(); ++column) {
      const std::string& key = csv.header()[column];
      if (csv[column].empty() || key == "notes" || key == "remarks" || key == "comment") continue;
      if (key.empty())
        refuse(csv.where(), "column ", column + 1, " holds '", csv[column], "', but has no name in the header");
      record.entries.push_back({key, read_cell(key, csv.cells()[column]), csv.where()});
    }
  }
  if (records.size() > 1) refuse_total(records.back());
  return records;
}

/// A list of rows, a map from names to rows, or the path of a CSV or YAML file.
inline Records read_records(const Value& source, std::string_view table) {
  if (source.is_number())
    source.fail(sentence("'", source.key(), "' must list its rows or name a file, not count them"));
  if (source.is_scalar()) {
    const std::string path = as_key(source.text());
    if (!path.ends_with(".yaml") && !path.ends_with(".yml")) return read_csv_records(source.text_file(), table);
    const Value content = source.yaml_file();
    if (content.is_scalar()) content.fail("this file must hold a list or a map of rows");
    return read_records(content, table);
  }
  Records records;
  for (const Value& row : source.items()) {
    Record& record = records.emplace_back(Record{row.where()});
    if (row.is_list() || (row.is_scalar() && source.is_map())) row.fail("a row must be a map of fields and values");
    if (source.is_map() || row.is_scalar())
      record.entries.push_back({"name", std::string{row.is_scalar() ? row.text() : row.key()}, row.where()});
    if (!row.is_map()) continue;
    for (const Value& field : row.items()) flatten(record, table, std::string{field.key()}, field);
  }
  return records;
}

} // namespace file_family
