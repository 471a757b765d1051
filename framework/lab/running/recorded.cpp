#include "lab/running/recorded.hpp"

#include <algorithm>

namespace clashlab::lab {
namespace {

/// Takes one row off the front of our own CSV. Its cells keep their quotes.
Names take_row(std::string_view& text) {
  Names cells{""};
  for (bool quoted = false; !text.empty();) {
    const char letter = text.front();
    text.remove_prefix(1);
    quoted = quoted != (letter == '"');
    if (!quoted && letter == '\n') break;
    if (!quoted && letter == ',') {
      cells.emplace_back();
    } else {
      cells.back() += letter;
    }
  }
  return cells;
}

Names columns_in(std::string_view header) { return take_row(header); }

/// By table: those of the first run, and then any that later runs add.
std::map<std::string, Names> columns_of_all(const Store& store, const Plan& plan) {
  std::map<std::string, Names> all;
  store.each_run(plan, [&](const RunResult& run) {
    const RunDetails details = store.details(run.run);
    for (const auto& [name, table] : details.tables) {
      const Names own = columns_in(table.header);
      Names& columns = all.try_emplace(name, own).first->second;
      for (const std::string& column : own == columns ? Names{} : own)
        if (!contains(columns, column)) columns.push_back(column);
    }
  });
  return all;
}

/// Each row begins with its run, which the headers leave out.
std::string rearranged(std::string_view rows, const Names& own, const Names& wanted) {
  std::vector<std::size_t> places;
  for (const std::string& column : wanted) places.push_back(1 + std::ranges::find(own, column) - own.begin());
  std::string text;
  while (!rows.empty()) {
    const Names cells = take_row(rows);
    text += cells[0];
    for (const std::size_t place : places) text += "," + (place < cells.size() ? cells[place] : "");
    text += "\n";
  }
  return text;
}

} // namespace

void write_recorded(const OutputFolder& folder, const Store& store, const Plan& plan) {
  const std::map<std::string, Names> columns = columns_of_all(store, plan);
  std::map<std::string, AtomicFile> files;
  for (const auto& [table, names] : columns)
    files.try_emplace(table, folder.draft(table + ".csv")).first->second.write("run," + joined(names, ",") + "\n");
  store.each_run(plan, [&](const RunResult& run) {
    store.each_recorded(run.run, [&](const std::string& table, const std::string& header, std::string_view rows) {
      const Names own = columns_in(header);
      if (own == columns.at(table)) return files.at(table).write(rows);
      files.at(table).write(rearranged(rows, own, columns.at(table)));
    });
  });
  for (auto& [table, file] : files) file.commit();
}

} // namespace clashlab::lab
