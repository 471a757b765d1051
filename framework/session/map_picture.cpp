// The map as a picture, with its legend below.
#include <cmath>

#include <clash/grid.hpp>

#include "base/sorting.hpp"
#include "session/map_view.hpp"

namespace clashlab {
namespace {

constexpr int legend_line = 18;
constexpr int entry_width = 160;
constexpr draw::Colour legend_ink = draw::rgb(0x1d2129);
constexpr draw::Colour paper = draw::rgb(0xffffff);
constexpr int most_abreast = 4;

struct Marker {
  int square;
  int table; ///< which gives it its outline
  draw::Colour colour;
};

/// A disc, a diamond or a block, as in the pages. It is ringed if it has room.
void draw_marker(draw::Picture& picture, double x, double y, double radius, const Marker& marker) {
  const auto reach = [&](double east, double south) {
    if (marker.table % 3 == 0) return std::hypot(east, south);
    return marker.table % 3 == 1 ? (east + south) / 1.2 : std::max(east, south) / 0.85;
  };
  picture.fill(static_cast<int>(x), static_cast<int>(y), 1, 1, marker.colour);
  for (auto row = static_cast<int>(y - 1.2 * radius); row <= y + 1.2 * radius; ++row)
    for (auto column = static_cast<int>(x - 1.2 * radius); column <= x + 1.2 * radius; ++column) {
      const double out = reach(std::abs(column + 0.5 - x), std::abs(row + 0.5 - y));
      if (out <= radius) picture.fill(column, row, 1, 1, radius > 3.5 && out > radius - 1 ? paper : marker.colour);
    }
}

/// Agents of one colour have their name beside it, and need no title.
int title_lines(const Layer& layer) { return layer.column() != nullptr ? 1 : 0; }

int legend_height(const Layer& layer, int across) {
  return legend_line * (title_lines(layer) + (static_cast<int>(layer.legend().size()) + across - 1) / across);
}

/// `table` is a place among the tables of agents, or -1 for the ground.
void draw_legend(draw::Picture& picture, const Layer& layer, int table, int top, int across) {
  if (const Column* column = layer.column()) {
    const std::string& unit = column->spec.unit;
    picture.write(legend_line / 2, top, layer.title() + (unit.empty() ? "" : " (" + unit + ")"), legend_ink);
  }
  for (int at = 0; const Layer::Swatch& swatch : layer.legend()) {
    const int x = legend_line / 2 + at % across * entry_width;
    const int y = top + legend_line * (title_lines(layer) + at++ / across);
    if (table >= 0 && !layer.has_blocks()) {
      draw_marker(picture, x + 6, y + 5, 7, {0, table, swatch.colour});
    } else {
      picture.fill(x, y - 1, 12, 12, legend_ink);
      picture.fill(x + 1, y, 10, 10, swatch.colour);
    }
    picture.write(x + 18, y, swatch.label, legend_ink, 16);
  }
}

} // namespace

/// A line between two tiles takes the last pixel of the first.
void MapView::draw_ground(draw::Picture& picture, const draw::Tiles& tiles) const {
  Column& civ = world_.column("square.civ");
  civ.refresh();
  std::vector<draw::Colour> colours(civ.table.count);
  for (int square = 0; square < civ.table.count; ++square) colours[square] = ground_at(square).colour;
  const bool has_borders = tiles.size() >= 3 && ground_ && ground_->column() != &terrain_;
  const bool has_outlines = tiles.size() >= 8 && shape_.hex;
  for (int y = 0; y < tiles.height(); ++y)
    for (int x = 0; x < tiles.width(); ++x) {
      const int square = tiles.at(x, y);
      if (square < 0) continue;
      draw::Colour colour = colours[square];
      if (has_borders || has_outlines) {
        const int east = tiles.at(x + 1, y);
        const int south = tiles.at(x, y + 1);
        const auto is_abroad = [&](int other) {
          return other >= 0 && other != square && civ.get(other) != civ.get(square);
        };
        if (has_outlines && (east != square || south != square)) colour = draw::mix(colour, legend_ink, 0.12);
        if (has_borders && (is_abroad(east) || is_abroad(south))) colour = draw::rgb(0x30343b);
      }
      picture.fill(x, y, 1, 1, colour);
    }
}

/// From the middle of each square half way to each neighbour that it is linked to.
void MapView::draw_rivers(draw::Picture& picture, const draw::Tiles& tiles) const {
  const Column& river = world_.column("square.river");
  const Column& links = world_.column("square.rivers");
  const clash::Grid grid = shape_.grid();
  const int size = tiles.size();
  for (int square = 0; square < river.table.count; ++square) {
    if (river.get(square) == 0) continue;
    const draw::Tiles::Pixel middle = tiles.middle(square);
    const auto blot = [&](double right, double down, int thick) {
      picture.fill(middle.x + static_cast<int>(std::lround(right)) - thick / 2,
                   middle.y + static_cast<int>(std::lround(down)) - thick / 2, thick, thick, draw::river_colour);
    };
    blot(0, 0, size < 3 ? size : std::max(1, size / 5)); // a line needs land on either side of it
    for (const clash::Direction way : grid.directions()) {
      const auto flow = static_cast<int>(links.get(square, static_cast<int>(way)));
      const clash::Grid::Line line = grid.line(grid.toward(way));
      for (int along = 1; flow > 0 && size >= 3 && along <= size / 2; ++along)
        blot(along * line.x, along * line.y, std::max(1, size * (1 + flow) / 10));
    }
  }
}

/// A margin keeps neighbours apart, and lets the ground show.
void MapView::draw_blocks(draw::Picture& picture, int size) const {
  const int margin = (size + 4) / 8;
  for (const Layer& layer : agents_)
    for (int agent = 0; layer.has_blocks() && agent < layer.count(); ++agent)
      if (const auto swatch = layer.swatch_of(agent)) {
        const Block block = block_of(layer, agent);
        picture.fill(block.x * size + margin, block.y * size + margin, block.across * size - 2 * margin,
                     block.down * size - 2 * margin, swatch->colour);
      }
}

/// Those that share a square stand in rows on it. Of a crowd, an even sample does.
void MapView::draw_agents(draw::Picture& picture, const draw::Tiles& tiles) const {
  std::vector<Marker> markers;
  for (int table = 0; table < std::ssize(agents_); ++table)
    for (int agent = 0; !agents_[table].has_blocks() && agent < agents_[table].count(); ++agent)
      if (const auto swatch = agents_[table].swatch_of(agent))
        markers.push_back({agents_[table].square_of(agent), table, swatch->colour});
  sort_by(markers, &Marker::square);
  const double room = tiles.size() * (shape_.hex ? 0.8 : 0.9);
  const double nudge = tiles.size() % 2 * 0.5;
  for (auto first = markers.begin(); first != markers.end();) {
    const auto end =
        std::find_if(first, markers.end(), [&](const Marker& each) { return each.square != first->square; });
    const auto drawn =
        static_cast<int>(std::min<std::ptrdiff_t>(end - first, std::ptrdiff_t{most_abreast} * most_abreast));
    const auto abreast = static_cast<int>(std::ceil(std::sqrt(drawn)));
    const int deep = (drawn + abreast - 1) / abreast;
    const draw::Tiles::Pixel middle = tiles.middle(first->square);
    const double gap = room / abreast;
    for (int at = 0; at < drawn; ++at) {
      const std::div_t spot = std::div(at, abreast);
      draw_marker(picture, middle.x + nudge + gap * (spot.rem - (abreast - 1) / 2.0),
                  middle.y + nudge + gap * (spot.quot - (deep - 1) / 2.0), 0.47 * gap,
                  first[at * (end - first) / drawn]);
    }
    first = end;
  }
}

draw::Picture MapView::as_picture(int square_size) const {
  if (is_empty_) {
    const auto letters = static_cast<int>(std::string_view{no_map}.size());
    draw::Picture note{letters * draw::Picture::letter_width + legend_line, 2 * legend_line, paper};
    note.write(legend_line / 2, legend_line - draw::Picture::capital_height / 2, no_map, legend_ink);
    return note;
  }
  const draw::Tiles tiles{shape_, square_size};
  const int width = std::max(tiles.width(), 2 * entry_width);
  const int across = width / entry_width;
  int top = tiles.height() + legend_line / 2;
  int height = top + legend_line / 4;
  for (const Layer* layer : layers()) height += legend_height(*layer, across);
  draw::Picture picture{width, height, paper};
  draw_ground(picture, tiles);
  if (ground_ && ground_->column() == &terrain_) draw_rivers(picture, tiles);
  draw_blocks(picture, tiles.size());
  draw_agents(picture, tiles);
  for (int table = ground_ ? -1 : 0; const Layer* layer : layers()) {
    draw_legend(picture, *layer, table++, top, across);
    top += legend_height(*layer, across);
  }
  return picture;
}

} // namespace clashlab
