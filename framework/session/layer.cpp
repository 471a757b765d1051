#include "session/layer.hpp"

#include <cmath>

#include "base/error.hpp"

namespace clashlab {
namespace {

const Names mapped_tables{"square", "province", "civ"};
constexpr std::string_view shade_letters = "0123456789";
constexpr std::size_t longest_legend = 24;

FieldRef find_layer(const World& world, std::string_view field) {
  const std::size_t dot = field.find('.');
  const Table* named = dot == std::string_view::npos ? nullptr : world.find(field.substr(0, dot));
  if (named != nullptr && contains(mapped_tables, named->spec.name)) return find_element(*named, field.substr(dot + 1));
  Names known;
  for (const std::string& name : mapped_tables) {
    const Table& table = world.table(name);
    if (table.find(field.substr(0, dot)) != nullptr) return find_element(table, field);
    for (const Column* each : table.fields()) known.push_back(each->spec.name);
  }
  throw bad_input("square, province and civ have no field '{}'{}", field, suggestion(field, known));
}

std::string painted(draw::Colour colour, char letter) {
  const bool light = 3 * colour.red + 6 * colour.green + colour.blue > 1400;
  return fmt::format("\x1b[48;2;{};{};{};{}m{}", colour.red, colour.green, colour.blue, light ? 30 : 97, letter);
}

/// From the centre of a square toward each neighbour that `links` names, in the order of clash::Direction.
void draw_river(draw::Picture& picture, const Column& links, int square, int left, int top, int size) {
  constexpr std::array<std::pair<int, int>, 8> steps{
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
  const auto blot = [&](int right, int down, int flow) {
    const int thick = std::max(1, size * (1 + flow) / 10);
    picture.fill(left + size / 2 + right - thick / 2, top + size / 2 + down - thick / 2, thick, thick,
                 draw::river_colour);
  };
  blot(0, 0, 1);
  for (int way = 0; way < std::ssize(steps); ++way) {
    const auto flow = static_cast<int>(links.get(square, way));
    for (int along = 1; flow > 0 && along <= size / 2; ++along)
      blot(along * steps[way].first, along * steps[way].second, flow);
  }
}

} // namespace

Layer::Layer(World& world, std::string_view field) : Layer{world, find_layer(world, field)} {}

Layer::Layer(World& world, const FieldRef& part)
    : part_{part}, shape_{world.shape()}, terrain_{world.column("square.terrain")},
      river_{world.column("square.river")}, civ_{world.column("square.civ")} {
  if (!suits(*part.column)) throw bad_input("{} is text, which a map cannot show", part.column->full_name());
  if (const std::string& table = part.column->table.spec.name; table != "square")
    row_of_ = &world.column("square." + table);
  civ_.refresh();
  part.column->refresh();
}

bool Layer::suits(const Column& column) {
  return contains(mapped_tables, column.table.spec.name) && column.spec.type != Type::text;
}

std::string Layer::title() const { return part_.column->table.spec.name + "." + part_.name(); }

double Layer::value(int square) const {
  const int row = row_of_ != nullptr ? static_cast<int>(row_of_->get(square)) : square;
  const Column& column = *part_.column;
  const double cell = part_.get(row);
  if (row < 0 || (&column != &terrain_ && is_sea(square) && cell == part_.get(CLASH_NO_ROW))) return NAN;
  if (column.is_lever() && cell == CLASH_UNSET) return NAN;
  if (column.spec.type == Type::ref) return cell < 0 ? NAN : column.target->ids[static_cast<int>(cell)];
  return cell == 0 && !is_scale() &&
                 (column.spec.type == Type::flag || column.text(row, part_.element).empty() ||
                  column.text(row, part_.element) == "none")
             ? NAN
             : cell;
}

std::string Layer::label(double value) const {
  const Column& column = *part_.column;
  if (column.spec.type == Type::ref) return row_name(*column.target, column.target->row_with(static_cast<int>(value)));
  return is_scale()                       ? rounded(value, 3)
         : column.spec.type == Type::flag ? column.spec.name
                                          : column.spec.labels[static_cast<int>(value)];
}

draw::Colour Layer::kind_colour(double value) const {
  const auto place = static_cast<std::size_t>(value);
  if (part_.column == &terrain_) return draw::terrain_colours[place % draw::terrain_colours.size()];
  return draw::category_colour(part_.column->spec.type == Type::enumeration ? place : place - 1);
}

Layer::Extent Layer::survey() const {
  Extent extent;
  for (int square = 0; square < shape_.width * shape_.height; ++square) {
    const double each = value(square);
    if (std::isnan(each)) continue;
    extent.low = std::min(extent.low, each);
    extent.high = std::max(extent.high, each);
    if (!is_scale()) ++extent.kinds[each];
  }
  return extent;
}

Layer::Swatch Layer::swatch(double value, const Extent& extent) const {
  if (is_scale()) {
    const double half_span = extent.high / 2 - extent.low / 2; // the whole span may be too large for a double
    const double share = half_span > 0 ? (value / 2 - extent.low / 2) / half_span : 0;
    return {value, draw::ramp_colour(share), shade_letters[std::lround(share * (shade_letters.size() - 1))]};
  }
  constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  const char letter = part_.column != &terrain_
                          ? letters[(static_cast<std::size_t>(value) + letters.size() - 1) % letters.size()]
                      : value == 0 ? '~'
                                   : label(value)[0];
  return {value, kind_colour(value), letter};
}

Layer::Swatch Layer::swatch_at(int square, const Extent& extent) const {
  if (const double each = value(square); !std::isnan(each)) return swatch(each, extent);
  return is_sea(square) ? Swatch{NAN, draw::sea_colour, '~'} : Swatch{NAN, draw::blank_colour, '.'};
}

std::vector<Layer::Swatch> Layer::legend(const Extent& extent) const {
  std::vector<double> values;
  const int steps = extent.high > extent.low ? 5 : 0;
  for (int step = 0; is_scale() && extent.low <= extent.high && step <= steps; ++step)
    values.push_back(std::lerp(extent.low, extent.high, step / 5.0));
  for (const auto& [kind, squares] : extent.kinds) values.push_back(kind);
  if (values.size() > longest_legend) {
    std::stable_sort(values.begin(), values.end(),
                     [&](double a, double b) { return extent.kinds.at(a) > extent.kinds.at(b); });
    values.resize(longest_legend);
  }
  std::vector<Swatch> swatches(values.size());
  std::transform(values.begin(), values.end(), swatches.begin(), [&](double each) { return swatch(each, extent); });
  return swatches;
}

std::string Layer::as_text(bool colour) const {
  constexpr int widest = 160;
  const Extent extent = survey();
  const int stride = (shape_.width + widest - 1) / widest;
  const auto cell = [&](const Swatch& swatch) {
    return colour ? painted(swatch.colour, swatch.letter == '~' ? ' ' : swatch.letter) : std::string{swatch.letter};
  };
  const char* plain = colour ? "\x1b[0m" : "";
  std::string text = "     ";
  for (int x = 0; x < shape_.width; x += 10 * stride) text += fmt::format("{:<10}", x);
  for (int y = 0; y < shape_.height; y += stride) {
    text += fmt::format("{}\n{:>4} ", plain, y);
    for (int x = 0; x < shape_.width; x += stride) text += cell(swatch_at(y * shape_.width + x, extent));
  }
  text += fmt::format("{}\n{}{}:", plain, title(), stride > 1 ? fmt::format(", one square in {}", stride) : "");
  for (const Swatch& each : legend(extent))
    text += fmt::format("  {}{} {}", cell(each), plain, printable(label(each.value)));
  return text + "\n";
}

void Layer::draw_details(draw::Picture& picture, int square, int size) const {
  const int x = square % shape_.width;
  const int y = square / shape_.width;
  const int east = x + 1 < shape_.width ? square + 1 : square;
  const int south = y + 1 < shape_.height ? square + shape_.width : square;
  const bool roomy = size >= 3; // for a line with land on either side of it
  if (part_.column == &terrain_ && river_.get(square) != 0) {
    if (roomy)
      draw_river(picture, river_.table.column("rivers"), square, x * size, y * size, size);
    else
      picture.fill(x * size, y * size, size, size, draw::river_colour);
  } else if (part_.column != &terrain_ && roomy) {
    const draw::Colour border = draw::rgb(0x30343b);
    if (civ_.get(square) != civ_.get(east)) picture.fill((x + 1) * size - 1, y * size, 1, size, border);
    if (civ_.get(square) != civ_.get(south)) picture.fill(x * size, (y + 1) * size - 1, size, 1, border);
  }
}

draw::Picture Layer::as_picture(int square_size) const {
  constexpr int line = 18;
  constexpr int entry_width = 160;
  const draw::Colour ink = draw::rgb(0x1d2129);
  const Extent extent = survey();
  const std::vector<Swatch> swatches = legend(extent);
  const int width = std::max(shape_.width * square_size, 2 * entry_width);
  const int top = shape_.height * square_size + line / 2;
  const int across = width / entry_width;
  draw::Picture picture{width, top + line * (1 + (static_cast<int>(swatches.size()) + across - 1) / across) + line / 4,
                        draw::rgb(0xffffff)};
  const int squares = shape_.width * shape_.height;
  for (int square = 0; square < squares; ++square)
    picture.fill(square % shape_.width * square_size, square / shape_.width * square_size, square_size, square_size,
                 swatch_at(square, extent).colour);
  for (int square = 0; square < squares; ++square) draw_details(picture, square, square_size);
  picture.write(line / 2, top, title() + (part_.column->spec.unit.empty() ? "" : " (" + part_.column->spec.unit + ")"),
                ink);
  for (int at = 0; at < std::ssize(swatches); ++at) {
    const int x = line / 2 + at % across * entry_width;
    const int y = top + line * (1 + at / across);
    picture.fill(x, y - 1, 12, 12, ink);
    picture.fill(x + 1, y, 10, 10, swatches[at].colour);
    picture.write(x + 18, y, label(swatches[at].value), ink, 16);
  }
  return picture;
}

} // namespace clashlab
