#include "world/spec.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"

namespace clashlab {
namespace {

constexpr std::array type_names{"number", "whole", "flag", "enum", "word", "ref", "text", "list"};
constexpr int widest_array = 1024;

std::string or_empty(const char* text) { return text != nullptr ? text : ""; }

std::string full_name(const clash_field_spec* field) {
  return field != nullptr && field->table != nullptr ? or_empty(field->table->name) + "." + or_empty(field->name) : "";
}

} // namespace

const char* type_name(Type type) { return type_names.at(static_cast<int>(type) - CLASH_NUMBER); }

std::optional<Type> type_named(std::string_view name) {
  const auto* found = std::find(type_names.begin(), type_names.end(), name);
  if (found == type_names.end()) return std::nullopt;
  return static_cast<Type>(found - type_names.begin() + CLASH_NUMBER);
}

double load_element(Type type, const void* elements, std::ptrdiff_t place) {
  switch (type) {
  case Type::number: return static_cast<const double*>(elements)[place];
  case Type::flag: return static_cast<const std::uint8_t*>(elements)[place];
  case Type::list: return static_cast<const clash_span*>(elements)[place].count;
  case Type::text: return 0;
  default: return static_cast<const std::int32_t*>(elements)[place];
  }
}

TableSpec TableSpec::from(const clash_table_spec& given) {
  return {or_empty(given.name), or_empty(given.doc), given.life, split(or_empty(given.key), ',')};
}

FieldSpec FieldSpec::from(const clash_field_spec& given) {
  FieldSpec spec;
  spec.name = or_empty(given.name);
  if (given.type < CLASH_NUMBER || given.type > CLASH_LIST) throw bad_input("field '{}' has no known type", spec.name);
  spec.doc = or_empty(given.doc);
  spec.unit = or_empty(given.unit);
  spec.type = static_cast<Type>(given.type);
  spec.width = given.width;
  spec.was = split(or_empty(given.was), ',');
  spec.labels = split(or_empty(given.labels), ',');
  spec.elements = split(or_empty(given.elements), ',');
  spec.target = given.target != nullptr ? or_empty(given.target->name) : "";
  for (int element = 0; given.initial != nullptr && element < std::min(given.width, widest_array); ++element)
    spec.initial.push_back(load_element(spec.type, given.initial, element));
  spec.min = given.min;
  spec.max = given.max;
  spec.on_remove = given.on_remove;
  spec.shares = given.shares;
  spec.derive = given.derive;
  spec.source = full_name(given.source);
  spec.via = full_name(given.via);
  return spec;
}

void FieldSpec::complete() {
  const auto require = [&](bool holds, const char* otherwise) {
    if (!holds) throw bad_input("field '{}' {}", name, otherwise);
  };
  require(is_identifier(name.substr(is_hidden() ? name.find(':') + 1 : 0)) && name != "id",
          "needs a name of letters, digits and _, other than id");
  require(width >= 1 && width <= widest_array, "must have 1 to 1024 elements");
  require(elements.empty() || std::ssize(elements) == width, "must have a name for each element");
  require(width == 1 || (type != Type::text && type != Type::list), "cannot be an array of texts or lists");
  require(type != Type::enumeration || !labels.empty(), "is an enum without labels");
  require((type == Type::ref || type == Type::list) != target.empty(), "needs a target just if it refers to rows");
  require((type == Type::list) == (derive == CLASH_INVERSE), "can be a list only as the inverse of a reference");
  require(shares == CLASH_NO_SHARES || (type == Type::number && derive == CLASH_STORED),
          "must be a number to have shares");
  require(min <= max, "has an empty range");

  if (type == Type::word && (labels.empty() || !labels[0].empty())) labels.insert(labels.begin(), "");
  if (type == Type::ref || type == Type::word) initial.assign(width, type == Type::ref ? CLASH_NO_ROW : 0);
  if (shares != CLASH_NO_SHARES) initial.assign(width, shares == CLASH_SHARES_MULTIPLY ? 1 : 0);
  initial.resize(width, initial.empty() ? 0 : initial.back());
  for (const double value : initial) {
    require(!is_numeric() || (value >= min && value <= max), "has a default outside its range");
    require(type != Type::whole || (value == std::floor(value) && std::abs(value) <= INT32_MAX),
            "has a default that is no whole number of 32 bits");
    require(type != Type::enumeration || (value >= 0 && value < static_cast<double>(labels.size())),
            "has a default that is no label");
  }
}

std::string FieldSpec::difference(const FieldSpec& other, bool shape_only) const {
  const auto versus = [](const char* what, const std::string& mine, const std::string& theirs) {
    return fmt::format("{} {} against {}", what, mine.empty() ? "none" : mine, theirs.empty() ? "none" : theirs);
  };
  if (type_text() != other.type_text()) return versus("type", type_text(), other.type_text());
  if (shape_only) return "";
  if (type == Type::enumeration && labels != other.labels)
    return versus("labels", joined(labels), joined(other.labels));
  if (min != other.min || max != other.max)
    return versus("range", range_text(min, max), range_text(other.min, other.max));
  if (shares != other.shares) return "how its shares combine";
  if (initial != other.initial) return versus("default", exact(initial[0]), exact(other.initial[0]));
  if (unit != other.unit && !unit.empty() && !other.unit.empty()) return versus("unit", unit, other.unit);
  if (on_remove != other.on_remove) return "what happens when its target is removed";
  if (derive != other.derive || source != other.source || via != other.via) return "how it is derived";
  return "";
}

std::size_t FieldSpec::element_size() const {
  switch (type) {
  case Type::number:
  case Type::list: return 8;
  case Type::flag:
  case Type::text: return 1;
  default: return 4;
  }
}

std::string FieldSpec::element_name(int element) const {
  return elements.empty() ? std::to_string(element + 1) : elements[element];
}

std::string FieldSpec::type_text() const {
  std::string text = type == Type::ref ? target : type == Type::list ? "list of " + target : type_name(type);
  if (width == 1 && elements.empty()) return text;
  return fmt::format("{}[{}]", text, elements.empty() ? std::to_string(width) : joined(elements));
}

} // namespace clashlab
