#include "history/field_values.hpp"

#include <cstring>

namespace clashlab {
namespace {

constexpr int unmatched = -2;

/// For each of `keys`, its place among `others`.
std::vector<int> places_among(std::span<const std::uint64_t> keys, std::span<const std::uint64_t> others) {
  std::vector<int> places(keys.size());
  const auto same = std::mismatch(keys.begin(), keys.end(), others.begin(), others.end()).first - keys.begin();
  std::iota(places.begin(), places.begin() + same, 0);
  std::vector<std::pair<std::uint64_t, int>> sorted;
  for (auto at = same; same < std::ssize(keys) && at < std::ssize(others); ++at) sorted.emplace_back(others[at], at);
  std::sort(sorted.begin(), sorted.end());
  for (auto at = same; at < std::ssize(keys); ++at) {
    const auto found = std::lower_bound(sorted.begin(), sorted.end(), std::pair{keys[at], 0});
    places[at] = found != sorted.end() && found->first == keys[at] ? found->second : unmatched;
  }
  return places;
}

std::span<const std::uint64_t> keys_of(const Table& table) {
  return {table.keys, static_cast<std::size_t>(table.count)};
}

std::span<const std::uint64_t> keys_of(const std::shared_ptr<const RowsImage>& rows) {
  return rows ? std::span{rows->keys}.subspan(1) : std::span<const std::uint64_t>{};
}

std::string contributor_of(const Column& share) { return share.spec.name.substr(share.spec.name.find('@') + 1); }
bool is_modifier(const Column* column) { return column != nullptr && column->spec.shares != CLASH_NO_SHARES; }

} // namespace

/// A value as the other world would hold it.
struct FieldValues::Cell {
  double number = 0;
  const std::string* text = nullptr;
  bool has_meaning = true; ///< false for a reference to a row that the other world lacks
};

FieldValues::FieldValues(Table* table, Column* column) : rows_{table != nullptr ? table->image() : nullptr} {
  if (column == nullptr) return;
  column->refresh();
  cells_ = column->image();
  type_ = column->spec.type;
  default_.assign(column->as<char>() - column->cell_size(), column->cell_size());
  if (column->target != nullptr) targets_ = column->target->image();
}

FieldValues::Cell FieldValues::cell_for(Column& column, int row, int element, const std::vector<int>& targets) const {
  if (!cells_) return {column.get(CLASH_NO_ROW, element), &column.text(CLASH_NO_ROW, element)};
  if (type_ == Type::text) return {0, cells_->texts.empty() ? &column.text(CLASH_NO_ROW) : &cells_->texts[row + 1]};
  const double number = cells_->cells.empty() ? load_element(type_, default_.data(), element)
                                              : load_element(type_, cells_->cells.data(),
                                                             std::ptrdiff_t{row + 1} * column.spec.width + element);
  if (number < 0 || (type_ != Type::word && type_ != Type::ref)) return {number};
  const auto place = static_cast<std::size_t>(number);
  if (type_ == Type::word) return {static_cast<double>(column.word(cells_->words.at(place)))};
  return {static_cast<double>(targets[place]), nullptr, targets[place] != unmatched};
}

template <class Visit> Match FieldValues::each_difference(Column& column, const Visit& visit) const {
  if (cells_ && (type_ != column.spec.type || default_.size() != column.cell_size()))
    throw bad_input("{} is not of the same type in both games", column.full_name());
  column.refresh();
  const std::vector<int> ours = places_among(keys_of(column.table), keys_of(rows_));
  const std::vector<int> targets =
      targets_ ? places_among(keys_of(targets_), keys_of(*column.target)) : std::vector<int>{};
  Match match{0, column.table.count};
  for (int row = 0; row < column.table.count; ++row) {
    if (ours[row] == unmatched) continue;
    bool whole = true;
    for (int element = 0; element < column.spec.width; ++element) {
      const Cell cell = cell_for(column, ours[row], element, targets);
      const bool same =
          column.spec.type == Type::text ? *cell.text == column.text(row) : cell.number == column.get(row, element);
      if (!same) visit(row, element, cell);
      whole = whole && cell.has_meaning;
    }
    match.matched += whole ? 1 : 0;
  }
  return match;
}

Match FieldValues::pin(Column& column, const std::vector<int>* only, std::optional<int> only_element) const {
  bool changed = false;
  Match match = each_difference(column, [&](int row, int element, const Cell& cell) {
    if (element != only_element.value_or(element)) return;
    if (!cell.has_meaning || (only != nullptr && !std::binary_search(only->begin(), only->end(), row))) return;
    column.spec.type == Type::text ? column.set_text(row, *cell.text) : column.set(row, element, cell.number);
    changed = true;
  });
  if (changed) column.touch();
  match.changed = changed;
  return match;
}

std::vector<int> FieldValues::rows_that_differ(Column& column) const {
  std::vector<int> rows;
  each_difference(column, [&](int row, int, const Cell& cell) {
    if (cell.has_meaning && (rows.empty() || rows.back() != row)) rows.push_back(row);
  });
  return rows;
}

double FieldValues::distance(Column& column) const {
  double sum = 0;
  const Match match = each_difference(column, [&](int row, int element, const Cell& cell) {
    sum += column.spec.is_numeric() && !column.is_lever() ? std::abs(cell.number - column.get(row, element)) : 1;
  });
  return sum + match.rows + static_cast<double>(keys_of(rows_).size()) - 2 * match.matched;
}

LinkValues::LinkValues(World& world, const Link& link)
    : link_{link},
      whole_{world.find(link.table), is_modifier(link.column_in(world)) ? nullptr : link.column_in(world)} {
  if (Column* column = link.column_in(world))
    for (Column* share : column->shares) shares_.try_emplace(contributor_of(*share), &share->table, share);
}

template <class Visit> void LinkValues::each_part(Column& column, const Visit& visit) const {
  if (!is_modifier(&column)) return visit(whole_, column);
  for (Column* share : column.shares) {
    const auto known = shares_.find(contributor_of(*share));
    visit(known != shares_.end() ? known->second : whole_, *share);
  }
}

Match LinkValues::pin(World& world, bool add_shares) const {
  Column* column = link_.column_in(world);
  if (column == nullptr) return {};
  for (const auto& [slot, values] : shares_)
    if (add_shares && is_modifier(column)) world.share(*column, slot);
  Match match;
  each_part(*column, [&](const FieldValues& values, Column& part) {
    const bool earlier = match.changed;
    match = values.pin(part);
    match.changed = match.changed || earlier;
  });
  return match;
}

double LinkValues::distance(World& world) const {
  double sum = 0;
  if (Column* column = link_.column_in(world))
    each_part(*column, [&](const FieldValues& values, Column& part) { sum += values.distance(part); });
  return sum;
}

} // namespace clashlab
