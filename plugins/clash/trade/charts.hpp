// The markets that a province's merchants know. They find the way to the nearest seats on the map, and hear of
// farther ones there, so no search covers more than a few hundred squares.
#pragma once

#include <vector>

#include "ways.hpp"

namespace trade {

inline constexpr int chart_size = 20;
inline constexpr Field<Province, std::array<Province, chart_size>> markets_field{
    "markets", "The provinces that its merchants know the way to, the nearest first"};
inline constexpr Field<Province, std::array<double, chart_size>> market_costs_field{
    "market_costs",
    "What the way to each costs, before knowledge of transport",
    {.unit = "moves", .range = not_negative}};

struct Charts {
  using Chart = std::vector<std::pair<double, Province>>;

  Setup setup;
  Ways ways{setup};
  Setup tuning = setup.group("ways");
  int period = tuning.param("chart_period", 100, {5, 500}, "Turns between a province's searches for markets");
  int seats = tuning.param("neighbour_markets", 4, {1, chart_size}, "Seats at which a search is content");
  int effort = tuning.param("search_squares", 300, {10, 1500}, "Squares after which a search gives up");
  Rows<Province> provinces{setup};
  Reads<square::province> province_of{setup};
  Reads<province::seat> seat{setup};
  Reads<province::civ> civ_of{setup};
  Owns<markets_field> markets{setup};
  Owns<market_costs_field> costs{setup};

  std::vector<Province> due(const Turn& turn) const {
    std::vector<Province> found;
    for (const Province province : provinces)
      if ((turn.number() + provinces.id(province)) % period == 0) found.push_back(province);
    return found;
  }

  void redraw(const Turn& turn, const std::vector<Province>& those) const {
    constexpr int searches_per_piece = 8;
    if (those.empty()) return;
    std::vector<Chart> drawn(those.size());
    turn.parallel_pieces(static_cast<int>(those.size()), searches_per_piece, [&](int first, int end) {
      Paths paths;
      for (int place = first; place < end; ++place) drawn[place] = search(turn.grid(), those[place], paths);
    });
    for (std::size_t place = 0; place < those.size(); ++place) keep(those[place], drawn[place]);
  }

  /// The cost of the way between two provinces, or `unbounded` if it is not on the chart.
  double cost(Province home, Province source) const {
    const auto found = std::ranges::find(markets[home], source);
    return found == markets[home].end() ? unbounded : costs[home][found - markets[home].begin()];
  }

private:
  static constexpr int radius = 20;
  static_assert(radius % 2 == 0);
  static constexpr int side = 2 * radius + 1;

  /// The search runs in a window around the seat, so its memory does not grow with the map.
  Chart search(const Grid& grid, Province home, Paths& paths) const {
    Chart chart;
    if (!seat[home]) return chart;
    const Grid window{side, side, Wrap::none, grid.kind};
    const int west = grid.x(seat[home]) - radius;
    const int middle = radius + (grid.is_hex() ? grid.y(seat[home]) % 2 : 0); // so that its odd rows are the map's
    const int north = grid.y(seat[home]) - middle;
    const auto on_map = [&](Square place) { return grid.at(west + place.index % side, north + place.index / side); };
    const bool sails = ways.sailing.known_to(civ_of[home]);
    Square here;
    int squares = 0;
    const auto step = [&](Square, Square place, Direction direction) {
      const Square to = on_map(place);
      return to ? ways.cost(here, to, direction, sails) : unbounded;
    };
    const auto enough = [&](Square place) {
      here = on_map(place);
      const Province province = province_of[here];
      if (province != home && seat[province] == here) chart.emplace_back(paths.cost_to(place), province);
      return std::ssize(chart) >= seats || ++squares >= effort;
    };
    paths.search(window, std::array{window.at(radius, middle)}, unbounded, step, enough);
    add_hearsay(home, chart);
    return chart;
  }

  void add_hearsay(Province home, Chart& chart) const {
    for (const auto& [so_far, neighbour] : Chart{chart})
      for (int place = 0; place < chart_size; ++place) {
        const Province heard = markets[neighbour][place];
        if (heard && heard != home) chart.emplace_back(so_far + costs[neighbour][place], heard);
      }
    std::ranges::sort(chart);
  }

  void keep(Province home, const Chart& chart) const {
    markets[home] = {};
    costs[home] = {};
    int known = 0;
    for (const auto& [so_far, market] : chart) {
      if (known == chart_size) break;
      if (cost(home, market) < unbounded) continue;
      markets[home][known] = market;
      costs[home][known++] = so_far;
    }
  }
};

} // namespace trade
