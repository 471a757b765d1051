// Bytes from nc or telnet to lines of plain text, and lines to words.
#pragma once

#include <deque>
#include <utility>

#include "base/text.hpp"

namespace clashlab::dialin {

class LineReader {
public:
  struct Line {
    std::string text; ///< UTF-8, with nothing that would steer a terminal
    bool too_long;    ///< then it has no text

    bool operator==(const Line&) const = default;
  };

  /// The bytes may be cut anywhere. A line that never gets its end is never given, so half a command is not obeyed.
  void feed(std::string_view bytes);

  std::deque<Line> lines;

private:
  enum class Telnet { text, command, option, talk, talk_command };

  bool is_text(unsigned char byte);
  void take(char letter);

  Telnet telnet_ = Telnet::text;
  std::string begun_;
  bool too_long_ = false;
  bool after_return_ = false;
};

/// What a player typed. Unlike the console's words, these know no Lua, and # = ( are ordinary letters.
class Typed {
public:
  explicit Typed(std::string_view line) : rest_{trimmed(line)} {}

  bool done() const { return rest_.empty(); }
  /// Double quotes make one word of several. If there is none, bad input that says that `what` is missing.
  std::string next(std::string_view what);
  std::string peek() const { return done() ? "" : Typed{*this}.next(""); }
  std::string rest() { return std::string{std::exchange(rest_, {})}; }
  /// Bad input if anything is left.
  void finish() const;

  /// To show when something is missing.
  std::string usage;

private:
  std::string_view rest_;
};

std::string lowered(std::string_view text);
/// The place of the name that was meant, in either case, in full or by a start that only it has. Else bad input.
std::size_t meant(std::string_view typed, const Names& names, std::string_view what);
/// "90s", "15m" or "2h", in seconds; "off" is 0.
int seconds_in(std::string_view text);
std::string duration_text(std::int64_t seconds);
/// "1 order", "2 orders"
std::string counted(std::int64_t count, std::string_view noun);

} // namespace clashlab::dialin
