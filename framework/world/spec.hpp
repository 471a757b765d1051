// The descriptions of tables and fields, as the host keeps them.
#pragma once

#include <limits>
#include <utility>

#include <clash/abi.h>

#include "base/text.hpp"

namespace clashlab {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// With a colon, the column of a lever can take no name that a model has given to a field.
inline constexpr const char* lever_prefix = "lever:";
/// Of a field that goes by the rest of its name only while no model has taken that.
inline constexpr const char* host_prefix = "host:";

enum class Type { number = CLASH_NUMBER, whole, flag, enumeration, word, ref, text, list };

const char* type_name(Type type);
std::optional<Type> type_named(std::string_view name);

struct TableSpec {
  std::string name;
  std::string doc;
  int life = CLASH_LASTING;
  Names key;

  static TableSpec from(const clash_table_spec& given);
};

struct FieldSpec {
  std::string name;
  std::string doc;
  std::string unit;
  Type type = Type::number;
  int width = 1;
  Names was;
  Names labels;   ///< of an enum; of a word, those met so far
  Names elements; ///< of an array; empty if they are numbered
  std::string target;
  std::vector<double> initial; ///< one for each element
  double min = -infinity;
  double max = infinity;
  int on_remove = CLASH_CLEAR;
  int shares = CLASH_NO_SHARES;
  int derive = CLASH_STORED;
  std::string source; ///< TABLE.FIELD
  std::string via;

  static FieldSpec from(const clash_field_spec& given);

  /// Fills in what was left out, and refuses what makes no sense.
  void complete();
  /// In what it differs from another declaration; empty if they agree.
  std::string difference(const FieldSpec& other, bool shape_only) const;

  /// Left out of lists of fields.
  bool is_hidden() const { return name.starts_with(lever_prefix) || name.starts_with(host_prefix); }
  bool is_numeric() const { return type == Type::number || type == Type::whole || type == Type::flag; }
  std::size_t element_size() const;
  std::string element_name(int element) const;
  /// "number", "civ", "number[farm, resources]".
  std::string type_text() const;
};

/// One element of a cell, whatever its type.
double load_element(Type type, const void* elements, std::ptrdiff_t place);

} // namespace clashlab
