// Gives each province its squares: those painted with its symbol, then those of its rectangles.
#pragma once

#include <clash/data_model.hpp>

#include "scribe.hpp"

namespace file_family {

/// Only land is taken, so borders may be drawn roughly over the sea. A later claim beats an earlier one.
struct Borders {
  Setup setup;
  Reads<square::terrain> terrain{setup};
  Changes<square::province> province_of{setup};
  Changes<province::name> name{setup};
  Changes<province::civ> owner{setup};
  Changes<province::seat> seat{setup};
  Reads<civ::name> civ_name{setup};
  Reads<civ::alive> alive{setup};
  Reads<square::start_order> start_order{setup};
  Adds<Province> provinces{setup};

  void draw(const Grid& grid, const Plan& plan, const Written<Province>& written) const {
    std::map<std::string_view, Province> symbols;
    for (const auto& [province, record] : written) {
      const Entry* paint = record->find("paint");
      if (paint == nullptr) continue;
      TextGrid::check_symbol(paint->value, paint->where);
      if (!plan.painting) refuse(paint->where, "'paint' needs a painting; name its file with the parameter 'painting'");
      if (const auto [taken, fresh] = symbols.emplace(paint->value, province); !fresh)
        refuse(paint->where, "'", paint->value, "' already stands for ", name[taken->second]);
    }
    if (plan.painting) paint(grid, plan, symbols);
    for (const auto& [province, record] : written)
      if (const Entry* rect = record->find("rect")) fill(grid, *rect, province);
  }

  /// Founds a province for each civ that is `at` a square, then for the landless at the map's start positions.
  void place_civs(const Grid& grid, const Written<Civ>& civs, Written<Province>& written) const {
    for (const auto& [civ, record] : civs)
      if (const Entry* at = record->find("at"))
        written.emplace_back(found(grid, civ, free_square(grid, civ, *at)), record);
    std::set<Civ> landed;
    for (const auto& [province, record] : written) landed.insert(owner[province]);
    std::set<std::pair<int, Square>> positions;
    for (const Square square : terrain.rows())
      if (start_order[square] > 0 && terrain[square] != Terrain::ocean) positions.emplace(start_order[square], square);
    auto next = positions.begin();
    for (const auto& [civ, record] : civs) {
      while (next != positions.end() && province_of[next->second]) ++next;
      if (next != positions.end() && alive[civ] && !landed.contains(civ))
        written.emplace_back(found(grid, civ, next->second), record);
    }
  }

  Square free_square(const Grid& grid, Civ civ, const Entry& at) const {
    const Square centre = square_of(grid, at);
    if (terrain[centre] == Terrain::ocean)
      refuse(at.where, civ_name[civ], " cannot start at ", at.value, ", in the ocean");
    if (province_of[centre])
      refuse(at.where, civ_name[civ], " cannot start at ", at.value, ", in ", name[province_of[centre]]);
    return centre;
  }

  Province found(const Grid& grid, Civ civ, Square centre) const {
    const Province province = provinces.add();
    name.set(province, civ_name[civ]);
    owner[province] = civ;
    seat[province] = centre;
    grid.within(centre, 1, [&](Square square) {
      if (!province_of[square]) claim(square, province);
    });
    return province;
  }

  void claim(Square square, Province province) const {
    if (terrain[square] != Terrain::ocean) province_of[square] = province;
  }

  void paint(const Grid& grid, const Plan& plan, const std::map<std::string_view, Province>& symbols) const {
    const TextGrid& painting = *plan.painting;
    const Square corner = plan.painting_at ? square_of(grid, *plan.painting_at) : Square{0};
    if (!plan.painting_at && (painting.width() != grid.width || painting.height() != grid.height))
      refuse(painting.where(painting.marks().front()), "the painting is ", painting.width(), "x", painting.height(),
             " but the map is ", grid.width, "x", grid.height, "; to paint a part of it, give painting_at");
    for (int index = 0; const TextGrid::Mark& mark : painting.marks()) {
      const Square square =
          grid.at(grid.x(corner) + index % painting.width(), grid.y(corner) + index / painting.width());
      ++index;
      if (!square) refuse(painting.where(mark), "the painting runs off the ", grid.width, "x", grid.height, " map");
      if (const auto found = symbols.find(mark.symbol); found != symbols.end())
        claim(square, found->second);
      else if (mark.symbol != "." && mark.symbol != "~" && mark.symbol != "-")
        refuse(painting.where(mark), "no province has the paint '", mark.symbol,
               "'; use . ~ or - for a square without one");
    }
  }

  void fill(const Grid& grid, const Entry& rect, Province province) const {
    const std::vector<int> edges = whole_numbers(rect.value);
    if (edges.empty() || edges.size() % 4 != 0)
      refuse(rect.where, "'rect' must be [west, north, east, south] or a list of such, not '", rect.value, "'");
    for (std::size_t first = 0; first < edges.size(); first += 4) {
      const Square from = square_at(grid, edges[first], edges[first + 1], rect.where);
      const Square to = square_at(grid, edges[first + 2], edges[first + 3], rect.where);
      const bool over_the_edge = grid.x(to) < grid.x(from);
      if (grid.y(to) < grid.y(from) || (over_the_edge && grid.wrap == Wrap::none))
        refuse(rect.where, "'rect' must be [west, north, east, south]: two corners, not a corner and a size");
      for (int y = grid.y(from); y <= grid.y(to); ++y)
        for (int x = grid.x(from); x <= grid.x(to) + (over_the_edge ? grid.width : 0); ++x)
          claim(grid.at(x, y), province);
    }
  }
};

} // namespace file_family
