#include "chart.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace caesar3 {
namespace {

using clashlab::draw::Colour;
using clashlab::draw::mix;
using clashlab::draw::Picture;
using clashlab::draw::rgb;

constexpr int pitch = 20;  // pixels to a tile
constexpr int margin = 34; // for the rulers
constexpr int line = 20;   // of text
constexpr int letter = Picture::letter_width;

constexpr Colour paper = rgb(0xffffff);
constexpr Colour ink = rgb(0x202020);
constexpr Colour merging = rgb(0xcdebb5);
constexpr Colour not_merging = rgb(0xf0b9a8);
constexpr Colour paving = rgb(0x8c8c8c);
constexpr Colour housing = rgb(0xd9b36c);
constexpr Colour masonry = rgb(0xb49ccb);
constexpr Colour pointer = rgb(0x1f4fd0);
constexpr Colour outward = rgb(0x1f4fd0);
constexpr Colour roaming = rgb(0xe0301e);
constexpr Colour homeward = rgb(0xffe14d);

constexpr clash::Per<Cover, Colour> cover_colours{
    {rgb(0xf3f0e6), rgb(0xb5ab98), rgb(0x6fd08c), rgb(0xa39486), rgb(0x7db7e8), rgb(0x4a4a4a), rgb(0x62d4d9),
     rgb(0x8a6f4d), rgb(0x6e6259), rgb(0x5a9a61), rgb(0x8fae6c), rgb(0xe8d84a), masonry}};

using Legend = std::vector<std::pair<Colour, std::string_view>>;

/// One area of the city on a picture, with rulers above it and to its left.
struct Panel {
  Picture& picture;
  const City& city;
  Area area;
  int left = 0;
  int top = 0;

  static int width(Area area) { return margin + (area.last.x - area.first.x + 1) * pitch + line; }
  static int height(Area area) { return margin + (area.last.y - area.first.y + 1) * pitch + line / 2; }
  int x(Tile tile) const { return left + margin + (tile.x - area.first.x) * pitch; }
  int y(Tile tile) const { return top + margin + (tile.y - area.first.y) * pitch; }

  template <class Paint> void each_tile(const Paint& paint) const {
    for (int row = area.first.y; row <= area.last.y; ++row)
      for (int column = area.first.x; column <= area.last.x; ++column) paint(Tile{column, row});
  }

  Colour colour(Tile tile) const {
    const Cell& cell = city.at(tile);
    if (cell.has(terrain::road)) return paving;
    if (cell.has(terrain::building)) return is_house(city.building_at(tile).type) ? housing : masonry;
    return cover_colours[cell.cover()];
  }

  /// Buildings are outlined, and a darker line runs every five tiles.
  void paint(Tile tile, Colour fill) const {
    const auto edge = [&](int direction, int along) {
      const int own = city.at(tile).building;
      if (own != city.at(tile.toward(direction)).building) return mix(fill, ink, 0.6);
      return own != 0 ? fill : mix(fill, ink, along % 5 == 0 ? 0.5 : 0.15);
    };
    picture.fill(x(tile), y(tile), pitch, pitch, fill);
    picture.fill(x(tile), y(tile), pitch, 1, edge(0, tile.y));
    picture.fill(x(tile), y(tile), 1, pitch, edge(6, tile.x));
  }

  void rule() const {
    const auto marked = [](int at, int first) { return at % 5 == 0 || (at == first && at % 5 < 4); };
    each_tile([&](Tile tile) {
      if (tile.y == area.first.y && marked(tile.x, area.first.x))
        picture.write(x(tile) + 3, y(tile) - 14, std::to_string(tile.x), ink);
      if (tile.x == area.first.x && marked(tile.y, area.first.y))
        picture.write(left + 6, y(tile) + 5, fmt::format("{:>3}", tile.y), ink);
    });
  }

  /// A square dot, `offset` pixels in from the tile's corner.
  void dot(Tile tile, int offset, int size, Colour fill) const {
    picture.fill(x(tile) + offset, y(tile) + offset, size, size, fill);
  }

