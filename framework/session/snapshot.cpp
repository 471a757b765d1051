#include "session/snapshot.hpp"

#include <algorithm>
#include <cmath>

namespace clashlab {
namespace {

template <class T> std::string_view bytes_of(const T* values, int count) {
  return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

template <class T> std::vector<T> values_in(const std::string& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

void pack_spec(Packer& out, const FieldSpec& spec) {
  out.put(spec.name).put(spec.doc).put(spec.unit).put(type_name(spec.type)).put(spec.width);
  out.put(spec.was).put(spec.labels).put(spec.elements).put(spec.target).put(bytes_of(spec.initial.data(), spec.width));
  out.put(spec.min).put(spec.max).put(spec.on_remove).put(spec.shares).put(spec.derive).put(spec.source).put(spec.via);
}

FieldSpec unpack_spec(Unpacker& in) {
  const auto type = [&] {
    if (const auto known = type_named(in.text())) return *known;
    throw damaged("a field has no known type");
  };
  // Braces are evaluated in order.
  return FieldSpec{in.text(),        in.text(),        in.text(),     type(),        in.get<int>(),
                   in.names(),       in.names(),       in.names(),    in.text(),     values_in<double>(in.text()),
                   in.get<double>(), in.get<double>(), in.get<int>(), in.get<int>(), in.get<int>(),
                   in.text(),        in.text()};
}

std::string cells_of(const Column& column) {
  if (column.spec.type != Type::text) return std::string{column.bytes()};
  Packer out;
  for (int row = 0; row < column.table.count; ++row) out.put(column.text(row));
  return std::move(out.bytes);
}

void read_rows(const Archive& archive, Unpacker& in, World& world) {
  const TableSpec spec{in.text(), in.text(), in.get<int>(), in.names()};
  const auto next_id = in.get<std::int32_t>();
  auto ids = values_in<std::int32_t>(archive.get(in.text()));
  auto keys = values_in<std::uint64_t>(archive.get(in.text()));
  const bool rising =
      (ids.empty() || ids.front() > 0) && std::adjacent_find(ids.begin(), ids.end(), std::greater_equal{}) == ids.end();
  if (ids.size() != keys.size() || !rising || next_id < 1 || (!ids.empty() && ids.back() >= next_id))
    throw damaged("the rows of " + spec.name);
  if (spec.name == "world" && ids.size() != 1) throw damaged("it holds no world");
  world.declare(spec).restore(std::move(ids), std::move(keys), next_id);
}

Column& column_for(World& world, Table& table, FieldSpec saved) {
  if (const std::size_t at = saved.name.find('@'); at != std::string::npos) {
    Column& modifier = table.column(saved.name.substr(0, at));
    if (modifier.spec.shares == CLASH_NO_SHARES)
      throw bad_input("{} was a modifier, and is not now", modifier.full_name());
    return world.share(modifier, saved.name.substr(at + 1));
  }
  Column* known = table.find(saved.name);
  for (const std::string& former : saved.was) known = known != nullptr ? known : table.find(former);
  return known != nullptr ? *known : world.declare(table, std::move(saved), "the save");
}

/// A label keeps its meaning, wherever it now stands.
double relabelled(Column& column, const FieldSpec& saved, double value) {
  if (value < 0 || value >= static_cast<double>(saved.labels.size()))
    throw damaged("the labels of " + column.full_name());
  const std::string& label = saved.labels[static_cast<int>(value)];
  if (column.spec.type == Type::enumeration && !contains(column.spec.labels, label))
    throw bad_input("{} holds '{}', which it no longer allows", column.full_name(), label);
  return column.word(label);
}

void convert_cells(Column& column, const FieldSpec& saved, const std::string& bytes) {
  for (int from = 0; from < saved.width; ++from) {
    int to = 0;
    while (to < column.spec.width && column.spec.element_name(to) != saved.element_name(from)) ++to;
    if (to == column.spec.width)
      throw bad_input("{} no longer has the element {}", column.full_name(), saved.element_name(from));
    for (int row = 0; row < column.table.count; ++row) {
      const double value =
          load_element(saved.type, bytes.data(), static_cast<std::ptrdiff_t>(row) * saved.width + from);
      column.set(row, to, saved.labels.empty() ? value : relabelled(column, saved, value));
    }
  }
}

void read_cells(Column& column, const FieldSpec& saved, const std::string& bytes) {
  const FieldSpec& spec = column.spec;
  const bool widened = spec.is_numeric() && saved.is_numeric() && spec.type < saved.type;
  if ((spec.type != saved.type && !widened) || spec.target != saved.target ||
      saved.labels.empty() != spec.labels.empty())
    throw bad_input("{} was saved as {}, and is now {}", column.full_name(), saved.type_text(), spec.type_text());
  if (spec.type == Type::text) {
    Unpacker in{bytes};
    for (int row = 0; row < column.table.count; ++row) column.set_text(row, in.text());
  } else if (bytes.size() != saved.element_size() * saved.width * column.table.count) {
    throw damaged("the length of " + column.full_name());
  } else if (spec.type_text() == saved.type_text() && spec.labels == saved.labels) {
    std::copy(bytes.begin(), bytes.end(), column.as<char>());
  } else {
    convert_cells(column, saved, bytes);
  }
  column.touch();
  if (const std::string fault = column.check(); !fault.empty()) throw bad_input("{}", fault);
}

void read_column(const Archive& archive, Unpacker& in, World& world, const std::string& cells) {
  Table& table = world.table(in.text());
  const FieldSpec saved = unpack_spec(in);
  if (saved.width < 1 || saved.width != std::ssize(saved.initial) ||
      (!saved.elements.empty() && saved.width != std::ssize(saved.elements)))
    throw damaged("the description of " + saved.name);
  Column& column = column_for(world, table, saved);
  if (column.spec.type == Type::word)
    for (const std::string& label : saved.labels) column.word(label);
  if (!cells.empty() && !column.computed()) read_cells(column, saved, archive.get(cells));
}

void check_squares(const World& world) {
  const Shape shape = world.shape();
  shape.check();
  const Table& squares = world.table("square");
  const Column& x = squares.column("x");
  const Column& y = squares.column("y");
  bool sound = squares.count == shape.width * shape.height;
  for (int row = 0; sound && row < squares.count; ++row)
    sound = x.get(row) < shape.width && y.get(row) * shape.width + x.get(row) == row;
  if (!sound) throw damaged("its squares do not fill its map");
}

} // namespace

std::string SnapshotWriter::store(std::string_view bytes) {
  const std::uint64_t hash = hash_of(bytes);
  if (stored_.insert(hash).second) archive_.put(hex(hash), bytes);
  return hex(hash);
}

void SnapshotWriter::write(const World& world, const std::string& name) {
  Packer tables;
  for (const auto& table : world.tables()) {
    const TableSpec& spec = table->spec;
    tables.put(spec.name).put(spec.doc).put(spec.life).put(spec.key).put(table->next_id);
    tables.put(store(bytes_of(table->ids, table->count))).put(store(bytes_of(table->keys, table->count)));
  }
  Packer fields;
  Names cells;
  for (const Column* column : world.columns()) {
    pack_spec(fields.put(column->table.spec.name), column->spec);
    cells.push_back(column->computed() || column->table.count == 0 ? "" : store(cells_of(*column)));
  }
  archive_.put(name, Packer{}.put(store(tables.bytes)).put(store(fields.bytes)).put(cells).bytes);
}

void read_snapshot(const Archive& archive, const std::string& name, World& world) {
  const auto aliases = std::exchange(world.aliases, {});
  at_place(archive.name(), [&] {
    Unpacker index = archive.unpack(name);
    for (const auto& table : world.tables()) table->restore({}, {}, 1);
    for (Unpacker tables = archive.unpack(index.text()); !tables.done();) read_rows(archive, tables, world);
    if (world.table("world").count != 1) throw damaged("it holds no world");
    Unpacker fields = archive.unpack(index.text());
    for (const std::string& cells : index.names()) read_column(archive, fields, world, cells);
    check_squares(world);
  });
  world.aliases = aliases;
}

} // namespace clashlab
