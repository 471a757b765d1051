// Readers that need no game round them, and so take a hundred times as many inputs a second.
#include <clash/encoding.hpp>

#include "dialin/limits.hpp"
#include "dialin/lines.hpp"
#include "file/map/formats.hpp"
#include "file/start/records.hpp"
#include "readers.hpp"

namespace fuzz {
namespace {

void demand(bool holds, const std::string& what) {
  if (!holds) throw std::logic_error{what};
}

} // namespace

void read_bare_yaml(std::string_view bytes) {
  const std::string text = clash::decoded(bytes);
  demand(clash::detail::is_utf8(text), "decoding gave no UTF-8");
  const Node tree = parse_yaml(text, start_of("/fuzz.yaml"));
  if (!tree.is_map()) return;
  try {
    // `run --out` promises that the scenario it writes is the one that it played.
    for (const std::string& written : {to_yaml(tree), to_flow_yaml(tree)})
      demand(parse_yaml(clash::decoded(written), {}).same(tree), "it was written as another tree:\n" + written);
  } catch (const Error& error) {
    demand(std::string_view{error.what()}.find("limit") != std::string_view::npos, error.what());
  }
}

void read_bare_map(std::string_view bytes) {
  const file_family::Sheet sheet = file_family::read_text({"map", clash::decoded(bytes)}, {}, clash::Grid::squares);
  demand(!sheet.tiles.empty() && std::ssize(sheet.tiles) == std::int64_t{sheet.width} * sheet.height,
         "the squares do not fill the map");
}

void read_bare_rows(std::string_view bytes) {
  const std::string text = clash::decoded(bytes);
  for (const char* table : {"civ", "unit"}) file_family::read_csv_records({"rows", text}, table);
}

void read_dialled_lines(std::string_view bytes) {
  dialin::LineReader whole;
  dialin::LineReader dribbled;
  whole.feed(bytes);
  for (const char& byte : bytes) dribbled.feed({&byte, 1});
  demand(whole.lines == dribbled.lines, "the lines depend on where the bytes were cut");
  for (const auto& [text, too_long] : whole.lines) {
    demand(printable(text) == text && text.find('\n') == std::string::npos, "a line is no plain text");
    demand(text.size() <= 3 * dialin::longest_line, "a line is past the limit"); // a bad byte becomes three
    for (dialin::Typed typed{text}; !typed.done();) typed.next("");
  }
  if (whole.lines.empty() || whole.lines.back().too_long) throw bad_input("no line came");
}

} // namespace fuzz
