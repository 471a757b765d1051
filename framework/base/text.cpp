#include "base/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <clash/text.hpp>
#include <xxhash.h>
#if __has_include(<xxh_x86dispatch.h>) && defined(__x86_64__)
#include <xxh_x86dispatch.h>
#endif

#include "base/error.hpp"

namespace clashlab {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::string without_digit_separators(std::string_view text) {
  std::string digits;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool between_digits = at > 0 && at + 1 < text.size() && is_digit(text[at - 1]) && is_digit(text[at + 1]);
    if (text[at] != '_' || !between_digits) digits += text[at];
  }
  return digits;
}

std::string number_hint(std::string_view text) {
  std::string pointed{text};
  std::replace(pointed.begin(), pointed.end(), ',', '.');
  if (parse_number(pointed))
    return fmt::format("; for a decimal comma write a point ({}), and group thousands with _", pointed);
  if (text.ends_with('%') && parse_number(text.substr(0, text.size() - 1))) return "; write a share as 0.25, not 25%";
  return "";
}

std::size_t letters_in(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

} // namespace

std::string_view trimmed(std::string_view text) { return clash::trimmed(text, " \t\r\n"); }

Names split(std::string_view text, char separator) {
  Names pieces;
  if (trimmed(text).empty()) return pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.emplace_back(trimmed(text.substr(start, end - start)));
    start = end + 1;
  }
  return pieces;
}

std::string joined(const Names& names, std::string_view separator) {
  std::string text;
  for (const std::string& name : names) text.append(&name == names.data() ? "" : separator).append(name);
  return text;
}

bool contains(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_word_letter);
}

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  const std::string digits = without_digit_separators(text);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc{} || end != digits.data() + digits.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::optional<bool> parse_flag(std::string_view text) {
  std::string small{trimmed(text)};
  for (char& letter : small) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  if (small == "true" || small == "yes" || small == "on" || small == "1") return true;
  if (small == "false" || small == "no" || small == "off" || small == "0") return false;
  return std::nullopt;
}

double number_in(std::string_view text, std::string_view what, double min, double max) {
  const auto value = parse_number(text);
  if (!value) throw bad_input("{} must be a number, not '{}'{}", what, text, number_hint(text));
  if (*value < min || *value > max) throw bad_input("{} is {}, out of its range {}", what, text, range_text(min, max));
  return *value;
}

int whole_in(std::string_view text, std::string_view what, double min, double max) {
  const double value = number_in(text, what, min, max);
  if (value != std::floor(value)) throw bad_input("{} must be a whole number, not {}", what, text);
  if (std::abs(value) > INT32_MAX) throw bad_input("{} is {}, too large for a whole number", what, text);
  return static_cast<int>(value);
}

bool flag_in(std::string_view text, std::string_view what) {
  if (const auto flag = parse_flag(text)) return *flag;
  throw bad_input("{} must be true or false, not '{}'", what, text);
}

std::uint64_t seed_in(std::string_view text) {
  const double seed = number_in(text, "seed", 0, static_cast<double>(largest_seed));
  if (seed != std::floor(seed)) throw bad_input("seed must be a whole number, not {}", text);
  return static_cast<std::uint64_t>(seed);
}

std::string exact(double value) { return fmt::format("{}", value); }

std::string rounded(double value, int digits) {
  if (std::isnan(value)) return "nan"; // whatever its sign
  const bool large = std::abs(value) >= std::pow(10.0, digits) - 1 && std::abs(value) < 1e15;
  return large ? fmt::format("{:.0f}", value) : fmt::format("{:.{}g}", value == 0 ? 0.0 : value, digits);
}

std::string range_text(double min, double max) {
  if (!std::isfinite(min) && !std::isfinite(max)) return "";
  return (std::isfinite(min) ? exact(min) : "") + ".." + (std::isfinite(max) ? exact(max) : "");
}

std::string csv_text(std::string_view text) {
  if (text.empty()) return "";
  std::string cell = std::string_view{"=+-@\t\r"}.find(text[0]) == std::string_view::npos ? "\"" : "\"'";
  for (const char letter : well_formed(text)) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string csv_word(std::string_view word) {
  const bool plain =
      std::all_of(word.begin(), word.end(), [](char letter) { return is_word_letter(letter) || letter == '.'; });
  return plain ? std::string{word} : csv_text(word);
}

std::string csv_number(double value) { return std::isfinite(value) ? exact(value) : ""; }

std::string printable(std::string_view bytes) {
  const std::string text = well_formed(bytes);
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool wide_control = byte == 0xc2 && at + 1 < text.size() && (text[at + 1] & 0xe0) == 0x80;
    if (wide_control) {
      safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[++at]));
    } else if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7f) {
      safe += fmt::format("\\x{:02x}", byte);
    } else {
      safe += text[at];
    }
  }
  return safe;
}

std::string markup_text(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text))
    safe += std::string_view{"<>&\"'"}.find(letter) == std::string_view::npos ? std::string{letter}
                                                                              : fmt::format("&#{};", int{letter});
  return safe;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](char letter) {
    return is_word_letter(letter) || std::string_view{"./-=@,:+"}.find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return std::string{text};
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
  return word + "'";
}

std::string wrapped(const Names& words, std::size_t indent) {
  std::string text;
  std::size_t column = indent;
  for (const std::string& word : words) {
    const bool breaks = !text.empty() && column + word.size() > 100;
    text.append(text.empty() ? "" : breaks ? "\n" + std::string(indent, ' ') : " ").append(word);
    column = (breaks ? indent : column) + word.size() + 1;
  }
  return text;
}

std::string aligned(const std::vector<Names>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const Names& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    // A long cell should not push the whole column off the screen.
    for (std::size_t at = 0; at + 1 < row.size(); ++at)
      if (letters_in(row[at]) <= 44) widths[at] = std::max(widths[at], letters_in(row[at]));
  }
  std::string text;
  for (const Names& row : rows) {
    std::string line{indent};
    for (std::size_t at = 0; at < row.size(); ++at)
      line.append(printable(row[at])).append(widths[at] + 2 - std::min(widths[at], letters_in(row[at])), ' ');
    text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  }
  return text;
}

std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string hex(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

} // namespace clashlab
