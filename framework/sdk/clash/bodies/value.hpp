#pragma once

#include <clash/value.hpp>

namespace clash {

CLASH_INLINE void Value::fail(std::string_view why) const { throw BadInput{sentence(where(), ": ", why)}; }

CLASH_INLINE Value Value::operator[](std::string_view name) const {
  if (*this && !is_map()) expected("a map of keys and values");
  for (const Value& item : items())
    if (item.key() == name) return item;
  Value absent{slot_, value_};
  absent.absent_ = name;
  return absent;
}

CLASH_INLINE std::vector<Value> Value::items() const {
  if (is_scalar()) expected("a list or a map");
  std::vector<Value> all;
  for (int i = 0; *this && i < value_->count; ++i) all.emplace_back(slot_, value_->items[i]);
  return all;
}

CLASH_INLINE void Value::allow(std::initializer_list<std::string_view> keys) const {
  if (*this && !is_map()) expected("a map of keys and values");
  for (const Value& item : items())
    if (std::find(keys.begin(), keys.end(), item.key()) == keys.end())
      item.fail(sentence("unknown key '", item.key(), "'", suggestion(item.key(), keys)));
}

CLASH_INLINE std::string_view Value::text() const {
  if (!is_scalar()) expected("text");
  return value_->text;
}

CLASH_INLINE double Value::number(Range range) const {
  if (!is_number()) expected("a number");
  if (value_->number < range.min) expected(sentence("at least ", range.min));
  if (value_->number > range.max) expected(sentence("at most ", range.max));
  return value_->number;
}

CLASH_INLINE int Value::whole(Range range) const {
  const double value = number({std::max(range.min, -2e9), std::min(range.max, 2e9)});
  if (value != std::floor(value)) expected("a whole number");
  return static_cast<int>(value);
}

CLASH_INLINE bool Value::flag() const {
  if (!is_scalar() || value_->flag < 0) expected("true or false");
  return value_->flag == 1;
}

CLASH_INLINE double Value::number_or(double otherwise, Range range) const { return *this ? number(range) : otherwise; }

CLASH_INLINE int Value::whole_or(int otherwise, Range range) const { return *this ? whole(range) : otherwise; }

CLASH_INLINE Value Value::yaml_file() const { return {slot_, detail::granted(detail::host->read_yaml(slot_, path()))}; }

CLASH_INLINE void Value::expected(std::string_view what) const {
  const std::string name = key().empty() ? "this" : sentence("'", key(), "'");
  if (!*this) fail(sentence(name, " is missing; it must be ", what));
  fail(sentence(name, " must be ", what, is_scalar() ? sentence(", not '", value_->text, "'") : ""));
}

CLASH_INLINE void Value::unknown_name(std::string_view name, std::span<const std::string_view> known) const {
  fail(sentence("unknown name '", name, "'", suggestion(name, known)));
}

CLASH_INLINE const clash_value* Value::path() const {
  if (!is_scalar()) expected("the path of a file");
  return value_;
}

CLASH_INLINE File Value::read(bool as_text) const {
  const clash_file* file = detail::granted(detail::host->read_file(slot_, path(), as_text ? 1 : 0));
  return {file->name, {file->bytes, file->length}};
}

} // namespace clash
