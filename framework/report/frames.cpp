#include "report/frames.hpp"

#include <bit>
#include <cmath>

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

#include "session/agents.hpp"
#include "session/layer.hpp"

namespace clashlab::report {
namespace {

constexpr int most_squares_shown = 120'000;

bool holds_armies(const Table& table) {
  const auto refers_to = [&](const char* name) {
    return table.find(name) != nullptr && table.find(name)->spec.type_text() == name;
  };
  return table.spec.life == CLASH_LASTING && refers_to("square") && refers_to("civ");
}

} // namespace

ShownSquares::ShownSquares(const Shape& shape) {
  while (((shape.width + stride - 1) / stride) * ((shape.height + stride - 1) / stride) > most_squares_shown) ++stride;
  for (int y = 0; y < shape.height; y += stride)
    for (int x = 0; x < shape.width; x += stride) rows.push_back(y * shape.width + x);
}

bool is_layer(const Column& column) {
  const bool suits = Layer::suits(column) || (column.spec.type != Type::text && holds_agents(column.table));
  return column.share_of == nullptr && !column.fixed && suits && column.spec.type != Type::list &&
         column.full_name() != "square.civ";
}

Json field_json(const FieldRef& part) {
  const FieldSpec& spec = part.column->spec;
  const Table& table = part.column->table;
  Json field = Json::object({{"table", table.spec.name},
                             {"name", part.name()},
                             {"doc", spec.doc},
                             {"unit", spec.unit},
                             {"type", type_name(spec.type)},
                             {"labels", spec.labels},
                             {"target", spec.target},
                             {"initial", cell_value(part, CLASH_NO_ROW)}});
  if (!holds_agents(table)) return field;
  if (part.column == place_of(table))
    return field.set("part", "place")
        .set("army", holds_armies(table))
        .set("named", name_column(table) != nullptr)
        .set("sized", size_of(table) != nullptr);
  return field.set("part", part.column == usual_colouring(table) ? "colour" : "trait");
}

Json event_json(const LoggedEvent& event) {
  return std::vector<Json>{event.turn, event.kind, event.civ, event.other_civ, event.x, event.y, event.text};
}

float cell_value(const FieldRef& part, int row) {
  const Table* target = part.column->target;
  return static_cast<float>(target != nullptr ? target->ids[static_cast<int>(part.get(row))] : part.get(row));
}

std::vector<float> frame_of(const FieldRef& part, const ShownSquares& squares) {
  const Table& table = part.column->table;
  part.column->refresh();
  std::vector<float> values;
  if (table.spec.name == "square") {
    values.resize(squares.rows.size());
    std::ranges::transform(squares.rows, values.begin(), [&](int row) { return cell_value(part, row); });
  } else if (holds_agents(table)) {
    values.resize(2 * static_cast<std::size_t>(table.count));
    for (int row = 0; row < table.count; ++row) {
      values[row] = static_cast<float>(table.ids[row] - table.ids[row - 1]);
      values[table.count + row] = cell_value(part, row);
    }
  } else {
    values.assign(table.next_id, NAN);
    for (int row = 0; row < table.count; ++row) values[table.ids[row]] = cell_value(part, row);
  }
  return values;
}

std::vector<float> armies_of(World& world) {
  const int width = world.shape().width;
  std::vector<float> armies;
  for (const auto& table : world.tables()) {
    if (!holds_armies(*table)) continue;
    Column& place = table->column("square");
    Column& civ = table->column("civ");
    place.refresh();
    civ.refresh();
    for (int row = 0; row < table->count; ++row) {
      const std::div_t at = std::div(static_cast<int>(place.get(row)), width);
      if (place.get(row) >= 0)
        armies.insert(armies.end(), {static_cast<float>(at.rem), static_cast<float>(at.quot),
                                     static_cast<float>(civ.target->ids[static_cast<int>(civ.get(row))])});
    }
  }
  return armies;
}

std::string planes_of(const std::vector<float>& values, bool exact) {
  std::string planes(4 * values.size(), '\0');
  for (std::size_t at = 0; at < values.size(); ++at) {
    auto bits = std::bit_cast<std::uint32_t>(values[at]);
    if (!exact && std::isfinite(values[at])) bits = (bits + (1U << 12)) >> 13 << 13;
    for (std::size_t plane = 0; plane < 4; ++plane)
      planes[plane * values.size() + at] = static_cast<char>(bits >> (8 * plane));
  }
  return planes;
}

std::string deflated(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), 3) != Z_OK)
    throw std::bad_alloc{};
  return packed.substr(0, size);
}

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  return {Encoder{bytes.data()}, Encoder{bytes.data() + bytes.size()}};
}

} // namespace clashlab::report
