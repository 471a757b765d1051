#include "lua/checks.hpp"

#include <algorithm>
#include <array>

#include "lua/bytecode.hpp"
#include "lua/plain_operands.hpp"

namespace clashlab::lua {
namespace {

using bytecode::Instruction;
using bytecode::Op;
using bytecode::out;
using Code = std::vector<Instruction>;

/// A branch that is longer than its fellow by more than this has a charge of its own.
constexpr int most_uncharged = 20;

/// Where the fuel is charged, and how much.
class Charges {
public:
  explicit Charges(const Code& code)
      : code_{code}, size_{static_cast<int>(code.size())}, charged_(size_), conditions_(size_), ahead_(size_) {
    charged_[code[0].op() == Op::prepare_varargs ? 1 : 0] = true;
    charge_loops();
    for (int at = size_ - 1; at >= 0; --at) charge_long_branch(at);
    for (int at = size_ - 1; at >= 0; --at) measure(at);
  }

  /// Before that instruction; 0 for no charge.
  int before(int at) const { return charged_[at] ? std::max(ahead_[at].least, 1) : 0; }

private:
  /// How many instructions run from one on, until a charge or a return.
  struct Stretch {
    int least = 0;
    int most = 0;
  };

  std::array<int, 2> ways_from(int at) const { return bytecode::ways_from(code_, at); }

  /// Some are only the second half of another.
  int cost_of(int at) const {
    const Op op = code_[at].op();
    const bool is_half = (op >= Op::metamethod && op <= Op::metamethod_constant) || op == Op::extra_argument ||
                         op == Op::iterator_prepare || op == Op::iterator_loop;
    return is_half ? 0 : 1;
  }

  void charge_loops() {
    std::vector<int> last_jump_to(size_, out);
    for (int at = 0; at < size_; ++at)
      if (const int head = code_[at].target; head >= 0 && head <= at) last_jump_to[head] = at;
    for (int head = 0; head < size_; ++head)
      if (last_jump_to[head] != out) charge_loop(head, last_jump_to[head]);
  }

  /// At its head, or else after the condition of a `while`, where a whole turn is sure to follow.
  void charge_loop(int head, int last) {
    int at = head;
    int cost = 1;
    while (at < last && ways_from(at) == std::array{at + 1, at + 1}) cost += cost_of(at++);
    const bool is_condition = at < last && code_[at].is_test() && code_[at + 1].target > last;
    charged_[is_condition ? at + 2 : head] = true;
    if (is_condition) conditions_[head] = cost;
  }

  Stretch stretch(int from, int to) const {
    if (to == out || charged_[to]) return {};
    return to <= from ? Stretch{conditions_[to], conditions_[to]} : ahead_[to];
  }

  void measure(int at) {
    const auto [one, other] = ways_from(at);
    const Stretch a = stretch(at, one);
    const Stretch b = stretch(at, other);
    ahead_[at] = {cost_of(at) + std::min(a.least, b.least), cost_of(at) + std::max(a.most, b.most)};
  }

  void charge_long_branch(int at) {
    const auto [one, other] = ways_from(at);
    for (measure(at); ahead_[at].most - ahead_[at].least > most_uncharged; measure(at))
      charged_[stretch(at, one).most > stretch(at, other).most ? one : other] = true;
  }

  const Code& code_;
  int size_;
  std::vector<bool> charged_;
  std::vector<int> conditions_; // of loops, by their heads: how long each is
  std::vector<Stretch> ahead_;
};

/// Copies a function's code with the checks among it. They use one more register and two more upvalues.
class CheckWriter {
public:
  explicit CheckWriter(const bytecode::Function& function)
      : old_{function.code}, spare_{function.registers}, fuel_{static_cast<int>(function.upvalues.size())} {
    const Charges charges{old_};
    const std::vector<Registers> plain = plain_operands(function);
    for (int at = 0; at < std::ssize(old_); ++at) {
      line_ = old_[at].line;
      starts_.push_back(here());
      if (charges.before(at) > 0) charge(charges.before(at));
      if (old_[at].is_equality()) guard(old_[at], plain.empty() ? Registers{} : plain[at]);
      places_.push_back(here());
      if (old_[at].op() == Op::false_and_skip && charges.before(at + 1) > 0) {
        add(Instruction::of(Op::load_false, old_[at].a())); // it could not skip the charge as well
        copy({Instruction::of(Op::jump, 0).bits, line_, at + 2});
      } else {
        copy(old_[at]);
      }
    }
    starts_.push_back(here());
  }

