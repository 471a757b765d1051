// Compiled Lua 5.4, as lua_dump writes it and lua_load reads it. Only what Lua's compiler has just made is ever read.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace clashlab::lua::bytecode {

/// Those that we look for or write. The tests are all from `equal` to `test_set`, and a jump follows each.
enum class Op : std::uint8_t {
  move = 0,
  load_integer = 1,
  load_float = 2,
  load_false = 5,
  false_and_skip = 6,
  get_upvalue = 9,
  set_upvalue = 10,
  get_from_upvalue = 11,
  set_in_upvalue = 15,
  add_immediate = 21, ///< the first arithmetic with a constant
  shift_immediate = 33,
  add = 34, ///< the first of two registers
  shift = 45,
  metamethod = 46,
  metamethod_immediate = 47,
  metamethod_constant = 48,
  length = 52,
  jump = 56,
  equal = 57,
  equal_constant = 60,
  equal_immediate = 61,
  greater_immediate = 64,
  test_set = 67,
  call = 68,
  tail_call = 69,
  return_many = 70,
  return_none = 71,
  return_one = 72,
  for_loop = 73,
  for_prepare = 74,
  iterator_prepare = 75,
  iterator_loop = 77,
  prepare_varargs = 81,
  extra_argument = 82
};

struct Instruction {
  /// An immediate operand is stored with this added.
  static constexpr int zero = 127;

  std::uint32_t bits = 0;
  int line = 0;
  int target = -1; ///< where it jumps to, if it does; this counts, and not the distance in `bits`

  static Instruction of(Op op, int a, int b = 0, int c = 0, bool k = false);
  Op op() const { return static_cast<Op>(bits & 0x7f); }
  int a() const { return static_cast<int>(bits >> 7 & 0xff); }
  int b() const { return static_cast<int>(bits >> 16 & 0xff); }
  int c() const { return static_cast<int>(bits >> 24); }
  bool is_equality() const { return op() == Op::equal || op() == Op::equal_constant || op() == Op::equal_immediate; }
  bool is_test() const { return op() >= Op::equal && op() <= Op::test_set; }
};

struct Upvalue {
  std::string_view name;
  bool is_local = false; ///< of the enclosing function, or else one of its upvalues
  int index = 0;
  int kind = 0;
};

struct Local {
  std::string_view name;
  int first = 0; ///< instruction
  int end = 0;
};

/// Its views are of the dump that it was read from.
struct Function {
  static constexpr int most_upvalues = 255;

  std::string_view source;
  int first_line = 0;
  int last_line = 0;
  std::string_view parameters; ///< as dumped
  int registers = 0;           ///< Lua's compiler leaves room for one more
  std::vector<Instruction> code;
  std::string_view constants;          ///< as dumped
  std::vector<std::string_view> texts; ///< of each constant; empty if it is no text
  std::vector<Upvalue> upvalues;
  std::vector<Function> inner;
  std::vector<Local> locals;
};

/// A function has outgrown the format, in its upvalues or in the length of a jump.
struct TooLarge {};

/// In place of an instruction, after a return.
inline constexpr int out = -1;
/// What may run next; the same twice if there is no choice.
std::array<int, 2> ways_from(const std::vector<Instruction>& code, int at);

Function read(std::string_view dump);
/// The header is that of `original`.
std::string write(const Function& main, std::string_view original);

} // namespace clashlab::lua::bytecode
