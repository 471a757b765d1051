#pragma once

#include <clash/setup.hpp>

namespace clash {

CLASH_INLINE double Setup::param(const char* name, double initial, Range range, const char* doc) const {
  return ask(number_spec(CLASH_PARAM_NUMBER, name, initial, range, doc))->number;
}

CLASH_INLINE int Setup::param(const char* name, int initial, Range range, const char* doc) const {
  return static_cast<int>(ask(number_spec(CLASH_PARAM_WHOLE, name, initial, range, doc))->number);
}

CLASH_INLINE bool Setup::param(const char* name, bool initial, const char* doc) const {
  return ask(number_spec(CLASH_PARAM_FLAG, name, initial ? 1 : 0, {}, doc))->flag == 1;
}

CLASH_INLINE std::string Setup::param(const char* name, const char* initial, const char* doc) const {
  return ask(text_spec(CLASH_PARAM_TEXT, name, initial, doc))->text;
}

CLASH_INLINE Value Setup::path(const char* name, const char* initial, const char* doc) const {
  return {slot_, ask(text_spec(CLASH_PARAM_PATH, name, initial, doc))};
}

CLASH_INLINE Value Setup::required_path(const char* name, const char* doc) const {
  clash_param_spec spec = text_spec(CLASH_PARAM_PATH, name, nullptr, doc);
  spec.flags = CLASH_REQUIRED;
  return {slot_, ask(spec)};
}

CLASH_INLINE Value Setup::data(const char* name, const char* initial_file, const char* doc) const {
  return {slot_, ask(text_spec(CLASH_PARAM_DATA, name, initial_file, doc))};
}

CLASH_INLINE Value Setup::value(const char* name, const char* initial_yaml, const char* doc) const {
  return {slot_, ask(text_spec(CLASH_PARAM_ANY, name, initial_yaml, doc))};
}

CLASH_INLINE Grid::Kind Setup::plays_on(int grids) const {
  if (detail::host->size > offsetof(clash_host, plays_on))
    return static_cast<Grid::Kind>(detail::granted(detail::host->plays_on(slot_, grids)));
  if ((grids & Grid::squares) == 0) throw BadInput{"it plays only on hexes, which this release of Clashlab lacks"};
  return Grid::squares;
}

CLASH_INLINE void Setup::shape_world(int width, int height, std::optional<Wrap> wrap) const {
  detail::granted(detail::host->shape_world(slot_, width, height, wrap ? static_cast<int>(*wrap) : -1));
}

CLASH_INLINE const clash_value* Setup::ask(const clash_param_spec& spec) const {
  return detail::granted(detail::host->param(slot_, &spec));
}

CLASH_INLINE clash_param_spec Setup::number_spec(int type, const char* name, double initial, Range range,
                                                 const char* doc) const {
  return {sizeof(clash_param_spec), type, name, doc, group_, was_, nullptr, initial, nullptr, range.min, range.max, 0};
}

CLASH_INLINE clash_param_spec Setup::text_spec(int type, const char* name, const char* initial, const char* doc) const {
  clash_param_spec spec = number_spec(type, name, std::nan(""), {}, doc);
  spec.initial_text = initial;
  return spec;
}

CLASH_INLINE const clash_column* Setup::bind(const clash_field_spec& field, int access) const {
  return detail::granted(detail::host->bind(slot_, &field, access | tracking_));
}

CLASH_INLINE Word Setup::word_in(const clash_field_spec& field, std::string_view text) const {
  return {detail::granted(detail::host->word(slot_, bind(field, 0), std::string{text}.c_str()))};
}

} // namespace clash
