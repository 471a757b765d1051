#include "report/page.hpp"

#include "draw/palette.hpp"

namespace clashlab::report {
namespace {

/// With no <, nothing in the data can close its element.
std::string inert(const Json& data) {
  std::string plain = data.compact();
  if (plain.find('<') == std::string::npos) return plain;
  std::string text;
  std::size_t from = 0;
  for (std::size_t open = 0; (open = plain.find('<', from)) != std::string::npos; from = open + 1)
    text.append(plain, from, open - from).append("\\u003c");
  text.append(plain, from);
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

std::string page_text(const web::Bundle& bundle, const std::string& kind, const std::string& title, Json data) {
  data.set("kind", kind).set("title", title).set("palette", palette_json());
  const std::string title_text = markup_text(title);
  const std::string data_text = inert(data);
  const std::map<std::string_view, std::string_view> parts{
      {"title", title_text}, {"style", bundle.style}, {"data", data_text}, {"script", bundle.script}};
  std::string text;
  text.reserve(data_text.size() + (1 << 20));
  std::string_view rest = bundle.html;
  for (std::size_t open = 0; (open = rest.find("{{")) != std::string_view::npos;) {
    const std::size_t close = rest.find("}}", open);
    text += rest.substr(0, open);
    text += parts.at(rest.substr(open + 2, close - open - 2));
    rest.remove_prefix(close + 2);
  }
  text += rest;
  return text;
}

std::size_t page_size(const Json& data) { return page_text(web::reports, "", "", data).size(); }

void write_page(const fs::path& path, const std::string& kind, const std::string& title, Json data) {
  AtomicFile file{path};
  file.write(page_text(web::reports, kind, title, std::move(data)));
  file.commit();
}

} // namespace clashlab::report
