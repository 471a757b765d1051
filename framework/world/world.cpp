#include "world/world.hpp"

#include <algorithm>

#include <clash/data_model.hpp>
#include <clash/model/standings.hpp>

#include "base/error.hpp"
#include "base/sorting.hpp"

namespace clashlab {
namespace {

CLASH_ENUM(GridName, square, hex);
constexpr clash::Field<clash::World, GridName> grid_field{"host:grid", "What the map is made of"};

/// Where a model built for a later release, or a damaged save, could make the host read astray.
bool derivable(const Column& column) {
  const Column* via = column.via;
  const Column* source = column.source;
  const FieldSpec& spec = column.spec;
  if (via == nullptr || via->spec.type != Type::ref || via->spec.width != 1) return false;
  const bool same_type = source != nullptr && source->spec.type_text() == spec.type_text();
  if (spec.derive == CLASH_LOOK_UP) return &via->table == &column.table && same_type && &source->table == via->target;
  if (via->target != &column.table) return false;
  const bool gathers = same_type && &source->table == &via->table;
  switch (spec.derive) {
  case CLASH_SUM: return gathers && (spec.type == Type::number || spec.type == Type::whole);
  case CLASH_ANY: return gathers && spec.type == Type::flag && spec.width == 1;
  case CLASH_COUNT: return spec.type == Type::whole && spec.width == 1;
  case CLASH_INVERSE: return column.target == &via->table;
  default: return false;
  }
}

bool mark_dependants(const Table& table) {
  bool more = false;
  for (const Column* reference : table.referrers) {
    if (reference->spec.on_remove != CLASH_GO_TOO) continue;
    const int width = reference->spec.width;
    for (int place = 0; place < reference->table.count * width; ++place)
      if (table.is_marked(reference->as<std::int32_t>()[place]) && reference->table.mark_for_removal(place / width))
        more = true;
  }
  return more;
}

/// A field that is declared under a new name takes that name.
void merge_names(Column& known, const FieldSpec& spec) {
  if (contains(spec.was, known.spec.name) && !known.standard) {
    known.spec.was.push_back(std::exchange(known.spec.name, spec.name));
    for (Column* share : known.shares) share->spec.name.replace(0, share->spec.name.find('@'), spec.name);
  }
  for (const std::string& former : spec.was)
    if (former != known.spec.name && !contains(known.spec.was, former)) known.spec.was.push_back(former);
  if (known.spec.doc.empty()) known.spec.doc = spec.doc;
}

} // namespace

World::World() {
  for (const clash_field_spec* field :
       clash::fields_of(clash::world::turn, clash::square::x, clash::square::y, clash::square::terrain))
    declare(*field, "the data model");
  for (const clash::FieldList fields : clash::standard_fields)
    for (const clash_field_spec* field : fields) declare(*field, "the data model");
  for (const clash_field_spec* field : clash::standings_fields) declare(*field, "the data model");
  declare(grid_field, "the host").fixed = true;
  for (const auto& each : tables_) each->standard = true;
  for (Column* each : columns_) each->standard = true;
  for (const char* name : {"world.turn", "world.width", "world.height", "world.wrap", "square.x", "square.y"})
    column(name).fixed = true;
  for (const std::string& kind : split(clash::event_kinds, ',')) column("event.kind").word(kind);
  for (const std::string& kind : split(clash::order_kinds, ',')) column("order.kind").word(kind);
  table("world").append(1, 0);
  turn_ = &column("world.turn");
}

Table& World::declare(const TableSpec& spec) {
  const auto known = std::ranges::find_if(tables_, [&](const auto& each) { return each->spec.name == spec.name; });
  if (known != tables_.end()) {
    if (!(*known)->standard && ((*known)->spec.life != spec.life || (*known)->spec.key != spec.key))
      throw bad_input("two declarations of the table {} disagree on its key or on how long its rows live", spec.name);
    return **known;
  }
  if (!is_identifier(spec.name)) throw bad_input("the table '{}' needs a name of letters, digits and _", spec.name);
  if (spec.key.size() > CLASH_MAX_KEYS)
    throw bad_input("the key of {} has over {} fields", spec.name, int{CLASH_MAX_KEYS});
  declarations_.reset();
  Table& added = *tables_.emplace_back(std::make_unique<Table>(spec));
  if (spec.life == CLASH_PASSING) add_passing_fields(added);
  return added;
}

void World::add_passing_fields(Table& table) {
  const auto add = [&](const char* name, Type type, const char* doc) {
    FieldSpec spec;
    spec.name = name;
    spec.type = type;
    spec.doc = doc;
    Column& added = declare(table, spec, "the host");
    added.fixed = added.standard = true;
  };
  add("turn", Type::whole, "The turn in which it was added");
  add("slot", Type::word, "The slot that added it");
  add("until", Type::word, "The slot whose next step ends it");
}

Column& World::declare(Table& table, FieldSpec spec, const std::string& by) {
  spec.complete();
  Column* known = table.find(spec.name);
  for (const std::string& former : spec.was) known = known != nullptr ? known : table.find(former);
  if (known == nullptr) return add_column(table, std::move(spec), by);
  // The range and default of a standard field are the host's to say, whatever headers a model had.
  if (const std::string difference = spec.difference(known->spec, known->standard); !difference.empty())
    throw bad_input("{} and {} declare {} differently: {}", by,
                    by == known->declared_by && this->table("square").count > 0 ? "its earlier version"
                                                                                : known->declared_by,
                    known->full_name(), difference);
  declarations_.reset();
  merge_names(*known, spec);
  return *known;
}

Column& World::declare(const clash_field_spec& spec, const std::string& by) {
  if (spec.table == nullptr || spec.table->name == nullptr || spec.name == nullptr)
    throw bad_input("a field needs a table and a name");
  if (spec.type == 0) return table(spec.table->name).column(spec.name);
  for (const clash_field_spec* input : {spec.via, spec.source})
    if (input != nullptr) declare(*input, by);
  Table& owner = declare(TableSpec::from(*spec.table));
  if (spec.target != nullptr) declare(TableSpec::from(*spec.target));
  return declare(owner, FieldSpec::from(spec), by);
}

Column& World::add_column(Table& table, FieldSpec spec, const std::string& by) {
  auto made = std::make_unique<Column>(table, std::move(spec));
  made->declared_by = by;
  link(*made);
  Column& added = *table.columns.emplace_back(std::move(made));
  if (added.spec.type == Type::ref && !added.computed()) added.target->referrers.push_back(&added);
  columns_.push_back(&added);
  declarations_.reset();
  return added;
}

void World::link(Column& added) const {
  if (!added.spec.target.empty()) added.target = &table(added.spec.target);
  if (added.spec.on_remove == CLASH_GO_TOO && added.table.spec.life >= CLASH_PERMANENT)
    throw bad_input("{} cannot go with its target, since rows of {} are never removed", added.full_name(),
                    added.table.spec.name);
  if (added.spec.derive == CLASH_STORED) return;
  if (!added.spec.via.empty()) added.via = &column(added.spec.via);
  if (!added.spec.source.empty()) added.source = &column(added.spec.source);
  if (!derivable(added))
    throw bad_input("{} cannot be derived from '{}' over '{}'", added.full_name(), added.spec.source, added.spec.via);
}

Column& World::share(Column& modifier, const std::string& slot) {
  FieldSpec spec = modifier.spec;
  spec.name += "@" + slot;
  if (Column* known = modifier.table.find(spec.name)) return *known;
  spec.was.clear();
  // One share may offset another, so only the total is held to the range.
  spec.min = spec.shares == CLASH_SHARES_MULTIPLY && spec.min >= 0 ? 0 : -infinity;
  spec.max = infinity;
  spec.shares = CLASH_NO_SHARES;
  Column& added = add_column(modifier.table, std::move(spec), slot);
  added.share_of = &modifier;
  modifier.shares.push_back(&added);
  sort_by(modifier.shares, [](const Column* share) { return std::string_view{share->spec.name}; });
  return added;
}

Table* World::find(std::string_view name) const {
  if (const auto alias = aliases.find(std::string{name}); alias != aliases.end()) name = alias->second;
  for (const auto& each : tables_)
    if (each->spec.name == name) return each.get();
  return nullptr;
}

Names World::table_names() const {
  Names names;
  for (const auto& [alias, name] : aliases) names.push_back(alias);
  for (const auto& each : tables_) names.push_back(each->spec.name);
  return names;
}

Table& World::table(std::string_view name) const {
  if (Table* found = find(name)) return *found;
  throw bad_input("there is no table '{}'{}", name, suggestion(name, table_names()));
}

Column& World::column(std::string_view full_name) const {
  const std::size_t dot = full_name.find('.');
  if (dot == std::string_view::npos) throw bad_input("'{}' must be TABLE.FIELD", full_name);
  return table(full_name.substr(0, dot)).column(full_name.substr(dot + 1));
}

void World::lay_out(const Shape& shape) {
  shape.check();
  column("world.width").set(0, 0, shape.width);
  column("world.height").set(0, 0, shape.height);
  column("world.wrap").set(0, 0, shape.wrap);
  column("world.host:grid").set(0, 0, shape.hex ? 1 : 0);
  Table& squares = table("square");
  squares.append(shape.width * shape.height, hash_of("square"));
  auto* x = squares.column("x").as<std::int32_t>();
  auto* y = squares.column("y").as<std::int32_t>();
  for (int row = 0; row < squares.count; ++row) {
    x[row] = row % shape.width;
    y[row] = row / shape.width;
  }
}

Shape World::shape() const {
  const auto whole = [&](const char* name) { return static_cast<int>(turn_->table.column(name).get(0)); };
  return {whole("width"), whole("height"), whole("wrap"), whole("host:grid") != 0};
}

void World::set_turn(int turn) {
  turn_->set(0, 0, turn);
  turn_->touch();
}

void World::remove_marked_rows() {
  for (bool more = true; more;) {
    more = false;
    for (const auto& each : tables_)
      if (each->has_marked_rows() && mark_dependants(*each)) more = true;
  }
  for (const auto& each : tables_)
    if (each->has_marked_rows()) each->compact();
}

std::uint64_t World::stamp() const {
  std::uint64_t total = tables_.size() + columns_.size();
  for (const Column* each : columns_) total += each->computed() ? 0 : each->stamp() + each->spec.labels.size();
  return total;
}

std::uint64_t World::hash() const {
  std::uint64_t total = 0; // a sum, so that the order of declaring does not count
  for (const auto& each : tables_) {
    const auto rows = static_cast<std::size_t>(each->count);
    if (rows == 0) continue;
    const std::uint64_t ids =
        hash_of({reinterpret_cast<const char*>(each->ids), rows * sizeof(std::int32_t)}, hash_of(each->spec.name));
    total += hash_of({reinterpret_cast<const char*>(each->keys), rows * sizeof(std::uint64_t)}, ids);
  }
  for (const Column* each : columns_)
    if (!each->computed() && !each->is_all_default()) total += mixed(hash_of(each->full_name()), each->hash());
  return total;
}

} // namespace clashlab
