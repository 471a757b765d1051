#include "dialin/lines.hpp"

#include <algorithm>
#include <cmath>

#include "dialin/limits.hpp"
#include "session/words.hpp"

namespace clashlab::dialin {
namespace {

bool continues_a_letter(char byte) { return (byte & 0xc0) == 0x80; }

/// Control characters, and the marks that turn or break a line.
bool steers_a_terminal(std::string_view letter) {
  const auto within = [&](std::string_view first, std::string_view last) { return letter >= first && letter <= last; };
  // NOLINTNEXTLINE(misc-misleading-bidirectional)
  return letter < " " || within("\x7f", "\xc2\x9f") || within("\xe2\x80\xa8", "\xe2\x80\xae") ||
         within("\xe2\x81\xa6", "\xe2\x81\xa9");
}

std::string plain_text(std::string_view bytes) {
  const std::string text = well_formed(bytes);
  std::string plain;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
    for (end = at + 1; end < text.size() && continues_a_letter(text[end]);) ++end;
    const std::string_view letter = std::string_view{text}.substr(at, end - at);
    const bool is_byte_order_mark = letter == "\ufeff"; // of a file that is sent down the line
    plain += letter == "\t" || letter == "\u00a0" ? " " : steers_a_terminal(letter) || is_byte_order_mark ? "" : letter;
  }
  return plain;
}

/// "mine" is a later word of iron_mine and of gold_mine.
std::string hint_for(std::string_view typed, const Names& names) {
  Names holders = names;
  std::erase_if(holders, [&](const std::string& name) { return name.find("_" + lowered(typed)) == std::string::npos; });
  return holders.empty() || typed.empty() ? suggestion(typed, names)
                                          : "; did you mean " + joined(holders, " or ") + "?";
}

} // namespace

void LineReader::feed(std::string_view bytes) {
  for (const char byte : bytes)
    if (is_text(static_cast<unsigned char>(byte))) take(byte);
}

/// Passes over telnet's commands (RFC 854). Left unanswered, a client stays in its line mode.
bool LineReader::is_text(unsigned char byte) {
  constexpr unsigned char end_of_talk = 240, start_of_talk = 250, escape = 255;
  using enum Telnet;
  const Telnet was = telnet_;
  switch (was) {
  case text: telnet_ = byte == escape ? command : text; break;
  case command: telnet_ = byte == start_of_talk ? talk : byte > start_of_talk && byte < escape ? option : text; break;
  case option: telnet_ = text; break;
  case talk: telnet_ = byte == escape ? talk_command : talk; break;
  case talk_command: telnet_ = byte == end_of_talk ? text : talk; break;
  }
  return was == text && telnet_ == text;
}

void LineReader::take(char letter) {
  if (std::exchange(after_return_, letter == '\r') && (letter == '\n' || letter == '\0')) return;
  if (letter == '\r' || letter == '\n') {
    lines.push_back({too_long_ ? "" : plain_text(begun_), too_long_});
    begun_.clear();
    too_long_ = false;
  } else if (letter == '\b' || letter == '\x7f') {
    while (!begun_.empty() && continues_a_letter(begun_.back())) begun_.pop_back();
    if (!begun_.empty()) begun_.pop_back();
  } else if (begun_.size() < longest_line) {
    begun_ += letter;
  } else {
    too_long_ = true;
  }
}

std::string Typed::next(std::string_view what) {
  if (done()) throw missing_word(what, usage);
  const bool quoted = rest_.starts_with('"');
  const std::size_t end = std::min(rest_.find(quoted ? '"' : ' ', 1), rest_.size());
  std::string word{quoted ? rest_.substr(1, end - 1) : rest_.substr(0, end)};
  rest_ = trimmed(rest_.substr(std::min(end + 1, rest_.size())));
  return word;
}

void Typed::finish() const {
  if (!done()) throw bad_input("'{}' is one thing too many; write {}", rest_, usage);
}

std::string lowered(std::string_view text) {
  std::string lower{text};
  for (char& letter : lower)
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  return lower;
}

std::size_t meant(std::string_view typed, const Names& names, std::string_view what) {
  const std::string start = lowered(typed);
  Names candidates;
  std::size_t found = 0;
  for (std::size_t at = 0; at < names.size() && !start.empty(); ++at) {
    const std::string name = lowered(names[at]);
    if (name == start) return at;
    if (!name.starts_with(start)) continue;
    candidates.push_back(names[at]);
    found = at;
  }
  if (candidates.empty()) throw bad_input("there is no {} '{}'{}", what, typed, hint_for(typed, names));
  if (candidates.size() > 1) throw bad_input("'{}' could be {}", typed, joined(candidates, " or "));
  return found;
}

int seconds_in(std::string_view text) {
  constexpr double a_year = 366 * 86'400;
  if (text == "off") return 0;
  const int unit = text.ends_with('s') ? 1 : text.ends_with('m') ? 60 : text.ends_with('h') ? 3600 : 0;
  const double seconds = unit * parse_number(text.substr(0, text.size() - 1)).value_or(0);
  if (seconds < 1 || seconds > a_year)
    throw bad_input("'{}' is no time from a second to a year; write it as 90s, 15m or 12h, or off", text);
  return static_cast<int>(std::round(seconds));
}

std::string duration_text(std::int64_t seconds) {
  if (seconds < 120 && seconds != 60) return counted(std::max<std::int64_t>(seconds, 0), "second");
  const std::int64_t minutes = (seconds + 30) / 60;
  return minutes % 60 == 0 && minutes > 60 ? counted(minutes / 60, "hour") : counted(minutes, "minute");
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace clashlab::dialin