  void trace(Tile& from, const Route& route, int offset, Colour fill) const {
    for (const Tile to : route) {
      for (int i = 0; i <= pitch; ++i)
        picture.fill(x(from) + offset + i * (to.x - from.x), y(from) + offset + i * (to.y - from.y), 3, 3, fill);
      from = to;
    }
  }
};

constexpr int least_width = 640; // that the notes need
constexpr int footer = 7 * line;

void write_footer(Picture& picture, Legend legend, std::initializer_list<std::string_view> notes) {
  legend.insert(legend.end(), {{paving, "road"}, {housing, "house"}, {masonry, "building"}});
  for (const Cover cover : clash::every<Cover>)
    if (cover != Cover::bare && cover != Cover::occupied)
      legend.emplace_back(cover_colours[cover], clash::name_of(cover));

  int x = margin;
  int y = picture.height() - footer;
  for (const auto& [fill, name] : legend) {
    const int needed = 2 * line + letter * static_cast<int>(name.size());
    if (x + needed > picture.width()) {
      x = margin;
      y += line;
    }
    picture.fill(x, y - 2, 14, 14, fill);
    picture.write(x + line, y, name, ink);
    x += needed - letter;
  }
  for (const std::string_view note : notes) picture.write(margin, y += line, note, ink);
  picture.write(margin, y + line, "North is top left: up is NE, right SE (x), down SW (y), left NW", ink);
}

void paint_seed(const Panel& panel, Tile tile) {
  const Cell& cell = panel.city.at(tile);
  const Colour fill = !cell.is_clear() ? panel.colour(tile) : merges(cell.random) ? merging : not_merging;
  panel.paint(tile, fill);
  if (cell.has(terrain::water | terrain::rock | terrain::cliff) && !cell.has(terrain::road)) return;

  if (cell.cover() == Cover::meadow && cell.is_clear())
    panel.dot(tile, 1, 6, mix(cover_colours[Cover::meadow], ink, 0.15));
  const bool dark = fill.red + fill.green + fill.blue < 3 * 110;
  panel.picture.write(panel.x(tile) + 7, panel.y(tile) + 6, std::to_string(seed_of(cell.random)), dark ? paper : ink);
  const Tile way = Tile{}.toward(first_direction(cell.random));
  const int across = way.x == 0 ? 6 : 2;
  const int down = way.x == 0 ? 2 : 6;
  panel.picture.fill(panel.x(tile) + 11 + 7 * way.x - across / 2, panel.y(tile) + 11 + 8 * way.y - down / 2, across,
                     down, pointer);
}

Area area_of(const City& city, const Building& building, const std::vector<Walk>& walks) {
  constexpr int border = 3;
  Area area{building.north, building.north};
  const auto include = [&](Tile tile) {
    area.first = {std::min(area.first.x, tile.x - border), std::min(area.first.y, tile.y - border)};
    area.last = {std::max(area.last.x, tile.x + border), std::max(area.last.y, tile.y + border)};
  };
  include(building.north.toward(3, building.size - 1));
  for (const Walk& walk : walks)
    for (const Route& route : {Route{walk.start}, walk.outbound, walk.random, walk.home.value_or(Route{})})
      std::ranges::for_each(route, include);
  return {{std::max(area.first.x, 0), std::max(area.first.y, 0)},
          {std::min(area.last.x, city.width - 1), std::min(area.last.y, city.height - 1)}};
}

void paint_walk(const Panel& panel, const Building& building, const Walk& walk) {
  const int record = panel.city.at(building.north).building;
  panel.each_tile(
      [&](Tile tile) { panel.paint(tile, panel.city.at(tile).building == record ? ink : panel.colour(tile)); });
  panel.rule();
  // Each phase has its own lane, so that one does not hide another.
  Tile at = walk.start;
  panel.trace(at, walk.outbound, 4, outward);
  panel.trace(at, walk.random, 9, roaming);
  const Tile turning_point = at;
  panel.trace(at, walk.home.value_or(Route{}), 14, homeward);
  panel.dot(walk.start, 1, 9, outward);
  panel.dot(turning_point, 6, 9, roaming);
}

} // namespace

Picture chart_tiles(const City& city, Area area) {
  Picture picture{std::max(Panel::width(area), least_width), Panel::height(area) + footer, paper};
  const Panel panel{picture, city, area};
  panel.each_tile([&](Tile tile) { paint_seed(panel, tile); });
  panel.rule();
  write_footer(picture, {{merging, "merges"}, {not_merging, "does not merge"}},
               {"Digit: the seed. Four houses merge if the top left one is on 0-4",
                "Blue bar: the side to which a new building sends its first walker"});
  return picture;
}

Picture chart_walks(const City& city, const Building& building, const std::vector<Walk>& walks) {
  const Area area = area_of(city, building, walks);
  const int count = static_cast<int>(walks.size());
  const int across = Panel::width(area);
  const int down = Panel::height(area) + line;
  Picture picture{std::max(std::min(count, 2) * across, least_width), (count + 1) / 2 * down + footer, paper};
  for (int i = 0; i < count; ++i) {
    const Panel panel{picture, city, area, i % 2 * across, i / 2 * down + line / 2};
    paint_walk(panel, building, walks[i]);
    picture.write(panel.left + margin, panel.top, fmt::format("{}: {}", i + 1, direction_names[walks[i].direction]),
                  ink);
  }
  write_footer(picture, {{ink, "sender"}, {outward, "outbound"}, {roaming, "random"}, {homeward, "return"}},
               {"Blue square: the start. Red square: where the walker stops roaming"});
  return picture;
}

} // namespace caesar3
