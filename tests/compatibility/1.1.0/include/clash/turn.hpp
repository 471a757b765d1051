// What a model is given each time the host calls it.
#pragma once

// A model that uses no Eigen array builds faster with CLASH_NO_EIGEN; see clashlab_add_plugin.
#ifndef CLASH_NO_EIGEN
// Eigen's own vector code adds in an order that depends on the CPU and on addresses. The compiler
// still vectorises element-wise work, which has no order.
#ifndef EIGEN_DONT_VECTORIZE
#define EIGEN_DONT_VECTORIZE
#endif
#include <Eigen/Core>
#endif

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <functional>

#include <clash/columns.hpp>
#include <clash/grid.hpp>

namespace clash {

class Turn {
public:
  Turn(clash_slot* slot, const clash_turn& turn)
      : slot_{slot}, number_{turn.number}, grid_{turn.width, turn.height, static_cast<Wrap>(turn.wrap)} {
    if (turn.size > offsetof(clash_turn, grid)) grid_.kind = static_cast<Grid::Kind>(turn.grid);
  }

  /// 0 while the world is being set up.
  int number() const { return number_; }
  const Grid& grid() const { return grid_; }

#ifndef CLASH_NO_EIGEN
  /// A column of numbers or flags of `square` as an Eigen array, with no copy; a field that is an
  /// array has a column for each element. Any other binding comes back as it is.
  template <class Binding> auto operator[](const Binding& binding) const { return view(binding, binding); }
#endif

  /// Brings the derived fields and modifiers that this model reads up to date with what it has
  /// written in this step. Lists that were taken before are then void.
  void refresh() const { detail::granted(detail::host->refresh(slot_)); }

  /// Calls `body(first, end)` on pieces of `grain` items, on the host's threads. The pieces are the
  /// same whatever the number of threads. Each must write only what is its own, and add no rows.
  template <class Body> void parallel_pieces(int count, int grain, const Body& body) const {
    struct Loop {
      clash_slot* slot;
      const Body* body;
    } loop{slot_, &body};
    const auto run = [](void* closure, std::int32_t first, std::int32_t end) {
      const Loop& shared = *static_cast<const Loop*>(closure);
      return detail::guarded(shared.slot, [&] { (*shared.body)(first, end); });
    };
    detail::granted(detail::host->parallel(slot_, count, grain, run, &loop));
  }

  /// Calls `body(row)` for all the rows of a table, likewise. Choose a grain that is about 100
  /// microseconds of work: a loop of one piece runs in place, at no cost.
  template <class Table, class Body> void parallel(const Table& rows, int grain, const Body& body) const {
    const auto start = *rows.begin();
    parallel_pieces(rows.size(), grain, [&](int first, int end) {
      for (int place = first; place < end; ++place) body(decltype(start){start.index + place});
    });
  }

private:
#ifndef CLASH_NO_EIGEN
  template <class Binding, class T, class Cell> static auto view(const Binding& binding, const In<T, Cell>&) {
    using Element = typename CellTraits<Cell>::Element;
    if constexpr (std::same_as<T, Square> && std::is_arithmetic_v<Element>) {
      constexpr int width = CellTraits<Cell>::width;
      constexpr bool read_only = std::same_as<decltype(binding.data()), const Cell*>;
      using Array = Eigen::Array<Element, Eigen::Dynamic, width, width == 1 ? Eigen::ColMajor : Eigen::RowMajor>;
      using Map = Eigen::Map<std::conditional_t<read_only, const Array, Array>>;
      return Map{reinterpret_cast<typename Map::PointerArgType>(binding.data()), binding.size(), width};
    } else {
      return binding;
    }
  }
#endif

  clash_slot* slot_;
  int number_;
  Grid grid_;
};

} // namespace clash
