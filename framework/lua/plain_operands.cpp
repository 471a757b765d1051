#include "lua/plain_operands.hpp"

namespace clashlab::lua {
namespace {

struct Certain {
  Registers numbers;
  Registers plain; ///< the numbers among them

  void note(int place, bool is_number) { numbers[place] = plain[place] = is_number; }
  void keep(const Certain& other) {
    numbers &= other.numbers;
    plain &= other.plain;
  }
  bool operator==(const Certain&) const = default;
};

/// Whatever is not listed is taken to write its first operand and, as a call does, all the registers above it.
Certain certain_after(const bytecode::Instruction& each, Certain known) {
  using bytecode::Op;
  const Op op = each.op();
  const auto is_among = [&](Op first, Op last) { return op >= first && op <= last; };
  if (op == Op::load_integer || op == Op::load_float) {
    known.note(each.a(), true);
  } else if (op == Op::move || is_among(Op::add_immediate, Op::shift_immediate)) {
    known.note(each.a(), known.numbers[each.b()]);
  } else if (is_among(Op::add, Op::shift)) {
    known.note(each.a(), known.numbers[each.b()] && known.numbers[each.c()]);
  } else if (op == Op::for_prepare || op == Op::for_loop) {
    known.note(each.a() + 3, true);
  } else if (each.is_equality()) {
    known.plain.set(each.a()).set(op == Op::equal ? each.b() : each.a());
  } else if (op != Op::jump && !is_among(Op::metamethod, Op::metamethod_constant) &&
             (!each.is_test() || op == Op::test_set)) {
    const Registers below = ~(~Registers{} << each.a());
    known.keep({below, below});
  }
  return known;
}

/// An inner function may change the others at any time.
Registers private_registers(const bytecode::Function& function) {
  Registers own = ~Registers{};
  for (const bytecode::Function& inner : function.inner)
    for (const bytecode::Upvalue& each : inner.upvalues)
      if (each.is_local) own.reset(each.index);
  return own;
}

} // namespace

std::vector<Registers> plain_operands(const bytecode::Function& function) {
  constexpr int most_passes = 8;
  constexpr int longest = 20'000; // a longer function is mostly data, and this takes 100 bytes an instruction
  if (function.code.size() > longest) return {};
  const Registers own = private_registers(function);
  std::vector<Certain> before(function.code.size(), {own, own});
  before[0] = {};
  bool is_settled = false;
  for (int pass = 0; pass < most_passes && !is_settled; ++pass) {
    is_settled = true;
    for (int at = 0; at < std::ssize(before); ++at) {
      const Certain after = certain_after(function.code[at], before[at]);
      for (const int next : bytecode::ways_from(function.code, at)) {
        if (next == bytecode::out) continue;
        const Certain former = before[next];
        before[next].keep(after);
        is_settled = is_settled && (next > at || before[next] == former);
      }
    }
  }
  std::vector<Registers> plain(is_settled ? before.size() : 0);
  for (std::size_t at = 0; at < plain.size(); ++at) plain[at] = before[at].plain;
  return plain;
}

} // namespace clashlab::lua
