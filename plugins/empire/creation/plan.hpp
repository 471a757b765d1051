// What a scenario may write by hand: the countries, the map, and who holds what.
#pragma once

#include <cctype>
#include <optional>
#include <string>
#include <vector>

#include <clash/setup.hpp>

#include "common/terms.hpp"

namespace empire {

/// A block of text with one character for each sector. Spaces and empty lines do not count.
class Chart {
public:
  Chart(const Value& value, std::string_view symbols) {
    if (!value) return;
    std::string row;
    for (const char symbol : std::string{value.text()} + '\n') {
      if (symbol == '\n') {
        end_row(value, row);
      } else if (symbols.find(symbol) != std::string_view::npos) {
        row += symbol;
      } else if (std::isspace(static_cast<unsigned char>(symbol)) == 0) {
        const bool printable = std::isprint(static_cast<unsigned char>(symbol)) != 0;
        value.fail(sentence("row ", height, " of '", value.key(), "' has ",
                            printable ? sentence("'", symbol, "'") : "a character outside ASCII", "; use one of ",
                            symbols));
      }
    }
    if (height == 0) value.fail(sentence("'", value.key(), "' has no rows"));
  }

  explicit operator bool() const { return height > 0; }

  int width = 0;
  int height = 0;
  std::string cells;

private:
  void end_row(const Value& value, std::string& row) {
    if (row.empty()) return;
    if (height > 0 && static_cast<int>(row.size()) != width)
      value.fail(
          sentence("row ", height, " of '", value.key(), "' has ", row.size(), " sectors, and row 0 has ", width));
    width = static_cast<int>(row.size());
    cells += std::exchange(row, "");
    ++height;
  }
};

struct Country {
  std::string name;
  std::optional<Value> at = {};

  /// None if the country is to be placed by chance.
  Square start(const Grid& grid) const {
    if (!at) return {};
    const std::vector<Value> parts = at->is_list() ? at->items() : std::vector<Value>{};
    if (parts.size() != 2) at->fail("'at' must be [x, y]");
    const int x = parts[0].whole({0, grid.width - 1.0});
    return grid.at(x, parts[1].whole({0, grid.height - 1.0}));
  }
};

inline std::string usual_name(int place) {
  constexpr std::array names{"Avalon", "Borduria", "Cockaigne", "Dorado", "Erewhon", "Freedonia",
                             "Gondal", "Hyborea",  "Illyria",   "Laputa", "Meropis", "Nod"};
  const int count = static_cast<int>(names.size());
  return sentence(names[place % count], place < count ? "" : std::to_string(place / count + 1));
}

/// A number, or a list of names or of {name, at}.
inline std::vector<Country> read_countries(const Value& value) {
  std::vector<Country> countries;
  if (!value.is_list()) {
    for (int place = 0, count = value.whole({0, 1000}); place < count; ++place)
      countries.push_back({usual_name(place)});
    return countries;
  }
  for (const Value& item : value.items()) {
    if (!item.is_scalar()) item.allow({"name", "at"});
    Country country{std::string{(item.is_scalar() ? item : item["name"]).text()}};
    if (item.is_map() && item["at"]) country.at = item["at"];
    if (std::any_of(countries.begin(), countries.end(),
                    [&](const Country& other) { return other.name == country.name; }))
      item.fail(sentence("two countries are called '", country.name, "'"));
    countries.push_back(country);
  }
  return countries;
}

struct Plan {
  Setup setup;
  Value countries_given =
      setup.value("countries", "6", "How many countries, or a list of names or of {name, at: [x, y]}");
  Value map_given = setup.value("map", nullptr, "Rows of designation characters, in place of random land");
  Value owners_given =
      setup.value("owners", nullptr, "Rows like those of `map`, with 1 to 9 for each country's sectors");
  std::optional<int> power =
      setup.optional<int>("powerTwo", {4, 8}, "Makes the world a square of side 2 to this power");

  std::vector<Country> countries = {};
  std::optional<Chart> map = {};
  std::string owners = {};

  void read() {
    countries = read_countries(countries_given);
    if (map_given) map.emplace(map_given, map_symbols);
    if (map) setup.shape_world(map->width, map->height);
    if (!map && power) setup.shape_world(1 << *power, 1 << *power);
    if (owners_given) read_owners();
  }

  /// The place of a sector's owner among the countries, or -1.
  int holder(Square square) const {
    return owners.empty() || owners[square.index] == '.' ? -1 : owners[square.index] - '1';
  }

private:
  void read_owners() {
    const Chart chart{owners_given, std::string_view{".123456789"}.substr(0, countries.size() + 1)};
    if (!map || chart.width != map->width || chart.height != map->height)
      owners_given.fail("'owners' needs a 'map' of the same size");
    owners = chart.cells;
    for (int index = 0; index < static_cast<int>(owners.size()); ++index)
      if (owners[index] != '.' && map->cells[index] == '.')
        owners_given.fail(sentence("nobody can own the sea at ", index % map->width, ",", index / map->width));
  }
};

} // namespace empire
