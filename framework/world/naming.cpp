#include "world/naming.hpp"

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace clashlab {
namespace {

bool is_square(const Table& table) { return table.spec.name == "square"; }

int find_named(const Column& names, std::string_view name) {
  Names ids;
  int found = CLASH_NO_ROW;
  for (int row = 0; row < names.table.count; ++row) {
    if (names.text(row) != name) continue;
    found = row;
    ids.push_back(std::to_string(names.table.ids[row]));
  }
  if (ids.size() > 1)
    throw bad_input("several rows of {} are called '{}'; give an id: {}", names.table.spec.name, name, joined(ids));
  return found;
}

int find_keyed(Table& table, const Names& parts) {
  table.index();
  std::array<std::int32_t, CLASH_MAX_KEYS> key{};
  for (std::size_t part = 0; part < parts.size(); ++part)
    key[part] = static_cast<std::int32_t>(parse_value(*table.key_columns()[part], parts[part]));
  return table.find_key(key.data());
}

std::string row_hint(const Table& table, std::string_view name) {
  if (!name.empty() && split(name, ',').size() == table.spec.key.size())
    return fmt::format("; `add {} {}=...` makes one", table.spec.name, joined(table.spec.key, "=... "));
  if (table.count == 0) return "; the table is empty";
  if (is_square(table)) return "; write X,Y";
  if (!table.spec.key.empty()) return fmt::format("; write an id, or {}", joined(table.spec.key, ","));
  const Column* names = name_column(table);
  if (names == nullptr) return fmt::format("; ids run from {} to {}", table.ids[0], table.ids[table.count - 1]);
  std::vector<std::string_view> known(table.count);
  for (int row = 0; row < table.count; ++row) known[row] = names->text(row);
  return suggestion(name, known);
}

} // namespace

std::string FieldRef::name() const {
  const bool one_of_many = column->is_array() && element != whole;
  return one_of_many ? column->spec.name + "." + column->spec.element_name(element) : column->spec.name;
}

FieldRef find_field(const Table& table, std::string_view name) {
  const std::size_t dot = name.find('.');
  Column& column = table.column(name.substr(0, dot));
  if (dot == std::string_view::npos) return {&column, column.is_array() ? FieldRef::whole : 0};
  if (!column.is_array())
    throw bad_input("{} is not an array, so it has no '{}'", column.full_name(), name.substr(dot + 1));
  Names known;
  for (int element = 0; element < column.spec.width; ++element)
    if (known.emplace_back(column.spec.element_name(element)) == name.substr(dot + 1)) return {&column, element};
  throw bad_input("{} has no element '{}'{}", column.full_name(), name.substr(dot + 1),
                  suggestion(name.substr(dot + 1), known));
}

FieldRef find_element(const Table& table, std::string_view name) {
  const FieldRef part = find_field(table, name);
  if (part.element == FieldRef::whole)
    throw bad_input("{} is an array; name an element, as {}", part.column->full_name(),
                    FieldRef{part.column, 0}.name());
  return part;
}

std::vector<FieldRef> elements_of(const FieldRef& part) {
  return part.element == FieldRef::whole ? elements_of(*part.column) : std::vector{part};
}

std::vector<FieldRef> elements_of(Column& column) {
  std::vector<FieldRef> parts(column.spec.width);
  for (int element = 0; element < column.spec.width; ++element) parts[element] = {&column, element};
  return parts;
}

Column* name_column(const Table& table) {
  Column* names = table.find("name");
  return names != nullptr && names->spec.type == Type::text ? names : nullptr;
}

std::string row_name(const Table& table, int row) {
  if (row < 0 || row >= table.count) return "none";
  if (is_square(table)) return fmt::format("{},{}", table.column("x").get(row), table.column("y").get(row));
  if (const Column* names = name_column(table); names != nullptr && !names->text(row).empty()) return names->text(row);
  Names parts;
  for (const std::string& name : table.spec.key) {
    Column* part = table.find(name);
    // Naming through another keyed table could go round in a circle.
    if (part == nullptr || (part->target != nullptr && !part->target->spec.key.empty()))
      return std::to_string(table.ids[row]);
    parts.push_back(shown({part, 0}, row));
  }
  return parts.empty() ? std::to_string(table.ids[row]) : joined(parts, ",");
}

int find_square(const Table& squares, double x, double y) {
  const double width = squares.column("x").get(squares.count - 1) + 1;
  const double height = squares.column("y").get(squares.count - 1) + 1;
  if (!(x >= 0 && x < width && y >= 0 && y < height) || x != std::floor(x) || y != std::floor(y))
    throw bad_input("there is no square {},{}; the map runs from 0,0 to {},{}", x, y, width - 1, height - 1);
  return static_cast<int>(y * width + x);
}

int find_row(Table& table, std::string_view name) {
  if (name.empty() && table.count == 1) return 0;
  const Names parts = split(name, ',');
  if (is_square(table) && parts.size() == 2)
    return find_square(table, number_in(parts[0], "x", -infinity, infinity),
                       number_in(parts[1], "y", -infinity, infinity));
  const Column* names = name_column(table);
  int row = names != nullptr ? find_named(*names, name) : CLASH_NO_ROW;
  if (const auto id = parse_number(name); row == CLASH_NO_ROW && id) {
    if (*id == std::floor(*id) && std::abs(*id) <= INT32_MAX) row = table.row_with(static_cast<std::int32_t>(*id));
  } else if (row == CLASH_NO_ROW && !parts.empty() && parts.size() == table.spec.key.size()) {
    row = find_keyed(table, parts);
  }
  if (row == CLASH_NO_ROW) throw bad_input("there is no {} '{}'{}", table.spec.name, name, row_hint(table, name));
  return row;
}

double parse_value(Column& column, std::string_view text) {
  const FieldSpec& spec = column.spec;
  switch (spec.type) {
  case Type::number: return number_in(text, column.full_name(), spec.min, spec.max);
  case Type::whole: return whole_in(text, column.full_name(), spec.min, spec.max);
  case Type::flag: return flag_in(text, column.full_name()) ? 1 : 0;
  case Type::word: return column.word(text == "none" ? "" : text);
  case Type::ref: return text.empty() || text == "none" ? CLASH_NO_ROW : find_row(*column.target, text);
  case Type::enumeration: {
    const auto label = std::find(spec.labels.begin(), spec.labels.end(), text);
    if (label == spec.labels.end())
      throw bad_input("{} cannot be '{}'{}", column.full_name(), text, suggestion(text, spec.labels));
    return static_cast<double>(label - spec.labels.begin());
  }
  default: throw bad_input("{} holds no number", column.full_name());
  }
}

void check_value(const Column& column, double value) {
  const FieldSpec& spec = column.spec;
  if (!std::isfinite(value))
    throw bad_input("{} cannot be {}", column.full_name(), std::isnan(value) ? "NaN" : "infinite");
  if (value < spec.min || value > spec.max)
    throw bad_input("{} is {}, out of its range {}", column.full_name(), value, range_text(spec.min, spec.max));
  if (spec.type != Type::number && (value != std::floor(value) || std::abs(value) > INT32_MAX))
    throw bad_input("{} must be a whole number, not {}", column.full_name(), value);
}

void refuse_misspelt_word(const Column& column, std::string_view word) {
  const Names& known = column.spec.labels;
  if (!contains(known, word) && is_near(word, known))
    throw bad_input("{} is never '{}'{}", column.full_name(), word, suggestion(word, known));
}

void check_editable(const Column& column) {
  if (column.is_lever()) throw bad_input("{} is set only by a player, or by the command lever", column.full_name());
  if (column.fixed) throw bad_input("{} is the host's to keep, and cannot be changed", column.full_name());
  if (column.spec.derive == CLASH_STORED) return;
  throw bad_input("{} is derived, and follows by itself; change {} instead", column.full_name(),
                  column.source != nullptr ? column.spec.source + " or " + column.spec.via : column.spec.via);
}

void assign(const FieldRef& part, int row, std::string_view text) {
  Column& column = *part.column;
  check_editable(column);
  if (column.computed()) throw bad_input("{} is a modifier, which is made of the models' shares", column.full_name());
  if (column.spec.type == Type::text) {
    column.set_text(row, std::string{text});
  } else {
    const double value = parse_value(column, text);
    for (const FieldRef& each : elements_of(part)) column.set(row, each.element, value);
  }
  column.touch();
}

std::string shown(const FieldRef& part, int row) {
  const Column& column = *part.column;
  switch (column.spec.type) {
  case Type::number: return column.is_lever() && part.get(row) == CLASH_UNSET ? "auto" : rounded(part.get(row));
  case Type::flag: return part.get(row) != 0 ? "true" : "false";
  case Type::ref: return row_name(*column.target, static_cast<int>(part.get(row)));
  case Type::list: {
    constexpr std::size_t most_shown = 6;
    const auto rows = column.listed(row);
    Names names;
    for (const int item : rows.first(std::min(rows.size(), most_shown)))
      names.push_back(row_name(*column.target, item));
    return rows.empty()
               ? "none"
               : joined(names, "; ") + (rows.size() > most_shown ? fmt::format("; {} in all", rows.size()) : "");
  }
  default: return exported(part, row);
  }
}

std::string exported(const FieldRef& part, int row) {
  const Column& column = *part.column;
  if (column.is_lever() && part.get(row) == CLASH_UNSET) return "";
  if (column.spec.type == Type::ref)
    return part.get(row) < 0 ? "" : std::to_string(column.target->ids[static_cast<int>(part.get(row))]);
  return column.spec.is_numeric() || column.spec.type == Type::list ? exact(part.get(row))
                                                                    : column.text(row, part.element);
}

} // namespace clashlab
