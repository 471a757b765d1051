// Derived fields and modifiers. Sums run in row order, so they are the same bits every time.
#include <algorithm>
#include <cstring>

#include "world/table.hpp"

namespace clashlab {
namespace {

/// Most of a large map is in no province, and such rows are passed over this many at a time.
constexpr int stride = 16;

bool refer_to_none(const std::int32_t* to) {
  std::int32_t common_bits = CLASH_NO_ROW;
  for (int at = 0; at < stride; ++at) common_bits &= to[at];
  return common_bits < 0;
}

/// Calls `visit(from, to)` for each row that refers to one.
template <class Visit> void each_reference(const Column& via, const Visit& visit) {
  const std::int32_t* to = via.as<std::int32_t>();
  const auto rows = static_cast<std::uint32_t>(via.target->count);
  for (int first = 0, count = via.table.count; first < count; first += stride) {
    if (first + stride <= count && refer_to_none(to + first)) continue;
    for (int from = first, end = std::min(count, first + stride); from < end; ++from)
      if (static_cast<std::uint32_t>(to[from]) < rows) visit(from, to[from]);
  }
}

template <class T> void add_up(Column& total) {
  T* sums = total.as<T>();
  const T* values = total.source->as<T>();
  const int width = total.spec.width;
  if (width == 1) return each_reference(*total.via, [&](int from, int to) { sums[to] += values[from]; });
  each_reference(*total.via, [&](int from, int to) {
    for (int element = 0; element < width; ++element) sums[to * width + element] += values[from * width + element];
  });
}

void look_up(Column& copy) {
  const std::int32_t* to = copy.via->as<std::int32_t>();
  const Column& source = *copy.source;
  const auto size = static_cast<std::ptrdiff_t>(copy.cell_size());
  for (int row = 0, count = copy.table.count; row < count; ++row) {
    if (copy.spec.type == Type::text) {
      copy.set_text(row, source.text(to[row]));
    } else if (copy.spec.type == Type::word) {
      for (int element = 0; element < copy.spec.width; ++element)
        copy.set(row, element, copy.word(source.text(to[row], element)));
    } else if (size == sizeof(std::int32_t)) {
      copy.as<std::int32_t>()[row] = source.as<std::int32_t>()[to[row]];
    } else {
      std::memcpy(copy.as<char>() + row * size, source.as<char>() + to[row] * size, size);
    }
  }
}

void invert(Column& lists) {
  auto* spans = lists.as<clash_span>();
  std::vector<std::int32_t>& holders = lists.list_holders();
  // A few armies on a million squares must not cost a pass over those. Squares never move, so the old holders are
  // known.
  if (lists.table.spec.life == CLASH_FIXED) {
    for (const std::int32_t row : holders)
      if (row < lists.table.count) spans[row] = {};
  } else {
    std::memset(lists.data, 0, lists.bytes().size());
  }
  holders.clear();
  each_reference(*lists.via, [&](int, int to) {
    if (spans[to].count++ == 0) holders.push_back(to);
  });
  int listed = 0;
  for (const std::int32_t row : holders) {
    spans[row].first = listed;
    listed += std::exchange(spans[row].count, 0);
  }
  std::vector<std::int32_t>& items = lists.list_items();
  items.resize(listed);
  each_reference(*lists.via, [&](int from, int to) { items[spans[to].first + spans[to].count++] = from; });
  lists.items = items.data();
}

void combine(Column& modifier) {
  const bool multiply = modifier.spec.shares == CLASH_SHARES_MULTIPLY;
  const std::span totals{modifier.as<double>(), modifier.bytes().size() / sizeof(double)};
  std::fill(totals.begin(), totals.end(), multiply ? 1 : 0);
  for (const Column* share : modifier.shares) {
    const double* values = share->as<double>();
    for (std::size_t at = 0; at < totals.size(); ++at)
      totals[at] = multiply ? totals[at] * values[at] : totals[at] + values[at];
  }
  for (double& total : totals) total = std::clamp(total, modifier.spec.min, modifier.spec.max);
}

void compute(Column& column) {
  if (column.spec.derive == CLASH_STORED) return combine(column);
  if (column.spec.derive == CLASH_LOOK_UP) return look_up(column);
  if (column.spec.derive == CLASH_INVERSE) return invert(column);
  std::memset(column.data, 0, column.bytes().size());
  switch (column.spec.derive) {
  case CLASH_SUM: return column.spec.type == Type::number ? add_up<double>(column) : add_up<std::uint32_t>(column);
  case CLASH_COUNT: return each_reference(*column.via, [&](int, int to) { ++column.as<std::int32_t>()[to]; });
  default:
    return each_reference(*column.via, [&](int from, int to) {
      column.as<std::uint8_t>()[to] |= column.source->as<std::uint8_t>()[from];
    });
  }
}

} // namespace

void Column::refresh() {
  if (!computed()) return;
  std::uint64_t inputs = 1 + table.reshapes(); // stamps only rise, so their sum moves when any does
  for (Column* input : {source, via}) {
    if (input == nullptr) continue;
    input->refresh();
    inputs += input->stamp();
  }
  for (const Column* share : shares) inputs += share->stamp();
  if (inputs == derived_at_) return;
  compute(*this);
  derived_at_ = inputs;
  touch();
}

} // namespace clashlab
