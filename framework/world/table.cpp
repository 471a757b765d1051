#include "world/table.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "world/naming.hpp"

namespace clashlab {
namespace {

constexpr int most_rows = 100'000'000;

} // namespace

Table::Table(TableSpec description)
    : clash_rows{sizeof(clash_rows), 0, nullptr, nullptr}, spec{std::move(description)} {
  publish();
}

Column* Table::find(std::string_view name) const {
  for (const auto& each : columns)
    if (each->spec.name == name) return each.get();
  for (const auto& each : columns)
    if (contains(each->spec.was, name)) return each.get();
  return nullptr;
}

Column& Table::column(std::string_view name) const {
  if (Column* found = find(name)) return *found;
  if (Column* yielding = find(host_prefix + std::string{name})) return *yielding;
  Names known;
  for (const Column* field : fields()) known.push_back(field->spec.name);
  throw bad_input("{} has no field '{}'{}", spec.name, name, suggestion(name, known));
}

std::vector<Column*> Table::fields() const {
  std::vector<Column*> all;
  for (const auto& each : columns)
    if (each->share_of == nullptr && !each->spec.is_hidden()) all.push_back(each.get());
  return all;
}

void Table::publish() {
  count = static_cast<std::int32_t>(ids_.size()) - 1;
  ids = ids_.data() + 1;
  keys = keys_.data() + 1;
  ++reshapes_;
}

int Table::append(int rows, std::uint64_t origin) {
  if (rows < 0 || rows > most_rows - count || rows > INT32_MAX - next_id)
    throw bad_input("{} more rows would take {} past the limit of {}", rows, spec.name, most_rows);
  const int first = count;
  for (int added = 0; added < rows; ++added) {
    ids_.push_back(next_id++);
    keys_.push_back(mixed(origin, added));
  }
  publish();
  for (const auto& each : columns) each->grow(count);
  return first;
}

void Table::restore(std::vector<std::int32_t> row_ids, std::vector<std::uint64_t> row_keys, std::int32_t next) {
  ids_ = std::move(row_ids);
  keys_ = std::move(row_keys);
  ids_.insert(ids_.begin(), 0);
  keys_.insert(keys_.begin(), 0);
  next_id = next;
  to_remove_.clear();
  publish();
  for (const auto& each : columns) each->reset();
}

int Table::first_from(std::int32_t id) const { return static_cast<int>(std::lower_bound(ids, ids + count, id) - ids); }

int Table::row_with(std::int32_t id) const {
  const int row = first_from(id);
  return row < count && ids[row] == id ? row : CLASH_NO_ROW;
}

bool Table::mark_for_removal(int row) {
  if (is_marked(row)) return false;
  to_remove_.resize(count);
  to_remove_[row] = true;
  return true;
}

void Table::compact() {
  std::vector<clash_span> runs;
  int kept = 0;
  std::vector<std::int32_t> moved_to(count + 1, CLASH_NO_ROW);
  for (int row = 0; row < count; ++row) {
    if (is_marked(row)) continue;
    if (row == 0 || is_marked(row - 1)) runs.push_back({row, 0});
    ++runs.back().count;
    moved_to[row + 1] = kept++;
    ids_[kept] = ids[row];
    keys_[kept] = keys[row];
  }
  ids_.resize(kept + 1);
  keys_.resize(kept + 1);
  to_remove_.clear();
  publish();
  for (const auto& each : columns) each->keep(runs);
  for (Column* reference : referrers) {
    for (std::int32_t& to : std::span{reference->as<std::int32_t>(), reference->bytes().size() / sizeof(std::int32_t)})
      to = moved_to[to + 1];
    reference->touch();
  }
}

const std::vector<Column*>& Table::key_columns() {
  while (key_columns_.size() < spec.key.size()) {
    Column& part = column(spec.key[key_columns_.size()]);
    if (part.cell_size() != sizeof(std::int32_t) || part.spec.width != 1 || part.computed())
      throw bad_input("{} cannot be part of a key: only stored references, enums, words and whole numbers can",
                      part.full_name());
    key_columns_.push_back(&part);
  }
  return key_columns_;
}

std::uint64_t Table::key_stamp() const {
  std::uint64_t stamp = 0;
  for (const Column* part : key_columns_) stamp += part->stamp();
  return stamp;
}

void Table::index() {
  if (!key_columns().empty() && indexed_at_ != key_stamp()) rebuild_index();
}

void Table::rebuild_index() {
  buckets_.assign(std::bit_ceil(4 * static_cast<std::size_t>(count) + 16), CLASH_NO_ROW);
  std::array<std::int32_t, CLASH_MAX_KEYS> key{};
  for (int row = 0; row < count; ++row) {
    bool cleared = false; // removals can leave several rows with the same empty reference
    for (std::size_t part = 0; part < key_columns_.size(); ++part) {
      key[part] = key_columns_[part]->as<std::int32_t>()[row];
      cleared = cleared || (key[part] == CLASH_NO_ROW && key_columns_[part]->target != nullptr);
    }
    std::int32_t& bucket = buckets_[bucket_of(key.data())];
    if (bucket != CLASH_NO_ROW && !cleared)
      throw bad_input("there would be two rows {} {}", spec.name, row_name(*this, row));
    if (bucket == CLASH_NO_ROW) bucket = row;
  }
  indexed_at_ = key_stamp();
}

/// The bucket that holds the key, or the empty one where it would go.
std::size_t Table::bucket_of(const std::int32_t* key) const {
  const std::size_t parts = key_columns_.size();
  std::uint64_t hash = 0;
  for (std::size_t part = 0; part < parts; ++part)
    hash = (hash + static_cast<std::uint32_t>(key[part])) * 0x9e3779b97f4a7c15;
  for (std::size_t probe = hash >> 36;; ++probe) {
    const std::size_t bucket = probe & (buckets_.size() - 1);
    const std::int32_t row = buckets_[bucket];
    if (row == CLASH_NO_ROW) return bucket;
    std::size_t equal = 0;
    while (equal < parts && key_columns_[equal]->as<std::int32_t>()[row] == key[equal]) ++equal;
    if (equal == parts) return bucket;
  }
}

int Table::find_key(const std::int32_t* key) const {
  return buckets_.empty() ? CLASH_NO_ROW : buckets_[bucket_of(key)];
}

int Table::add_key(const std::int32_t* key, std::uint64_t origin) {
  for (std::size_t part = 0; part < key_columns_.size(); ++part) {
    const Column& field = *key_columns_[part];
    if (field.target != nullptr && (key[part] < CLASH_NO_ROW || key[part] >= field.target->count))
      throw bad_input("{} cannot be {}, which is no row", field.full_name(), key[part]);
    origin = mixed(origin, field.target != nullptr         ? field.target->keys[key[part]]
                           : field.spec.type == Type::word ? hash_of(field.spec.labels.at(key[part]))
                                                           : key[part]);
  }
  const bool current = indexed_at_ == key_stamp();
  const int row = append(1, origin);
  for (std::size_t part = 0; part < key_columns_.size(); ++part)
    key_columns_[part]->as<std::int32_t>()[row] = key[part];
  if (!current || 2 * static_cast<std::size_t>(count) > buckets_.size()) {
    rebuild_index();
  } else {
    buckets_[bucket_of(key)] = row;
    indexed_at_ = key_stamp();
  }
  return row;
}

} // namespace clashlab
