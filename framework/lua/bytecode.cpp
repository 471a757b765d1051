#include "lua/bytecode.hpp"

#include <cstdlib>
#include <cstring>
#include <stdexcept>

#include <lua.hpp>

namespace clashlab::lua::bytecode {
namespace {

static_assert(LUA_VERSION_NUM == 504, "each version of Lua has a bytecode of its own");

/// The version, the format, and the sizes of an instruction, an integer and a float. A sample of each number follows.
constexpr std::string_view signature{"\x1bLua\x54\0\x19\x93\r\n\x1a\n\4\x08\x08", 15};
constexpr std::size_t header_size = signature.size() + 16;

constexpr int jump_zero = (1 << 24) - 1;
constexpr int longest_loop = (1 << 17) - 1;
/// In place of the step from one line to the next, when the line is listed whole. Lua wants that every 128 or sooner.
constexpr int listed_line = -128;
constexpr int most_unlisted = 120;

int target_of(const Instruction& instruction, int at) {
  const auto distance = static_cast<int>(instruction.bits >> 15);
  switch (instruction.op()) {
  case Op::jump: return at + 1 + static_cast<int>(instruction.bits >> 7) - jump_zero;
  case Op::for_prepare: return at + 2 + distance;
  case Op::iterator_prepare: return at + 1 + distance;
  case Op::for_loop:
  case Op::iterator_loop: return at + 1 - distance;
  default: return -1;
  }
}

std::uint32_t aimed(const Instruction& instruction, int at) {
  if (instruction.target < 0) return instruction.bits;
  const int ahead = instruction.target - at - 1;
  const bool is_jump = instruction.op() == Op::jump;
  const int distance = instruction.op() == Op::for_prepare ? ahead - 1 : std::abs(ahead);
  if (distance > (is_jump ? jump_zero : longest_loop)) throw TooLarge{};
  if (is_jump) return (instruction.bits & 0x7f) | static_cast<std::uint32_t>(ahead + jump_zero) << 7;
  return (instruction.bits & 0x7fff) | static_cast<std::uint32_t>(distance) << 15;
}

class DumpReader {
public:
  explicit DumpReader(std::string_view dump) : rest_{dump} {}

  Function function() {
    Function read;
    read.source = text();
    read.first_line = number();
    read.last_line = number();
    read.parameters = take(2);
    read.registers = byte();
    read.code.resize(number());
    for (int at = 0; Instruction & each : read.code) {
      std::memcpy(&each.bits, take(sizeof each.bits).data(), sizeof each.bits);
      each.target = target_of(each, at++);
    }
    read.constants = constants(read.texts);
    read.upvalues.resize(number());
    for (Upvalue& each : read.upvalues) each = {{}, byte() != 0, byte(), byte()};
    read.inner.resize(number());
    for (Function& each : read.inner) each = function();
    lines(read);
    read.locals.resize(number());
    for (Local& each : read.locals) each = {text(), number(), number()};
    for (int at = 0, named = number(); at < named; ++at) read.upvalues.at(at).name = text();
    return read;
  }

private:
  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return taken;
  }

  int byte() { return static_cast<unsigned char>(take(1).front()); }

  /// Seven bits to a byte, the highest first; the last byte is marked.
  int number() {
    int value = 0;
    for (int part = 0; part < 0x80;) {
      part = byte();
      value = value << 7 | (part & 0x7f);
    }
    return value;
  }

  /// One that is absent has no data.
  std::string_view text() {
    const int size = number();
    return size == 0 ? std::string_view{} : take(size - 1);
  }

  std::string_view constants(std::vector<std::string_view>& texts) {
    const char* first = rest_.data();
    for (int left = number(); left > 0; --left) {
      const int type = byte() & 0xf;
      if (type == LUA_TNUMBER) take(sizeof(lua_Number));
      texts.push_back(type == LUA_TSTRING ? text() : std::string_view{});
    }
    return {first, rest_.data()};
  }

  void lines(Function& read) {
    const std::string_view steps = take(number());
    number(); // how many are listed
    for (int at = 0, line = read.first_line; Instruction & each : read.code) {
      const int step = static_cast<signed char>(steps.at(at++)); // NOLINT(bugprone-signed-char-misuse): it is a number
      if (step == listed_line) number();                         // its place
      each.line = line = step == listed_line ? number() : line + step;
    }
  }

  std::string_view rest_;
};

class DumpWriter {
public:
  std::string out;

  void function(const Function& written) {
    text(written.source);
    number(written.first_line);
    number(written.last_line);
    out += written.parameters;
    byte(written.registers);
    number(written.code.size());
    for (int at = 0; const Instruction& each : written.code) {
      const std::uint32_t bits = aimed(each, at++);
      out.append(reinterpret_cast<const char*>(&bits), sizeof bits);
    }
    out += written.constants;
    number(written.upvalues.size());
    for (const Upvalue& each : written.upvalues)
      for (const int part : {each.is_local ? 1 : 0, each.index, each.kind}) byte(part);
    number(written.inner.size());
    for (const Function& each : written.inner) function(each);
    lines(written);
    names(written);
  }

  void byte(int value) { out += static_cast<char>(value); }

private:
  void number(std::size_t value, int mark = 0x80) {
    if (value >= 0x80) number(value >> 7, 0);
    byte(static_cast<int>(value & 0x7f) | mark);
  }

  void text(std::string_view value) {
    number(value.data() == nullptr ? 0 : value.size() + 1);
    out += value;
  }

  void lines(const Function& written) {
    std::vector<int> listed;
    number(written.code.size());
    for (int at = 0, line = written.first_line; const Instruction& each : written.code) {
      const int step = each.line - line;
      const bool lists = std::abs(step) >= -listed_line || at - (listed.empty() ? 0 : listed.back()) >= most_unlisted;
      byte(lists ? listed_line : step);
      if (lists) listed.push_back(at);
      line = each.line;
      ++at;
    }
    number(listed.size());
    for (const int at : listed) {
      number(at);
      number(written.code[at].line);
    }
  }

  void names(const Function& written) {
    number(written.locals.size());
    for (const Local& each : written.locals) {
      text(each.name);
      number(each.first);
      number(each.end);
    }
    number(written.upvalues.size());
    for (const Upvalue& each : written.upvalues) text(each.name);
  }
};

} // namespace

Instruction Instruction::of(Op op, int a, int b, int c, bool k) {
  const auto at = [](int value, int shift) { return static_cast<std::uint32_t>(value) << shift; };
  return {at(static_cast<int>(op), 0) | at(a, 7) | at(k ? 1 : 0, 15) | at(b, 16) | at(c, 24)};
}

std::array<int, 2> ways_from(const std::vector<Instruction>& code, int at) {
  const Instruction& each = code[at];
  if (each.is_test()) return {code[at + 1].target, at + 2};
  if (each.op() >= Op::tail_call && each.op() <= Op::return_one) return {out, out};
  if (each.op() == Op::false_and_skip) return {at + 2, at + 2};
  if (each.op() == Op::jump || each.op() == Op::iterator_prepare) return {each.target, each.target};
  return {each.target >= 0 ? each.target : at + 1, at + 1};
}

Function read(std::string_view dump) {
  if (!dump.starts_with(signature)) throw std::runtime_error{"this Lua library is not the usual build of 5.4"};
  return DumpReader{dump.substr(header_size + 1)}.function();
}

std::string write(const Function& main, std::string_view original) {
  DumpWriter writer{std::string{original.substr(0, header_size)}};
  writer.byte(static_cast<int>(main.upvalues.size()));
  writer.function(main);
  return std::move(writer.out);
}

} // namespace clashlab::lua::bytecode
