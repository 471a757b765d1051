// A piece of YAML from a scenario or a data file. Every complaint names its file and line.
#pragma once

#include <cmath>
#include <initializer_list>
#include <span>
#include <string>
#include <vector>

#include <clash/field.hpp>
#include <clash/host.hpp>
#include <clash/words.hpp>

namespace clash {

/// A file that the host has read, and will keep in saves.
struct File {
  std::string_view name;
  std::string_view content;
};

class Value {
public:
  Value(clash_slot* slot, const clash_value* value) : slot_{slot}, value_{value} {}

  /// False for a key that is absent or empty, and for a parameter that has no value.
  explicit operator bool() const { return !absent_ && value_->kind != CLASH_NOTHING; }
  bool is_list() const { return is(CLASH_SEQUENCE); }
  bool is_map() const { return is(CLASH_MAP); }
  bool is_scalar() const { return is(CLASH_SCALAR); }
  bool is_number() const { return is_scalar() && !std::isnan(value_->number); }

  std::string_view key() const { return absent_ ? std::string_view{*absent_} : value_->key; }
  const char* where() const { return value_->where; }
  [[noreturn]] void fail(std::string_view why) const;

  /// The value of a key; if there is none, one that is false and complains when read.
  Value operator[](std::string_view name) const;

  /// The items of a list or map; none if the value is absent.
  std::vector<Value> items() const;

  /// Refuses any other key, so that a misspelt one is not passed over.
  void allow(std::initializer_list<std::string_view> keys) const;
  std::string_view text() const;

  double number(Range range = {}) const;

  int whole(Range range = {}) const;
  bool flag() const;

  template <AnyEnum E> E as() const { return label<E>(text()); }
  template <AnyEnum E> E key_as() const { return label<E>(key()); }
  double number_or(double otherwise, Range range = {}) const;
  int whole_or(int otherwise, Range range = {}) const;

  /// The file that this value names, beside the file that it was written in. In the constructor only.
  File binary_file() const { return read(false); }
  /// The same as UTF-8 with plain line ends, however it was saved.
  File text_file() const { return read(true); }
  Value yaml_file() const;

private:
  bool is(int kind) const { return !absent_ && value_->kind == kind; }

  [[noreturn]] void expected(std::string_view what) const;

  template <AnyEnum E> E label(std::string_view name) const {
    if (const auto found = named<E>(name)) return *found;
    std::array<std::string_view, count_of<E>> names;
    for (const E value : every<E>) names[static_cast<int>(value)] = name_of(value);
    unknown_name(name, names);
  }
  [[noreturn]] void unknown_name(std::string_view name, std::span<const std::string_view> known) const;
  const clash_value* path() const;
  File read(bool as_text) const;

  clash_slot* slot_;
  const clash_value* value_;
  std::optional<std::string> absent_;
};

} // namespace clash

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/value.hpp>
#endif
