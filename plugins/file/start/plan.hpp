// All that the designer wrote, gathered from the parameters and the files that they name.
#pragma once

#include <map>

#include <clash/setup.hpp>

#include "common/foreign.hpp"
#include "common/text_grid.hpp"
#include "records.hpp"

namespace file_family {

class Plan {
public:
  explicit Plan(const Setup& setup) {
    const Value path = setup.path("path", nullptr, "A YAML file with any of the keys below, which add to it");
    std::vector<std::pair<std::string_view, Value>> given;
    given.reserve(parts.size());
    for (const Part& part : parts) given.emplace_back(part.key, setup.value(part.key, nullptr, part.doc));
    if (path) {
      const Value file = path.yaml_file();
      file.allow({"civs", "provinces", "cultures", "religions", "armies", "tables", "painting", "painting_at"});
      for (const Value& value : file.items()) read(value.key(), value);
    }
    for (const auto& [key, value] : given) read(key, value);
    mirror_relations();
  }

  /// By the name of the table.
  std::map<std::string, Records, std::less<>> tables{{"civ", {}}, {"province", {}}};
  Records armies;
  std::optional<TextGrid> painting;
  std::optional<Entry> painting_at;

private:
  struct Part {
    const char* key;
    const char* doc;
  };

  static constexpr std::array<Part, 8> parts{{
      {"civs", "Rows of civ, written here or in a CSV or YAML file; `at: [x, y]` gives one a 3x3 province"},
      {"provinces",
       "Rows of province, each with a `rect: [west, north, east, south]` or a `paint` symbol, and its `pop`"},
      {"cultures", "Rows of culture"},
      {"religions", "Rows of religion"},
      {"armies", "Rows of unit, each `at` a square or a province; those of a civ on one square form a task force"},
      {"tables", "Rows of any other table, by the table's name"},
      {"painting", "A text grid with the `paint` symbol of a province on each of its squares"},
      {"painting_at", "The square of the painting's north-west corner, if it covers only part of the map"},
  }};

  void read(std::string_view key, const Value& value) {
    if (!value) return;
    if (key == "painting") {
      read_painting(value);
    } else if (key == "painting_at") {
      painting_at = Entry{"painting_at", joined(value), value.where()};
    } else if (key == "armies") {
      append(armies, read_records(value, "unit"));
    } else if (key == "tables") {
      if (!value.is_map()) value.fail("'tables' must be a map from the names of tables to their rows");
      for (const Value& rows : value.items()) read_table(rows.key(), rows);
    } else {
      read_table(key.substr(0, key.size() - 1), value);
    }
  }

  void read_painting(const Value& path) {
    const File file = path.text_file();
    try {
      painting.emplace(file);
    } catch (const BadInput&) {
      const std::string_view kind = foreign_kind(path.binary_file().content, file.content);
      if (kind.empty()) throw;
      refuse(place(file, 1), "this is ", kind, "; a painting must be a text grid, with one character for each square");
    }
  }

  void read_table(std::string_view table, const Value& rows) {
    append(tables[std::string{table}], read_records(rows, table));
  }

  static void append(Records& all, const Records& more) { all.insert(all.end(), more.begin(), more.end()); }

  /// A war or an alliance has two sides, so one row is enough to write.
  void mirror_relations() {
    Records& relations = tables["relation"];
    std::map<std::pair<std::string, std::string>, Record> written;
    for (const Record& row : relations) {
      if (row.needed("civ").value == row.needed("other").value)
        refuse(row.where, "a relation needs two different civs");
      if (!written.emplace(std::pair{row["civ"], row["other"]}, row).second)
        refuse(row.where, "the relation of ", row["civ"], " to ", row["other"], " is given twice");
    }
    for (const auto& [pair, row] : written) {
      if (written.contains({pair.second, pair.first})) continue;
      Record back{row.where, {{"civ", pair.second, row.where}, {"other", pair.first, row.where}}};
      for (const char* mutual : {"war", "allied", "truce_until"})
        if (const Entry* entry = row.find(mutual)) back.entries.push_back(*entry);
      relations.push_back(back);
    }
  }
};

} // namespace file_family
