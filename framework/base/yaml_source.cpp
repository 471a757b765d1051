#include "base/yaml_source.hpp"

#include <charconv>

#include <clash/encoding.hpp>

#include "base/text.hpp"

namespace clashlab::yaml {
namespace {

constexpr char question_mask = '\xf8';
constexpr char pair_mask = '\xf9';
constexpr std::size_t pair_length = std::string_view{R"(\ud83c\udff0)"}.size();

/// The code of the \uXXXX at that place, whatever stands for its backslash; else 0.
unsigned code_at(std::string_view text, std::size_t at) {
  unsigned code = 0;
  if (at + 6 > text.size() || text[at + 1] != 'u') return 0;
  return std::from_chars(&text[at + 2], text.data() + at + 6, code, 16).ptr == text.data() + at + 6 ? code : 0;
}

bool is_surrogate_pair(std::string_view text, std::size_t at) {
  return code_at(text, at) >> 10 == 0x36 && code_at(text, at + 6) >> 10 == 0x37 && text[at + 6] == '\\';
}

/// YAML's own ? stands alone, where a key could begin.
bool introduces_key(std::string_view text, std::size_t at) {
  if (!trimmed(text.substr(at + 1, 1)).empty()) return false;
  const std::size_t former = at == 0 ? std::string_view::npos : text.find_last_not_of(" \t", at - 1);
  if (former == std::string_view::npos) return true;
  return std::string_view{former + 1 == at ? "\n[{," : "\n[{,-:?"}.find(text[former]) != std::string_view::npos;
}

bool opens_block(std::string_view line) {
  const std::string_view words = trimmed(line.substr(0, line.find(" #")));
  const std::string_view last = words.substr(words.find_last_of(" \t") + 1);
  return !words.starts_with('#') && last.find_first_of("|>") == 0 &&
         last.find_first_not_of("+-123456789", 1) == std::string_view::npos;
}

} // namespace

std::string masked(std::string_view source) {
  std::string text{source};
  if (source.find(question_mask) != std::string_view::npos || source.find(pair_mask) != std::string_view::npos)
    return text; // it is no UTF-8, and will be refused
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source[at] == '?' && !introduces_key(source, at)) text[at] = question_mask;
    if (source[at] != '\\') continue;
    if (is_surrogate_pair(source, at)) text[at] = text[at + 6] = pair_mask;
    if (source.substr(at + 1).starts_with('\\')) ++at;
  }
  return text;
}

std::string unmasked(std::string_view scalar, bool double_quoted) {
  std::string text;
  for (std::size_t at = 0; at < scalar.size(); ++at) {
    if (scalar[at] == pair_mask && double_quoted) {
      std::string utf16 = "\xfe\xff";
      for (const unsigned code : {code_at(scalar, at), code_at(scalar, at + 6)})
        utf16 += {static_cast<char>(code >> 8), static_cast<char>(code)};
      text += clash::decoded(utf16);
      at += pair_length - 1;
    } else {
      text += scalar[at] == pair_mask ? '\\' : scalar[at] == question_mask ? '?' : scalar[at];
    }
  }
  return text;
}

bool SourceLine::is_idle() const { return trimmed(text).empty() || trimmed(text).starts_with('#'); }

std::vector<SourceLine> lines_of(std::string_view source) {
  constexpr std::size_t no_block = std::string_view::npos;
  std::vector<SourceLine> lines;
  std::size_t block_indent = no_block;
  bool block_has_begun = false; // its first line sets its indent
  while (!source.empty()) {
    const std::string_view text = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(text.size() + 1, source.size()));
    const std::size_t spaces = std::min(text.find_first_not_of(' '), text.size());
    const SourceLine& line =
        lines.emplace_back(SourceLine{text, static_cast<int>(lines.size()), spaces >= block_indent});
    if (trimmed(text).empty()) continue;
    if (!line.in_block) {
      const std::size_t parent = text.find_first_not_of(text.find(':') == std::string_view::npos ? " " : " -");
      block_indent = opens_block(text) ? parent + 1 : no_block;
    } else if (!block_has_begun) {
      block_indent = spaces;
    }
    block_has_begun = line.in_block;
  }
  return lines;
}

std::string without_idle_tabs(std::string_view source) {
  std::string text;
  for (const SourceLine& line : lines_of(source)) {
    const bool mend = !line.in_block && line.is_idle() && line.indent().find('\t') != std::string_view::npos;
    text.append(line.text.substr(mend ? line.indent().size() : 0)).append("\n");
  }
  return text;
}

} // namespace clashlab::yaml
