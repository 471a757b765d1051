// A test that runs no Lua for each row: {role = "cop", square = s}.
#pragma once

#include "lua/values.hpp"

namespace clashlab::lua {

class RowTest {
public:
  /// Of the Lua table at `index`, for these rows.
  RowTest(lua_State* state, int index, Selection& rows);

  /// No row at all never passes.
  bool passes(int row) const;
  /// In the order of the selection.
  std::vector<std::int32_t> passing() const;

private:
  struct Demand {
    const Column* column;
    double value;
    std::string_view text; ///< for a field of text; the Lua table keeps it alive

    bool is_met(int row) const {
      return column->spec.type == Type::text ? column->text(row) == text : column->get(row) == value;
    }
    void keep_those_that_meet(std::vector<std::int32_t>& rows) const;
  };

  Demand demand_on(Column& field) const;
  std::vector<std::int32_t> candidates() const;

  lua_State* state_;
  Selection& rows_;
  std::vector<Demand> demands_;
};

} // namespace clashlab::lua
