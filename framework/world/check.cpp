// The check of a column after a model has written it.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "base/error.hpp"
#include "world/naming.hpp"

// Comparisons are exact, so the widest vectors may be used. The sanitizers cannot start beside such clones.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define CLASHLAB_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define CLASHLAB_WIDE
#endif

namespace clashlab {
namespace {

constexpr double slack = 1e-9;
constexpr int rows_in_mark = 1 << CLASH_MARK_SHIFT;

/// A large column comes from memory half as fast again when its four quarters are read side by side.
template <class T, class Visit>
[[gnu::always_inline]] inline void in_quarters(const T* values, std::size_t count, const Visit& visit) {
  const std::size_t quarter = count / 4;
  for (std::size_t at = 0; at < quarter; ++at) {
    visit(values[at]);
    visit(values[at + quarter]);
    visit(values[at + 2 * quarter]);
    visit(values[at + 3 * quarter]);
  }
  for (std::size_t at = 4 * quarter; at < count; ++at) visit(values[at]);
}

CLASHLAB_WIDE bool numbers_within(const double* values, std::size_t count, double low, double high) {
  std::int64_t inside = 0;
  in_quarters(values, count, [&](double value) {
    inside += static_cast<std::int64_t>(value >= low) & static_cast<std::int64_t>(value <= high);
  });
  return inside == static_cast<std::int64_t>(count);
}

CLASHLAB_WIDE bool wholes_within(const std::int32_t* values, std::size_t count, std::int32_t low, std::int32_t high) {
  std::int32_t least = low;
  std::int32_t most = high;
  in_quarters(values, count, [&](std::int32_t value) {
    least = value < least ? value : least;
    most = value > most ? value : most;
  });
  return least == low && most == high;
}

std::pair<std::int32_t, std::int32_t> whole_bounds(const Column& column) {
  const auto held = [](double bound) {
    return static_cast<std::int32_t>(std::clamp<double>(bound, INT32_MIN, INT32_MAX));
  };
  if (column.spec.type == Type::whole) return {held(std::ceil(column.spec.min)), held(std::floor(column.spec.max))};
  if (column.spec.type == Type::ref) return {CLASH_NO_ROW, column.target->count - 1};
  return {0, static_cast<std::int32_t>(column.spec.labels.size()) - 1};
}

} // namespace

std::string Column::check() {
  const std::string fault = check_default();
  return fault.empty() ? check_rows(0, table.count) : fault;
}

std::string Column::check_written(int first, int end) {
  if (first == CLASH_NO_ROW)
    if (std::string fault = check_default(); !fault.empty()) return fault;
  first = std::max(first, 0);
  return tracked_ ? check_marked(first, end) : check_rows(first, end);
}

std::string Column::check_marked(int first, int end) {
  const std::string_view all{reinterpret_cast<const char*>(marks),
                             static_cast<std::size_t>(end + rows_in_mark - 1) / rows_in_mark};
  const auto row_of = [end](std::size_t mark) { return std::min(end, static_cast<int>(mark) * rows_in_mark); };
  for (std::size_t run = all.find('\1', first / rows_in_mark); run != std::string_view::npos;) {
    const std::size_t past = std::min(all.size(), all.find_first_not_of('\1', run));
    if (std::string fault = check_rows(row_of(run), row_of(past)); !fault.empty()) return fault;
    run = all.find('\1', past);
  }
  return {};
}

std::string Column::check_default() {
  if (std::memcmp(cells_.data(), default_.data(), default_.size()) == 0) return {};
  std::copy(default_.begin(), default_.end(), cells_.begin());
  return fmt::format("it wrote {} through a reference to no row", full_name());
}

std::string Column::check_rows(int first, int end) {
  const auto width = static_cast<std::size_t>(spec.width);
  if (spec.type == Type::number) return check_numbers(first * width, end * width);
  if (spec.element_size() == sizeof(std::int32_t)) return check_wholes(first * width, end * width);
  return spec.type == Type::flag ? check_flags(first * width, end * width) : std::string{};
}

std::string Column::check_numbers(std::size_t first, std::size_t end) {
  const std::span values{as<double>() + first, end - first};
  const double low = std::max(spec.min, std::numeric_limits<double>::lowest());
  const double high = std::min(spec.max, std::numeric_limits<double>::max());
  if (numbers_within(values.data(), values.size(), low, high)) return {};
  for (double& value : values) {
    const double held = std::clamp(value, low, high);
    if (!(std::abs(value - held) <= slack * std::max(1.0, std::abs(held)))) return fault_at(&value - as<double>());
    value = held;
  }
  return {};
}

std::string Column::check_wholes(std::size_t first, std::size_t end) const {
  const std::int32_t* values = as<std::int32_t>();
  const auto [low, high] = whole_bounds(*this);
  if (wholes_within(values + first, end - first, low, high)) return {};
  while (values[first] >= low && values[first] <= high) ++first;
  return fault_at(first);
}

std::string Column::check_flags(std::size_t first, std::size_t end) const {
  std::uint8_t all_bits = 0;
  for (const char flag : bytes().substr(first, end - first)) all_bits |= flag;
  return all_bits <= 1 ? std::string{} : fault_at(bytes().find_first_not_of(std::string_view{"\0\1", 2}, first));
}

std::string Column::fault_at(std::size_t place) const {
  const int row = static_cast<int>(place / spec.width);
  const int element = static_cast<int>(place % spec.width);
  const double value = get(row, element);
  const std::string where =
      fmt::format("{}{} of {} {}", full_name(), is_array() ? "." + spec.element_name(element) : "", table.spec.name,
                  row_name(table, row));
  if (!std::isfinite(value)) return fmt::format("{} is {}", where, std::isnan(value) ? "NaN" : "infinite");
  if (spec.type == Type::number || spec.type == Type::whole)
    return fmt::format("{} is {}, out of its range {}", where, exact(value), range_text(spec.min, spec.max));
  return fmt::format("{} is {}, which is no {}", where, exact(value),
                     spec.type == Type::ref ? "row of " + spec.target : "value of its type");
}

} // namespace clashlab
