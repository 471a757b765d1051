#include "host/params.hpp"

#include <cmath>

namespace clashlab {
namespace {

const Names reserved_words{"use", "after", "before", "only", "every", "seed"};

std::string_view name_in(std::string_view key) { return key.substr(0, key.find('@')); }
bool answers_to(const Param& param, std::string_view name) { return param.name == name || contains(param.was, name); }

} // namespace

Param Param::from(const clash_param_spec& given) {
  const auto text = [](const char* maybe) { return std::string{maybe != nullptr ? maybe : ""}; };
  Param param;
  param.name = text(given.name);
  param.doc = text(given.doc);
  param.group = text(given.group);
  param.type = given.type;
  param.was = split(text(given.was), ',');
  param.choices = split(text(given.choices), ',');
  if (given.initial_text != nullptr) {
    param.initial = given.initial_text;
  } else if (given.type <= CLASH_PARAM_FLAG && !std::isnan(given.initial)) {
    param.initial = given.type != CLASH_PARAM_FLAG ? exact(given.initial) : given.initial != 0 ? "true" : "false";
  }
  if (param.is_number()) {
    param.min = given.min;
    param.max = given.max;
  }
  param.per_civ = (given.flags & CLASH_PER_CIV) != 0;
  param.required = (given.flags & CLASH_REQUIRED) != 0;
  return param;
}

std::string Param::range() const {
  switch (type) {
  case CLASH_PARAM_NUMBER: return range_text(min, max);
  case CLASH_PARAM_WHOLE: return "whole " + range_text(min, max);
  case CLASH_PARAM_FLAG: return "true, false";
  case CLASH_PARAM_TEXT: return choices.empty() ? "text" : joined(choices);
  case CLASH_PARAM_PATH: return "a path";
  case CLASH_PARAM_DATA: return "YAML, or its path";
  default: return "YAML";
  }
}

const Param* Params::find(std::string_view name) const {
  for (const Param& param : declared_)
    if (answers_to(param, name)) return &param;
  return nullptr;
}

const Param& Params::declare(Param param) {
  if (const Param* known = find(param.name)) {
    const char* difference = known->type != param.type                            ? "type"
                             : known->initial != param.initial                    ? "default"
                             : known->min != param.min || known->max != param.max ? "range"
                                                                                  : nullptr;
    if (difference != nullptr)
      throw model_failed("it declares the parameter '{}' twice, with another {}", param.name, difference);
    return *known;
  }
  const Names words = split(param.name, '.');
  if (words.empty() || !std::all_of(words.begin(), words.end(), is_identifier) || contains(reserved_words, param.name))
    throw model_failed("'{}' cannot name a parameter: use letters, digits, _ and dots, and none of {}", param.name,
                       joined(reserved_words));
  param.value = default_of(param);
  Names keys;
  for (const Node& item : given_.items) {
    if (!answers_to(param, keys.emplace_back(name_in(item.key)))) continue;
    if (const std::size_t at = item.key.find('@'); at == std::string::npos) {
      param.value = checked(param, item);
    } else if (param.per_civ) {
      param.exceptions.emplace_back(checked(param, item)).key = item.key.substr(at + 1);
    } else {
      throw bad_input(item.place, "{}.{} is the same for every civ, so it takes no @", slot_, param.name);
    }
  }
  if (param.required && !param.value && !lenient_)
    throw bad_input(use_, "{} needs the parameter '{}' ({}){}", slot_, param.name, param.doc,
                    keys.empty() ? "" : "; it was given " + joined(keys));
  return declared_.emplace_back(std::move(param));
}

Node Params::default_of(const Param& param) const {
  Node value;
  value.place = use_;
  if (param.initial) {
    const bool is_file = param.type == CLASH_PARAM_PATH || param.type == CLASH_PARAM_DATA;
    value = param.type == CLASH_PARAM_ANY ? parse_yaml(*param.initial, use_)
                                          : Node::scalar(*param.initial, is_file ? home : use_);
    if (const double number = parse_number(*param.initial).value_or(NAN);
        param.is_number() && !(number >= param.min && number <= param.max))
      throw model_failed("the default of its parameter '{}' is outside the range {}", param.name, param.range());
  }
  value.key = param.name;
  return value;
}

Node Params::checked(const Param& param, Node value) const {
  const std::string what = slot_ + "." + value.key;
  at_place(value.place, [&] {
    if (param.type == CLASH_PARAM_NUMBER) value.text = exact(number_in(value.as_text(), what, param.min, param.max));
    if (param.type == CLASH_PARAM_WHOLE) value.text = exact(whole_in(value.as_text(), what, param.min, param.max));
    if (param.type == CLASH_PARAM_FLAG) value.text = flag_in(value.as_text(), what) ? "true" : "false";
    if (param.type == CLASH_PARAM_TEXT || param.type == CLASH_PARAM_PATH) value.as_text();
    if (!param.choices.empty() && !contains(param.choices, value.text))
      throw bad_input("{} cannot be '{}'{}", what, value.text, suggestion(value.text, param.choices));
  });
  return value;
}

void Params::refuse_unknown(const std::string& model) const {
  for (const Node& item : given_.items) {
    if (find(name_in(item.key)) != nullptr) continue;
    Names known;
    for (const Param& param : declared_) known.push_back(param.name);
    known.insert(known.end(), reserved_words.begin(), reserved_words.end());
    throw bad_input(item.place, "{} has no parameter '{}'{}", model, name_in(item.key),
                    suggestion(name_in(item.key), known));
  }
}

} // namespace clashlab
