#include "session/map_view.hpp"

#include "base/error.hpp"
#include "session/agents.hpp"

namespace clashlab {
namespace {

const Names mapped_tables{"square", "province", "civ"};

/// No column, if the name is not meant for one of `mapped_tables`.
FieldRef ground_called(const World& world, std::string_view name) {
  const std::size_t dot = name.find('.');
  const Table* named = dot == std::string_view::npos ? nullptr : world.find(name.substr(0, dot));
  if (named != nullptr && contains(mapped_tables, named->spec.name)) return find_element(*named, name.substr(dot + 1));
  for (const std::string& table : mapped_tables) {
    const Column* column = world.table(table).find(name.substr(0, dot));
    if (column != nullptr && (named == nullptr || column->is_array())) return find_element(column->table, name);
  }
  return {};
}

Error unknown_layer(const World& world, std::string_view name) {
  Names known;
  for (const auto& table : world.tables()) {
    const bool agents = holds_agents(*table);
    if (agents) known.push_back(table->spec.name);
    if (!agents && !contains(mapped_tables, table->spec.name)) continue;
    if (agents && table->find(name) != nullptr)
      return bad_input("square, province and civ have no field '{0}'; did you mean '{1}.{0}'?", name, table->spec.name);
    for (const Column* field : table->fields()) known.push_back(agents ? field->full_name() : field->spec.name);
  }
  return bad_input("square, province and civ have no field '{}'{}", name, suggestion(name, known));
}

bool is_uniform(const Column& column) {
  for (int row = 1; row < column.table.count; ++row)
    if (column.get(row) != column.get(0)) return false;
  return true;
}

/// The terrain; in a game that has none, its last field of square that is set and is more than a list of agents.
/// Under agents, terrain that is all alike gives way too, and to the first flag or enum: they show badly on a scale.
FieldRef usual_ground(const World& world, bool under_agents) {
  Column& terrain = world.column("square.terrain");
  const bool has_terrain = !terrain.is_all_default();
  if (has_terrain && !(under_agents && is_uniform(terrain))) return {&terrain};
  FieldRef found{has_terrain ? &terrain : nullptr};
  for (Column* column : terrain.table.fields()) {
    const bool names_agents = column->target != nullptr && holds_agents(*column->target);
    if (column == &terrain || column->fixed || column->computed() || !Layer::suits(*column) || names_agents ||
        column->is_all_default())
      continue;
    found = {column};
    if (under_agents && (column->spec.type == Type::flag || column->spec.type == Type::enumeration)) break;
  }
  return found;
}

bool has_agents(const Table& table) { return holds_agents(table) && table.count > 0; }

std::string painted(const Layer::Swatch& swatch, int letters) {
  const draw::Colour colour = swatch.colour;
  const bool light = 3 * colour.red + 6 * colour.green + colour.blue > 1400;
  return fmt::format("\x1b[48;2;{};{};{};{}m{:<{}}", colour.red, colour.green, colour.blue, light ? 30 : 97,
                     swatch.letter == '~' ? ' ' : swatch.letter, letters);
}

} // namespace

MapView::MapView(World& world, std::string_view names)
    : world_{world}, shape_{world.shape()}, terrain_{world.column("square.terrain")},
      has_sea_{!terrain_.is_all_default()}, is_empty_{!has_map(world)} {
  Names of_agents;
  FieldRef ground;
  for (const std::string& name : split(names, ',')) {
    const FieldRef part = name == "agents" && ground.column != nullptr ? FieldRef{} : ground_called(world, name);
    if (part.column != nullptr && ground.column != nullptr)
      throw bad_input("a map has one field for its ground, not both {} and {}", ground.name(), part.name());
    if (part.column != nullptr) {
      ground = part;
    } else {
      of_agents.push_back(name);
    }
  }
  // A field that was asked for may have something to show though it is derived, as x has.
  if (ground.column != nullptr && (ground.column->fixed || !ground.column->standard)) is_empty_ = false;
  const bool all_agents = ground.column == nullptr && of_agents.empty();
  if (ground.column == nullptr)
    ground =
        usual_ground(world, std::ranges::any_of(world.tables(), [](const auto& table) { return has_agents(*table); }));
  if (ground.column != nullptr) ground_.emplace(world, ground, has_sea_);
  const auto add_all = [&] {
    for (const auto& table : world.tables())
      if (has_agents(*table)) add_agents(*table, {usual_colouring(*table)});
  };
  if (all_agents) add_all();
  for (const std::string& name : of_agents) {
    const std::size_t dot = name.find('.');
    if (const Table* table = world.find(name.substr(0, dot))) {
      add_agents(*table, dot == std::string::npos ? FieldRef{usual_colouring(*table)}
                                                  : find_element(*table, name.substr(dot + 1)));
    } else if (name == "agents") {
      add_all();
    } else {
      throw unknown_layer(world, name);
    }
  }
  if (ground_ && !agents_.empty()) ground_->fade();
}

void MapView::add_agents(const Table& table, const FieldRef& part) {
  if (place_of(table) == nullptr)
    throw bad_input(
        "the rows of {} stand nowhere: that takes a field called square, or just one that refers to a square",
        table.spec.name);
  std::string taken;
  for (const Layer* layer : layers()) taken += layer->letters();
  agents_.emplace_back(table, part, shape_.hex ? nullptr : size_of(table), draw::category_colour(agents_.size()),
                       taken);
}

std::vector<const Layer*> MapView::layers() const {
  std::vector<const Layer*> all;
  if (ground_) all.push_back(&*ground_);
  for (const Layer& layer : agents_) all.push_back(&layer);
  return all;
}

Layer::Swatch MapView::ground_at(int square) const {
  if (const auto swatch = ground_ ? ground_->swatch_of(square) : std::nullopt) return *swatch;
  if (has_sea_ && terrain_.get(square) == 0) return {draw::sea_colour, '~'};
  return {draw::blank_colour, '.'};
}

MapView::Block MapView::block_of(const Layer& layer, int agent) const {
  const std::div_t at = std::div(layer.square_of(agent), shape_.width);
  const int side = layer.side_of(agent);
  return {at.rem, at.quot, std::min(side, shape_.width - at.rem), std::min(side, shape_.height - at.quot)};
}

std::unordered_map<int, Layer::Swatch> MapView::uppermost_agents() const {
  std::unordered_map<int, Layer::Swatch> uppermost;
  for (const bool blocks : {true, false})
    for (const Layer& layer : agents_)
      for (int agent = 0; layer.has_blocks() == blocks && agent < layer.count(); ++agent) {
        const auto swatch = layer.swatch_of(agent);
        if (!swatch) continue;
        const Block block = block_of(layer, agent);
        for (int y = block.y; y < block.y + block.down; ++y)
          for (int x = block.x; x < block.x + block.across; ++x)
            uppermost.insert_or_assign(y * shape_.width + x, *swatch);
      }
  return uppermost;
}

std::string MapView::as_text(bool colour) const {
  if (is_empty_) return fmt::format("{}\n", no_map);
  constexpr int widest = 160;
  const int letters = shape_.hex ? 2 : 1; // so that a row can lie half a hex to the east
  const int stride = (shape_.width * letters + widest - 1) / widest;
  const auto uppermost = uppermost_agents();
  const auto cell = [&](const Layer::Swatch& swatch, int width) {
    return colour ? painted(swatch, width) : fmt::format("{:<{}}", swatch.letter, width);
  };
  const char* plain = colour ? "\x1b[0m" : "";
  std::string text = "     ";
  for (int x = 0; x < shape_.width; x += 10 / letters * stride) text += fmt::format("{:<10}", x);
  for (int y = 0; y < shape_.height; y += stride) {
    text += fmt::format("{}\n{:>4} {}", plain, y, shape_.hex && y % 2 == 1 ? " " : "");
    for (int square = y * shape_.width; square < (y + 1) * shape_.width; square += stride) {
      const auto agent = uppermost.find(square);
      text += cell(agent != uppermost.end() ? agent->second : ground_at(square), letters);
    }
  }
  text += plain;
  for (const Layer* layer : layers()) {
    text += fmt::format("\n{}{}:", layer->title(), stride > 1 ? fmt::format(", one square in {}", stride) : "");
    for (const Layer::Swatch& each : layer->legend())
      text += fmt::format("  {}{} {}", cell(each, 1), plain, printable(each.label));
  }
  return text + "\n";
}

} // namespace clashlab
