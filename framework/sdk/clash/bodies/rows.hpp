#pragma once

#include <clash/rows.hpp>

namespace clash::detail {

CLASH_INLINE void check_key(std::initializer_list<const clash_field_spec*> fields) {
  const clash_table_spec* table = (*fields.begin())->table;
  std::string asked;
  for (const clash_field_spec* field : fields) asked += sentence(asked.empty() ? "" : ", ", field->name);
  if (table->key == nullptr || asked != table->key)
    throw std::logic_error{sentence("the key of table ", table->name, " is not '", asked, "'")};
}

} // namespace clash::detail
