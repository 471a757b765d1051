#include "base/yaml_faults.hpp"

#include <yaml-cpp/exceptions.h>

#include "base/node.hpp"
#include "base/text.hpp"
#include "base/yaml_source.hpp"

namespace clashlab::yaml {
namespace {

std::vector<SourceLine> structural_lines(std::string_view source) {
  std::vector<SourceLine> lines = lines_of(source);
  std::erase_if(lines, [](const SourceLine& line) { return line.in_block || line.is_idle(); });
  return lines;
}

/// What a line looks like outside its quotes. It only ever chooses the words of a complaint.
struct Looks {
  explicit Looks(std::string_view line) {
    char last_sign = ':';
    for (std::size_t at = 0; at < line.size() && line[at] != '#'; ++at) {
      const char letter = line[at];
      const bool starts_value = std::string_view{":-[{,"}.find(last_sign) != std::string_view::npos;
      if (starts_value && (letter == '"' || letter == '\'')) {
        while (++at < line.size() && line[at] != letter) at += letter == '"' && line[at] == '\\' ? 1 : 0;
        leaves_quote_open = at >= line.size();
      }
      if (starts_value && letter == '!' && line.substr(at + 1, 1) != "!" && tag.empty())
        tag = line.substr(at, line.find_first_of(" \t(", at) - at);
      brackets += letter == '[' || letter == '{' ? 1 : letter == ']' || letter == '}' ? -1 : 0;
      if (letter != ' ' && letter != '\t') last_sign = letter;
    }
  }

  bool leaves_quote_open = false;
  std::string_view tag;
  int brackets = 0; ///< opened, less closed
};

/// As in key:value, which YAML takes for one word, and stumbles over only on the next line.
bool lacks_space_after_key(std::string_view line) {
  line = trimmed(line.substr(0, line.find(" #")));
  if (line.starts_with("- ")) line = trimmed(line.substr(2));
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos || colon + 1 == line.size()) return false;
  return is_identifier(line.substr(0, colon)) && line[colon + 1] != ' ' && line[colon + 1] != '\t' &&
         !line.substr(colon).starts_with("://");
}

/// A cause that the parser notices late, or under another name.
std::optional<Error> slip_in_lines(std::string_view source, int sound_line, int failed_line, const Place& start) {
  int brackets = 0;
  for (const SourceLine& line : structural_lines(source)) {
    if (line.number > failed_line) break;
    const Place place = start.below(line.number);
    const Looks looks{line.text};
    if (line.number == failed_line && brackets == 0 && line.indent().find('\t') != std::string_view::npos)
      return bad_input(place, "this line is indented with a tab; YAML allows only spaces");
    if (line.number == failed_line && !looks.tag.empty()) return unknown_tag(looks.tag, place);
    if (line.number >= sound_line && looks.leaves_quote_open)
      return bad_input(place, "unclosed quote: it opens here and does not close on this line");
    if (line.number >= sound_line && line.text.find(":\u00a0") != std::string_view::npos)
      return bad_input(place, "a no-break space follows a colon; type a plain one");
    if (line.number >= sound_line && brackets == 0 && lacks_space_after_key(line.text))
      return bad_input(place, "a space must follow the colon");
    brackets = std::max(brackets + looks.brackets, 0);
  }
  return std::nullopt;
}

/// The parser stops just after an escape that it cannot take, and on a sign that can begin no value.
std::optional<std::string> slip_at(std::string_view source, std::size_t at, std::string_view kind) {
  namespace kinds = YAML::ErrorMsg;
  if (kind.starts_with(kinds::INVALID_UNICODE))
    return "this escape is half of a surrogate pair, or no character; type the character itself";
  if (kind.starts_with(kinds::INVALID_ESCAPE) || kind == kinds::INVALID_HEX)
    return R"(inside "double quotes" a \ begins an escape; write \\, or use 'single quotes')";
  const std::string_view sign = source.substr(std::min(at, source.size()), 1);
  if (kind == kinds::BLOCK_ENTRY) return "a - is out of place; check the indent, or put quotes round the value";
  if (kind == kinds::FLOW_END) return "a ] or } here closes nothing, or the wrong kind of bracket";
  if ((kind == kinds::UNKNOWN_TOKEN || kind == kinds::MAP_KEY) && !sign.empty())
    return fmt::format("{} has a meaning to YAML here; put quotes round the value", sign);
  if (kind.starts_with(kinds::UNKNOWN_ANCHOR) || kind == kinds::ALIAS_NOT_FOUND)
    return "* begins an alias, and no & above has that name; if it is text, put quotes round it";
  if (kind == kinds::CHAR_IN_BLOCK)
    return "| and > begin a block on the next line; if this is text, put quotes round it";
  return std::nullopt;
}

} // namespace

void refuse_bad_layout(std::string_view source, const Place& start) {
  if (source.size() > most_yaml_bytes)
    throw bad_input(start, "the file is over the limit of {} MB for YAML", most_yaml_bytes >> 20);
  if (source.find('\0') != std::string_view::npos) throw bad_input(start, "this is not a text file");
  std::size_t brackets = 0;
  for (const SourceLine& line : structural_lines(source)) {
    const Place place = start.below(line.number);
    if (line.text.starts_with("```"))
      throw bad_input(place, "``` belongs to the page that this was copied from; remove the line");
    if (trimmed(line.text).starts_with("\u00a0"))
      throw bad_input(place, "this line is indented with no-break spaces; type plain ones");
    for (const char letter : line.text) {
      if ((letter == ']' || letter == '}') && brackets > 0) --brackets;
      if ((letter == '[' || letter == '{') && ++brackets > 16 * deepest_nesting)
        throw bad_input(place, "nesting is deeper than the limit of {}", deepest_nesting);
    }
  }
}

Error unknown_tag(std::string_view tag, const Place& place) {
  return bad_input(place,
                   "{} is a YAML tag, which has no meaning here; Lua writes \"not\" for !, "
                   "and text that begins with ! needs quotes",
                   tag);
}

// yaml-cpp has no codes for its errors: the constants of ErrorMsg are all that tells one kind from another.
Error explained(const YAML::Exception& error, std::string_view source, int sound_line, const Place& start) {
  if (const auto slip = slip_in_lines(source, sound_line, error.mark.line, start)) return *slip;
  const std::vector<SourceLine> lines = lines_of(source);
  const auto last = std::find_if(lines.rbegin(), lines.rend(), [](const SourceLine& line) { return !line.is_idle(); });
  const Place place = start.below(std::clamp(error.mark.line, 0, last != lines.rend() ? last->number : 0));
  if (const auto slip = slip_at(source, error.mark.pos, error.msg)) return bad_input(place, "{}", *slip);
  if (error.msg == YAML::ErrorMsg::MAP_VALUE)
    return bad_input(place, "a colon is out of place; check the indent, or put quotes round a value that holds ': '");
  if (error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW)
    return bad_input(place, "a [ here or above is not closed, or a comma is missing");
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW)
    return bad_input(place, "a {{ here or above is not closed, or a comma is missing");
  if (error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ)
    return bad_input(place, "this does not line up with the lines above; check the indent and the quotes");
  return bad_input(place, "not valid YAML: {}", error.msg);
}

} // namespace clashlab::yaml
