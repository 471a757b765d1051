#include "report/frames.hpp"

#include <bit>
#include <cmath>

#include <boost/beast/core/detail/base64.hpp>
#define ZLIB_CONST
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

/// Most frames are small, so the state is kept from one to the next, and they have no header or checksum.
class Deflater {
public:
  Deflater(int level, int strategy) {
    if (deflateInit2(&stream_, level, Z_DEFLATED, -MAX_WBITS, 4, strategy) != Z_OK) throw std::bad_alloc{};
  }
  Deflater(const Deflater&) = delete;
  ~Deflater() { deflateEnd(&stream_); }

  std::string operator()(std::string_view bytes) {
    deflateReset(&stream_);
    packed_.resize(std::max<std::size_t>(packed_.size(), deflateBound(&stream_, bytes.size())));
    stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream_.avail_in = static_cast<uInt>(bytes.size());
    stream_.next_out = reinterpret_cast<Bytef*>(packed_.data());
    stream_.avail_out = static_cast<uInt>(packed_.size());
    if (deflate(&stream_, Z_FINISH) != Z_STREAM_END) throw std::bad_alloc{};
    return packed_.substr(0, stream_.total_out);
  }

private:
  z_stream stream_{};
  std::string packed_;
};

/// `cell_value` for `count` rows, with the choice of type made once.
template <class RowAt> void read_cells(const FieldRef& part, float* values, int count, const RowAt& row_at) {
  const Column& column = *part.column;
  const auto read = [&](const auto* cells, const auto& as_float) {
    const std::ptrdiff_t width = column.spec.width;
    cells += std::max(part.element, 0);
    for (int at = 0; at < count; ++at) values[at] = as_float(cells[row_at(at) * width]);
  };
  const auto plain = [](auto cell) { return static_cast<float>(cell); };
  if (column.spec.type == Type::number) return read(column.as<double>(), plain);
  if (column.spec.type == Type::flag) return read(column.as<std::uint8_t>(), plain);
  if (column.target == nullptr) return read(column.as<std::int32_t>(), plain);
  read(column.as<std::int32_t>(), [ids = column.target->ids](int row) { return static_cast<float>(ids[row]); });
}

struct Run {
  std::uint32_t bits;
  std::uint32_t length;
};

std::vector<Run> runs_in(std::span<const float> values) {
  constexpr std::size_t longest = 255;
  std::vector<Run> runs;
  runs.reserve(values.size());
  for (std::size_t first = 0, end = 0; first < values.size(); first = end) {
    const auto bits = std::bit_cast<std::uint32_t>(values[first]);
    const std::size_t limit = std::min(values.size(), first + longest);
    for (end = first + 1; end < limit && std::bit_cast<std::uint32_t>(values[end]) == bits;) ++end;
    runs.push_back({bits, static_cast<std::uint32_t>(end - first)});
  }
  return runs;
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
    if (squares.stride == 1) read_cells(part, values.data(), table.count, std::identity{});
    if (squares.stride > 1)
      read_cells(part, values.data(), static_cast<int>(values.size()), [&](int at) { return squares.rows[at]; });
  } else if (holds_agents(table)) {
    values.resize(2 * static_cast<std::size_t>(table.count));
    for (int row = 0; row < table.count; ++row) {
      values[row] = static_cast<float>(table.ids[row] - table.ids[row - 1]);
      values[table.count + row] = cell_value(part, row);
    }
  } else {
    values.assign(table.next_id, NAN);
    std::vector<float> by_row(table.count);
    read_cells(part, by_row.data(), table.count, std::identity{});
    for (int row = 0; row < table.count; ++row) values[table.ids[row]] = by_row[row];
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

void coarsen(std::vector<float>& values) {
  constexpr std::uint32_t exponent = 0x7f800000;
  for (float& value : values) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    value = std::bit_cast<float>((bits & exponent) == exponent ? bits : (bits + (1U << 12)) >> 13 << 13);
  }
}

std::string planes_of(const std::vector<float>& values) {
  const std::vector<Run> runs = runs_in(values);
  const std::span from{runs};
  std::string planes(5 * from.size(), '\0');
  char* to = planes.data();
  for (const Run& run : from) *to++ = static_cast<char>(run.length);
  for (int shift = 0; shift < 32; shift += 8)
    for (const Run& run : from) *to++ = static_cast<char>(run.bits >> shift);
  return planes;
}

std::string deflated(std::string_view bytes, Search search) {
  constexpr std::size_t least_worth_packing = 128; // half of all frames are shorter, and would shrink by a fifth
  thread_local Deflater storing{0, Z_DEFAULT_STRATEGY};
  if (bytes.size() < least_worth_packing) return storing(bytes);
  thread_local Deflater for_runs{3, Z_RLE};
  thread_local Deflater for_patterns{3, Z_DEFAULT_STRATEGY};
  return (search == Search::runs ? for_runs : for_patterns)(bytes);
}

std::string base64(std::string_view bytes) {
  namespace codec = boost::beast::detail::base64;
  std::string text(codec::encoded_size(bytes.size()), '\0');
  codec::encode(text.data(), bytes.data(), bytes.size());
  text.resize((4 * bytes.size() + 2) / 3);
  return text;
}

} // namespace clashlab::report
