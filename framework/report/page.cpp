#include "report/page.hpp"

#include <chart_js.hpp>
#include <page_css.hpp>
#include <page_html.hpp>
#include <page_js.hpp>

#include "draw/palette.hpp"

namespace clashlab::report {
namespace {

/// A page on disk cannot import, so the modules become one. Each import must be on one line.
std::string bundled_script() {
  std::string script;
  for (std::string_view rest = embedded::page_js; !rest.empty();) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (!line.starts_with("import ")) script += line.substr(line.starts_with("export ") ? 7 : 0);
  }
  return script;
}

/// With no <, nothing in the data can close its element.
std::string inert(const Json& data) {
  std::string text;
  for (const char letter : data.compact()) letter == '<' ? text += "\\u003c" : text += letter;
  return text;
}

Json colour_json(draw::Colour colour) { return std::vector<int>{colour.red, colour.green, colour.blue}; }

Json palette_json() {
  const auto list = [](int count, const auto& colour_at) {
    Json colours = Json::array();
    for (int place = 0; place < count; ++place) colours.add(colour_json(colour_at(place)));
    return colours;
  };
  return Json::object(
      {{"categories", list(3 * draw::category_colours.size(), draw::category_colour)},
       {"ramp", list(draw::ramp_colours.size(), [](int place) { return draw::ramp_colours[place]; })},
       {"terrain", list(draw::terrain_colours.size(), [](int place) { return draw::terrain_colours[place]; })},
       {"blank", colour_json(draw::blank_colour)},
       {"river", colour_json(draw::river_colour)}});
}

} // namespace

std::size_t page_size(const Json& data) {
  return sizeof embedded::page_html + sizeof embedded::page_css + sizeof embedded::chart_js + sizeof embedded::page_js +
         inert(palette_json()).size() + inert(data).size();
}

void write_page(const fs::path& path, const std::string& kind, const std::string& title, Json data) {
  data.set("kind", kind).set("title", title).set("palette", palette_json());
  const std::map<std::string_view, std::string> parts{{"title", markup_text(title)},
                                                      {"style", embedded::page_css},
                                                      {"data", inert(data)},
                                                      {"charts", embedded::chart_js},
                                                      {"script", bundled_script()}};
  AtomicFile file{path};
  std::string_view rest = embedded::page_html;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    file.write(rest.substr(0, open));
    file.write(parts.at(rest.substr(open + 2, close - open - 2)));
    rest.remove_prefix(close + 2);
  }
  file.write(rest);
  file.commit();
}

} // namespace clashlab::report