  void replace_code(bytecode::Function& function) {
    for (const int at : copied_jumps_) {
      Instruction& jump = code_[at];
      jump.target = (jump.op() == Op::iterator_prepare ? places_ : starts_)[jump.target]; // that one runs its target
    }
    for (bytecode::Local& local : function.locals) local = {local.name, starts_[local.first], starts_[local.end]};
    function.code = std::move(code_);
    ++function.registers;
  }

private:
  int here() const { return static_cast<int>(code_.size()); }
  void add(Instruction instruction) { code_.push_back({instruction.bits, line_, instruction.target}); }
  void jump_over(int count) { add({Instruction::of(Op::jump, 0).bits, line_, here() + 1 + count}); }

  void copy(const Instruction& instruction) {
    if (instruction.target >= 0) copied_jumps_.push_back(here());
    add(instruction);
  }

  void charge(int cost) {
    constexpr int zero = Instruction::zero;
    add(Instruction::of(Op::get_upvalue, spare_, fuel_));
    for (; cost > 0; cost -= zero) {
      add(Instruction::of(Op::add_immediate, spare_, spare_, zero - std::min(cost, zero)));
      add(Instruction::of(Op::metamethod_immediate, spare_)); // skipped, as the fuel is a number
    }
    add(Instruction::of(Op::set_upvalue, spare_, fuel_));
    add(Instruction::of(Op::greater_immediate, spare_, zero, 0, true));
    jump_over(2);
    add(Instruction::of(Op::get_upvalue, spare_, fuel_ + 1));
    add(Instruction::of(Op::length, spare_, spare_));
  }

  void guard(const Instruction& test, const Registers& plain) {
    const bool shows_second = test.op() == Op::equal && !plain[test.b()];
    if (plain[test.a()] && !shows_second) return;
    add(Instruction::of(Op::get_upvalue, spare_, fuel_ + 1));
    if (!plain[test.a()]) show_to_guard(test.a());
    if (shows_second) show_to_guard(test.b());
  }

  void show_to_guard(int operand) {
    add(Instruction::of(Op::equal, spare_, operand, 0, true));
    jump_over(0);
  }

  const Code& old_;
  int spare_;
  int fuel_; // and the guard is the next
  int line_ = 0;
  Code code_;
  std::vector<int> starts_; // of each old instruction's checks
  std::vector<int> places_; // of each old instruction
  std::vector<int> copied_jumps_;
};

/// Whether the value that this instruction loads is only called: its arguments go in the registers above it.
bool is_called(const Code& code, int at) {
  const int callee = code[at].a();
  while (++at < std::ssize(code) && code[at].target < 0) {
    const Op op = code[at].op();
    if (op >= Op::metamethod && op <= Op::metamethod_constant) continue;
    if (code[at].a() <= callee) return code[at].a() == callee && (op == Op::call || op == Op::tail_call);
  }
  return false;
}

void shorten_calls_of_square(bytecode::Function& function, int upvalue) {
  for (int at = 0; Instruction & each : function.code) {
    if (each.op() == Op::get_from_upvalue && function.texts[each.c()] == "square" &&
        function.upvalues[each.b()].name == "_ENV" && is_called(function.code, at))
      each.bits = Instruction::of(Op::get_upvalue, each.a(), upvalue).bits;
    ++at;
  }
}

void add_checks(bytecode::Function& function, int outer_fuel, bool has_fixed_globals) {
  const int fuel = static_cast<int>(function.upvalues.size());
  if (fuel + 3 > bytecode::Function::most_upvalues) throw bytecode::TooLarge{};
  if (has_fixed_globals) shorten_calls_of_square(function, fuel + 2);
  CheckWriter{function}.replace_code(function);
  for (const char* name : {"(fuel)", "(guard)", "square"}) function.upvalues.push_back({name, false, outer_fuel++});
  for (bytecode::Function& each : function.inner) add_checks(each, fuel, has_fixed_globals);
}

bool only_reads_globals(const bytecode::Function& function) {
  const auto does_more = [&](const Instruction& each) {
    const bool takes_whole = each.op() == Op::get_upvalue || each.op() == Op::set_upvalue;
    if (!takes_whole && each.op() != Op::set_in_upvalue) return false;
    return function.upvalues[takes_whole ? each.b() : each.a()].name == "_ENV";
  };
  return std::ranges::none_of(function.code, does_more) &&
         std::ranges::all_of(function.inner, [](const bytecode::Function& each) { return only_reads_globals(each); });
}

} // namespace

bool only_reads_globals(std::string_view dump) { return only_reads_globals(bytecode::read(dump)); }

std::string with_checks(std::string_view dump, bool has_fixed_globals) {
  bytecode::Function main = bytecode::read(dump);
  add_checks(main, 0, has_fixed_globals);
  return bytecode::write(main, dump);
}

} // namespace clashlab::lua
