// Which operands of == cannot be a column, and so need no guard: as `i % 2` of a loop's counter, or `role` in
// `elseif role == "cop"`.
#pragma once

#include <bitset>
#include <vector>

#include "lua/bytecode.hpp"

namespace clashlab::lua {

using Registers = std::bitset<256>;

/// Before each instruction, the registers that surely hold a number, or a value that the guard has passed.
/// Empty if that is too hard to tell.
std::vector<Registers> plain_operands(const bytecode::Function& function);

} // namespace clashlab::lua
