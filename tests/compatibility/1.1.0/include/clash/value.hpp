// A piece of YAML from a scenario or a data file. Every complaint names its file and line.
#pragma once

#include <cmath>
#include <initializer_list>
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
  [[noreturn]] void fail(std::string_view why) const { throw BadInput{sentence(where(), ": ", why)}; }

  /// The value of a key; if there is none, one that is false and complains when read.
  Value operator[](std::string_view name) const {
    if (*this && !is_map()) expected("a map of keys and values");
    for (const Value& item : items())
      if (item.key() == name) return item;
    Value absent{slot_, value_};
    absent.absent_ = name;
    return absent;
  }

  /// The items of a list or map; none if the value is absent.
  std::vector<Value> items() const {
    if (is_scalar()) expected("a list or a map");
    std::vector<Value> all;
    for (int i = 0; *this && i < value_->count; ++i) all.emplace_back(slot_, value_->items[i]);
    return all;
  }

  /// Refuses any other key, so that a misspelt one is not passed over.
  void allow(std::initializer_list<std::string_view> keys) const {
    if (*this && !is_map()) expected("a map of keys and values");
    for (const Value& item : items())
      if (std::find(keys.begin(), keys.end(), item.key()) == keys.end())
        item.fail(sentence("unknown key '", item.key(), "'", suggestion(item.key(), keys)));
  }

  std::string_view text() const {
    if (!is_scalar()) expected("text");
    return value_->text;
  }

  double number(Range range = {}) const {
    if (!is_number()) expected("a number");
    if (value_->number < range.min) expected(sentence("at least ", range.min));
    if (value_->number > range.max) expected(sentence("at most ", range.max));
    return value_->number;
  }

  int whole(Range range = {}) const {
    const double value = number({std::max(range.min, -2e9), std::min(range.max, 2e9)});
    if (value != std::floor(value)) expected("a whole number");
    return static_cast<int>(value);
  }

  bool flag() const {
    if (!is_scalar() || value_->flag < 0) expected("true or false");
    return value_->flag == 1;
  }

  template <AnyEnum E> E as() const { return label<E>(text()); }
  template <AnyEnum E> E key_as() const { return label<E>(key()); }
  double number_or(double otherwise, Range range = {}) const { return *this ? number(range) : otherwise; }
  int whole_or(int otherwise, Range range = {}) const { return *this ? whole(range) : otherwise; }

  /// The file that this value names, beside the file that it was written in. In the constructor only.
  File binary_file() const { return read(false); }
  /// The same as UTF-8 with plain line ends, however it was saved.
  File text_file() const { return read(true); }
  Value yaml_file() const { return {slot_, detail::granted(detail::host->read_yaml(slot_, path()))}; }

private:
  bool is(int kind) const { return !absent_ && value_->kind == kind; }

  [[noreturn]] void expected(std::string_view what) const {
    const std::string name = key().empty() ? "this" : sentence("'", key(), "'");
    if (!*this) fail(sentence(name, " is missing; it must be ", what));
    fail(sentence(name, " must be ", what, is_scalar() ? sentence(", not '", value_->text, "'") : ""));
  }

  template <AnyEnum E> E label(std::string_view name) const {
    if (const auto found = named<E>(name)) return *found;
    std::vector<std::string_view> names;
    for (const E value : every<E>) names.push_back(name_of(value));
    fail(sentence("unknown name '", name, "'", suggestion(name, names)));
  }

  const clash_value* path() const {
    if (!is_scalar()) expected("the path of a file");
    return value_;
  }

  File read(bool as_text) const {
    const clash_file* file = detail::granted(detail::host->read_file(slot_, path(), as_text ? 1 : 0));
    return {file->name, {file->bytes, file->length}};
  }

  clash_slot* slot_;
  const clash_value* value_;
  std::optional<std::string> absent_;
};

} // namespace clash
