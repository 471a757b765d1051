#include "world/image.hpp"

#include <algorithm>

namespace clashlab {

std::shared_ptr<const ColumnImage> Column::image() {
  auto known = image_.lock();
  if (known && imaged_at_ == stamp() && (spec.type != Type::word || known->words == spec.labels)) return known;
  auto made = std::make_shared<ColumnImage>();
  if (!is_all_default()) {
    made->cells = cells_;
    made->texts = texts_;
  }
  if (spec.type == Type::word) made->words = spec.labels;
  made->bytes = sizeof *made + made->cells.size();
  for (const std::string& text : made->texts) made->bytes += sizeof(std::string) + text.size();
  image_ = made;
  imaged_at_ = stamp();
  return made;
}

/// Its stamp moves on and is never copied, as models key their caches on its version.
void Column::refill(const std::shared_ptr<const ColumnImage>& image) {
  if (spec.type == Type::word) spec.labels = image->words;
  if (imaged_at_ == stamp() && image_.lock() == image) return;
  cells_ = image->cells.empty() ? default_ : image->cells;
  texts_ = image->texts;
  grow(table.count);
  touch();
  image_ = image;
  imaged_at_ = stamp();
}

std::shared_ptr<const RowsImage> Table::image() {
  auto known = image_.lock();
  if (!known || imaged_at_ != reshapes_) image_ = known = std::make_shared<RowsImage>(RowsImage{ids_, keys_, next_id});
  imaged_at_ = reshapes_;
  return known;
}

void Table::refill(const std::shared_ptr<const RowsImage>& image) {
  to_remove_.clear();
  next_id = image->next_id;
  if ((imaged_at_ != reshapes_ || image_.lock() != image) && (ids_ != image->ids || keys_ != image->keys)) {
    ids_ = image->ids;
    keys_ = image->keys;
    publish();
    for (const auto& each : columns) each->grow(count);
  }
  image_ = image;
  imaged_at_ = reshapes_;
}

std::shared_ptr<const Declarations> World::declarations() {
  if (declarations_) return declarations_;
  auto made = std::make_shared<Declarations>();
  for (const auto& each : tables_) made->tables.push_back(each->spec);
  for (const Column* each : columns_) made->fields.push_back({each->table.spec.name, each->spec, each->declared_by});
  return declarations_ = made;
}

WorldImage::WorldImage(World& world) : declared_{world.declarations()}, aliases_{world.aliases} {
  for (const auto& table : world.tables()) rows_.push_back(table->image());
  for (Column* column : world.columns()) columns_.push_back(column->computed() ? nullptr : column->image());
}

void WorldImage::declare_in(World& world) const {
  world.aliases.clear();
  const std::size_t known = world.columns().size();
  for (std::size_t at = known; at < columns_.size(); ++at) {
    const auto& [table, spec, by] = declared_->fields[at];
    // No sooner than it is needed, since a table may bring fields of its own.
    while (world.find(table) == nullptr || (!spec.target.empty() && world.find(spec.target) == nullptr))
      world.declare(declared_->tables[world.tables().size()]);
    const std::size_t share = spec.name.find('@');
    Column& column = share == std::string::npos ? world.declare(world.table(table), spec, by)
                                                : world.share(world.table(table).column(spec.name.substr(0, share)),
                                                              spec.name.substr(share + 1));
    column.spec = spec;
  }
  while (world.tables().size() < rows_.size()) world.declare(declared_->tables[world.tables().size()]);
  for (std::size_t at = 0; at < columns_.size(); ++at)
    if (FieldSpec& spec = world.columns()[at]->spec; spec.type == Type::word && columns_[at])
      spec.labels = columns_[at]->words;
}

bool WorldImage::fits(const World& world) const {
  const auto begins = [](const auto& all, const auto& some, const auto& same) {
    return some.size() <= all.size() && std::equal(some.begin(), some.end(), all.begin(), same);
  };
  return begins(declared_->tables, world.tables(),
                [](const auto& ours, const TableSpec& spec) { return ours->spec.name == spec.name; }) &&
         begins(declared_->fields, world.columns(), [](const Column* ours, const Declarations::Field& field) {
           return ours->spec.name == field.spec.name && ours->table.spec.name == field.table;
         });
}

void WorldImage::refill(World& world) const {
  declare_in(world);
  for (std::size_t at = 0; at < rows_.size(); ++at) world.tables()[at]->refill(rows_[at]);
  for (std::size_t at = 0; at < columns_.size(); ++at)
    if (columns_[at]) world.columns()[at]->refill(columns_[at]);
  world.aliases = aliases_;
}

std::size_t WorldImage::bytes(std::unordered_set<const void*>* counted) const {
  const auto is_new = [&](const auto& part) {
    return part && (counted == nullptr || counted->insert(part.get()).second);
  };
  std::size_t total = 0;
  for (const auto& rows : rows_)
    total += is_new(rows) ? rows->ids.size() * (sizeof(std::int32_t) + sizeof(std::uint64_t)) : 0;
  for (const auto& column : columns_) total += is_new(column) ? column->bytes : 0;
  return total;
}

} // namespace clashlab
