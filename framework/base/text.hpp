// Numbers and names to and from text, the same in every locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <clash/words.hpp>

namespace clashlab {

using clash::suggestion;
using Names = std::vector<std::string>;

std::string_view trimmed(std::string_view text);
/// The trimmed pieces; none for blank text.
Names split(std::string_view text, char separator);
std::string joined(const Names& names, std::string_view separator = ", ");
bool contains(const Names& names, std::string_view name);
/// Whether it is a slip of the finger away from one of the names.
inline bool is_near(std::string_view typed, const Names& known) { return !clash::nearest_name(typed, known).empty(); }
/// Letters, digits and _, and no digit first.
bool is_identifier(std::string_view text);

/// Decimal and finite: 010 is ten; 1e3 and 1_000 are a thousand.
std::optional<double> parse_number(std::string_view text);
std::optional<bool> parse_flag(std::string_view text);

/// So that it survives JSON and spreadsheets.
inline constexpr std::uint64_t largest_seed = (std::uint64_t{1} << 53) - 1;

/// These throw bad input that names `what` and the cause.
double number_in(std::string_view text, std::string_view what, double min, double max);
int whole_in(std::string_view text, std::string_view what, double min, double max);
bool flag_in(std::string_view text, std::string_view what);
std::uint64_t seed_in(std::string_view text);

/// Reads back to the same bits.
std::string exact(double value);
/// For people: six digits, or as many as asked.
std::string rounded(double value, int digits = 6);
/// "0..1", "0..", or "" where there is no bound.
std::string range_text(double min, double max);

/// UTF-8, with U+FFFD for whatever was not, such as the half of a letter that Lua's `sub` leaves.
std::string well_formed(std::string_view text);
/// Quoted, and never a formula to a spreadsheet.
std::string csv_text(std::string_view text);
/// Bare if it is a plain word, else as text.
std::string csv_word(std::string_view word);
/// Exact; empty for NaN.
std::string csv_number(double value);
/// With control characters made harmless to a terminal; line ends stay.
std::string printable(std::string_view text);
/// Text in XML or HTML.
std::string markup_text(std::string_view text);
/// One word to a shell.
std::string shell_word(std::string_view text);
/// Words filled to about 100 columns, each line after the first behind `indent`.
std::string wrapped(const Names& words, std::size_t indent);
/// Lines of padded cells.
std::string aligned(const std::vector<Names>& rows, std::string_view indent = "");

std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed = 0);
std::string hex(std::uint64_t hash);

/// Folds `value` into a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  std::uint64_t bits = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15 + value + 1;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

} // namespace clashlab
