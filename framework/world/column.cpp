#include "world/column.hpp"

#include <algorithm>
#include <cstring>

#include "world/table.hpp"

namespace clashlab {

Column::Column(Table& owner, FieldSpec description)
    : clash_column{sizeof(clash_column), nullptr, &owner, nullptr, nullptr}, table{owner}, spec{std::move(description)},
      cells_(cell_size()), texts_(spec.type == Type::text ? 1 : 0) {
  point();
  for (int element = 0; element < spec.width; ++element) set(CLASH_NO_ROW, element, spec.initial[element]);
  default_ = cells_;
  grow(owner.count);
}

std::string Column::full_name() const { return table.spec.name + "." + spec.name; }

void Column::point() { data = cells_.data() + cell_size(); }

void Column::set(int row, int element, double value) {
  const std::ptrdiff_t place = static_cast<std::ptrdiff_t>(row) * spec.width + element;
  switch (spec.type) {
  case Type::number: as<double>()[place] = value; break;
  case Type::flag: as<std::uint8_t>()[place] = value != 0 ? 1 : 0; break;
  case Type::text:
  case Type::list: break;
  default: as<std::int32_t>()[place] = static_cast<std::int32_t>(value);
  }
}

const std::string& Column::text(int row, int element) const {
  static const std::string none;
  if (spec.type == Type::text) return texts_[row + 1];
  const double label = get(row, element);
  return label >= 0 && label < static_cast<double>(spec.labels.size()) ? spec.labels[static_cast<int>(label)] : none;
}

std::span<const std::int32_t> Column::listed(int row) const {
  const clash_span span = as<clash_span>()[row];
  return std::span{list_items_}.subspan(span.first, span.count);
}

int Column::word(std::string_view label) {
  const auto found = std::find(spec.labels.begin(), spec.labels.end(), label);
  if (found != spec.labels.end()) return static_cast<int>(found - spec.labels.begin());
  spec.labels.emplace_back(label);
  return static_cast<int>(spec.labels.size()) - 1;
}

std::string_view Column::bytes() const { return {as<char>(), cells_.size() - cell_size()}; }

void Column::grow(int count) {
  const std::size_t old_size = cells_.size();
  cells_.resize(cell_size() * (count + 1));
  if (std::any_of(default_.begin(), default_.end(), [](std::byte byte) { return byte != std::byte{}; }))
    for (std::size_t at = old_size; at < cells_.size(); at += default_.size())
      std::memcpy(&cells_[at], default_.data(), default_.size());
  if (spec.type == Type::text) texts_.resize(count + 1);
  if (!marks_.empty()) offer_marks();
  point();
}

void Column::offer_marks() {
  marks_.resize((table.count >> CLASH_MARK_SHIFT) + 2);
  marks = marks_.data() + 1;
}

void Column::open(bool tracked) {
  open_ = true;
  tracked_ = tracked;
  if (tracked) std::fill(marks_.begin(), marks_.end(), 0);
}

void Column::close() {
  open_ = false;
  if (written()) touch();
}

bool Column::written() const { return !tracked_ || std::memchr(marks_.data(), 1, marks_.size()) != nullptr; }

void Column::keep(std::span<const clash_span> runs) {
  const std::size_t cell = cell_size();
  int row = 0;
  for (const auto& [first, count] : runs) {
    if (first != row) std::memmove(as<char>() + row * cell, as<char>() + first * cell, count * cell);
    if (first != row && spec.type == Type::text)
      std::move(texts_.begin() + 1 + first, texts_.begin() + 1 + first + count, texts_.begin() + 1 + row);
    row += count;
  }
  grow(row);
}

void Column::reset() {
  grow(0);
  grow(table.count);
  touch();
}

std::uint64_t Column::stamp() const { return touches_ + table.reshapes(); }

std::uint64_t Column::version() {
  const bool changing = open_ && written();
  if (changing || hashed_at_ != stamp()) {
    const std::uint64_t now = hash();
    if (version_ == 0 || now != last_hash_) ++version_;
    last_hash_ = now;
    hashed_at_ = changing ? 0 : stamp();
  }
  return version_;
}

std::uint64_t Column::hash() const {
  if (spec.type == Type::list)
    return hash_of({reinterpret_cast<const char*>(list_items_.data()), list_items_.size() * sizeof(std::int32_t)},
                   hash_of(bytes()));
  if (spec.type != Type::text && spec.type != Type::word) return hash_of(bytes());
  std::uint64_t hash = 0; // a word's number depends on the order of declaring, so its text counts
  for (int row = 0; row < table.count; ++row)
    for (int element = 0; element < spec.width; ++element) hash = mixed(hash, hash_of(text(row, element)));
  return hash;
}

bool Column::is_all_default() const {
  if (spec.type == Type::text)
    return std::all_of(texts_.begin(), texts_.end(), [](const auto& text) { return text.empty(); });
  return std::memcmp(cells_.data(), data, bytes().size()) == 0; // each cell against the one before
}

} // namespace clashlab
