#include "session/layer.hpp"

#include <cmath>

#include "base/error.hpp"
#include "base/sorting.hpp"
#include "session/agents.hpp"

namespace clashlab {
namespace {

constexpr std::string_view kind_letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t longest_legend = 24;
constexpr double longest_block = 64;

void refuse_text(const Column& column) {
  if (column.spec.type == Type::text) throw bad_input("{} is text, which a map cannot show", column.full_name());
}

/// The first of the label's own that is free, or else any.
char take_letter(const std::string& label, std::string& taken) {
  for (const char letter : label + std::string{kind_letters}) {
    if (kind_letters.find(letter) == std::string_view::npos || taken.find(letter) != std::string::npos) continue;
    taken += letter;
    return letter;
  }
  return '*';
}

} // namespace

Layer::Layer(World& world, const FieldRef& part, bool has_sea)
    : part_{part}, count_{world.table("square").count}, terrain_{&world.column("square.terrain")}, has_sea_{has_sea} {
  refuse_text(*part.column);
  if (const std::string& table = part.column->table.spec.name; table != "square") {
    row_of_ = &world.column("square." + table);
    row_of_->refresh();
  }
  survey();
  for (auto& [value, kind] : kinds_) {
    const std::size_t place = (static_cast<std::size_t>(value) + kind_letters.size() - 1) % kind_letters.size();
    kind.letter = !is_terrain() ? kind_letters[place] : value == 0 ? '~' : label(value)[0];
  }
}

Layer::Layer(const Table& agents, const FieldRef& part, Column* size, draw::Colour plain, std::string taken)
    : part_{part}, count_{agents.count}, place_{place_of(agents)}, size_{size}, plain_{plain} {
  if (part.column != nullptr) refuse_text(*part.column);
  place_->refresh();
  if (size_ != nullptr) size_->refresh();
  survey();
  for (const std::string_view other : {"abcdefghij", "ABCDEFGHIJ"})
    if (taken.find_first_of(shades_) != std::string::npos) shades_ = other;
  for (auto& [value, kind] : kinds_) kind.letter = take_letter(label(value), taken);
}

bool Layer::suits(const Column& column) {
  return contains({"square", "province", "civ"}, column.table.spec.name) && column.spec.type != Type::text;
}

std::string Layer::title() const {
  return part_.column != nullptr ? part_.column->table.spec.name + "." + part_.name() : place_->table.spec.name;
}

int Layer::side_of(int item) const {
  const double side = size_ != nullptr ? size_->get(item) : 1;
  return side > 1 ? static_cast<int>(std::min(side, longest_block)) : 1;
}

bool Layer::is_scale() const {
  if (part_.column == nullptr) return false;
  const Type type = part_.column->spec.type;
  return type == Type::number || type == Type::whole || type == Type::list;
}

double Layer::value(int item) const {
  if (square_of(item) < 0) return NAN;
  if (part_.column == nullptr) return 0;
  const int row = row_of_ != nullptr ? static_cast<int>(row_of_->get(item)) : item;
  const Column& column = *part_.column;
  const double cell = part_.get(row);
  const double kept = column.spec.type == Type::ref ? column.target->ids[static_cast<int>(cell)] : cell;
  if (place_ != nullptr) return kept;
  const bool is_bare_sea = has_sea_ && !is_terrain() && terrain_->get(item) == 0 && cell == part_.get(CLASH_NO_ROW);
  if (row < 0 || is_bare_sea || (column.is_lever() && cell == CLASH_UNSET)) return NAN;
  const bool is_none = kept == 0 && !is_scale() && (column.spec.labels.empty() || label(0) == "none");
  return is_none ? NAN : kept;
}

std::string Layer::label(double value) const {
  if (part_.column == nullptr) return title();
  const Column& column = *part_.column;
  if (is_scale()) return rounded(value, 3);
  if (column.spec.type == Type::ref) return row_name(*column.target, column.target->row_with(static_cast<int>(value)));
  if (column.spec.type == Type::flag) return (value == 0 ? "not " : "") + column.spec.name;
  const std::string& name = column.spec.labels[static_cast<int>(value)];
  return name.empty() ? "none" : name;
}

void Layer::survey() {
  if (part_.column != nullptr) part_.column->refresh();
  for (int item = 0; item < count_; ++item) {
    const double each = value(item);
    if (std::isnan(each)) continue;
    low_ = std::min(low_, each);
    high_ = std::max(high_, each);
    if (!is_scale()) ++kinds_[each].items;
  }
}

Layer::Swatch Layer::swatch(double value) const {
  if (is_scale()) {
    const double half_span = high_ / 2 - low_ / 2; // the whole span may be too large for a double
    const double share = half_span > 0 ? (value / 2 - low_ / 2) / half_span : 0;
    return {draw::ramp_colour(share), shades_[std::lround(share * static_cast<double>(shades_.size() - 1))]};
  }
  const char letter = kinds_.at(value).letter;
  const auto place = static_cast<std::size_t>(value);
  if (part_.column == nullptr) return {plain_, letter};
  if (is_terrain()) return {draw::terrain_colours[place % draw::terrain_colours.size()], letter};
  const draw::Colour colour = part_.column->spec.type == Type::enumeration ? draw::category_colour(place)
                              : place == 0                                 ? draw::none_colour
                                                                           : draw::category_colour(place - 1);
  return {is_faded_ ? draw::mix(colour, draw::blank_colour, 0.7) : colour, letter};
}

std::optional<Layer::Swatch> Layer::swatch_of(int item) const {
  const double each = value(item);
  return std::isnan(each) ? std::nullopt : std::optional{swatch(each)};
}

std::vector<Layer::Swatch> Layer::legend() const {
  std::vector<double> values;
  const int steps = high_ > low_ ? 5 : 0;
  for (int step = 0; is_scale() && low_ <= high_ && step <= steps; ++step)
    values.push_back(std::lerp(low_, high_, step / 5.0));
  for (const auto& [value, kind] : kinds_) values.push_back(value);
  if (values.size() > longest_legend) {
    sort_descending_by(values, [&](double value) { return kinds_.at(value).items; });
    values.resize(longest_legend);
  }
  std::vector<Swatch> swatches;
  for (const double value : values) swatches.emplace_back(swatch(value)).label = label(value);
  return swatches;
}

std::string Layer::letters() const {
  std::string all{is_scale() ? shades_ : ""};
  for (const auto& [value, kind] : kinds_)
    if (all.find(kind.letter) == std::string::npos) all += kind.letter;
  return all;
}

} // namespace clashlab
