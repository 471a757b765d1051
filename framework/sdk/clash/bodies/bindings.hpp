#pragma once

#include <clash/bindings.hpp>

namespace clash {

CLASH_INLINE PerCiv::PerCiv(const Setup& setup, const char* name, double initial, Range range, const char* doc)
    : names_{setup} {
  clash_param_spec spec = setup.number_spec(CLASH_PARAM_NUMBER, name, initial, range, doc);
  spec.flags = CLASH_PER_CIV;
  const clash_value* value = setup.ask(spec);
  usual_ = value->number;
  for (int i = 0; i < value->count; ++i) exceptions_.emplace_back(value->items[i]->key, value->items[i]->number);
}

} // namespace clash
