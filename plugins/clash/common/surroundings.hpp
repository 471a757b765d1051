// Whom the people of a province meet. Looking costs a pass over its squares, and what follows from
// it is slow, so the provinces take turns.
#pragma once

#include <algorithm>
#include <vector>

#include <clash/plugin.hpp>

namespace clash_family {

/// Spreads slow work over the turns. A rate is multiplied by the turns that one visit stands for.
struct Rota {
  clash::Setup setup;
  int period = setup.param("survey_every", 8, {1, 20}, "Turns between two visits to a province for slow changes");
  clash::Rows<clash::Province> provinces{setup};

  bool due(int id, const clash::Turn& turn) const { return (id + turn.number()) % period == 0; }
  bool due(clash::Province province, const clash::Turn& turn) const { return due(provinces.id(province), turn); }
  double per_visit(double rate) const { return std::min(1.0, rate * period); }

  /// What `look(province)` finds in each province that is due, in their order. The looks run in parallel.
  template <class Look> auto survey(const clash::Turn& turn, const Look& look) const {
    std::vector<std::pair<clash::Province, decltype(look(clash::Province{}))>> found;
    for (const clash::Province province : provinces)
      if (due(province, turn)) found.emplace_back().first = province;
    turn.parallel_pieces(static_cast<int>(found.size()), 32, [&](int first, int end) {
      for (auto& [province, sight] : std::span{found}.subspan(first, end - first)) sight = look(province);
    });
    return found;
  }
};

struct Surroundings {
  clash::Setup setup;
  clash::Reads<clash::province::squares> squares{setup};
  clash::Reads<clash::square::province> province_of{setup};
  clash::Reads<clash::province::merchants> merchants{setup};
  clash::Reads<clash::merchant::source> source{setup};
  clash::Reads<clash::merchant::cargo> cargo{setup};

  /// Visits each square beside the province, once for each of its squares that it touches.
  template <class Visit> void border(clash::Province province, const clash::Grid& grid, const Visit& visit) const {
    // Whether a neighbour lies outside is too hard to foresee for a branch, so a batch is sifted without one.
    constexpr std::size_t batch = 32;
    for (auto rest = squares[province]; !rest.empty(); rest = rest.subspan(std::min(batch, rest.size()))) {
      std::array<std::int32_t, 8 * batch> outside;
      std::size_t count = 0;
      for (const clash::Square square : rest.first(std::min(batch, rest.size()))) {
        for (const clash::Square beside : grid.around(square)) {
          outside[count] = beside.index;
          count += std::size_t{beside.index >= 0} & std::size_t{province_of[beside] != province};
        }
      }
      for (const std::int32_t index : std::span{outside}.first(count)) visit(clash::Square{index});
    }
  }

  void add_neighbours(clash::Province province, const clash::Grid& grid, std::vector<clash::Province>& found) const {
    border(province, grid, [&](clash::Square beside) { add_once(found, province_of[beside]); });
  }

  void add_partners(clash::Province province, std::vector<clash::Province>& found) const {
    for (const clash::Merchant merchant : merchants[province])
      if (cargo[merchant] > 0 && source[merchant] != province) add_once(found, source[merchant]);
  }

  template <class Row> static void add_once(std::vector<Row>& found, Row row) {
    if (row && std::find(found.begin(), found.end(), row) == found.end()) found.push_back(row);
  }
};

} // namespace clash_family
