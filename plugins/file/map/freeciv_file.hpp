// Freeciv's saves: [sections] of key=value, in which a value is a list of cells or a {table} of such lists.
#pragma once

#include <map>
#include <span>

#include "common/text.hpp"

namespace file_family {

class FreecivFile {
public:
  struct Line {
    int number = 0;
    int first_column = 0; ///< of the first cell, inside its quotes
    std::vector<std::string_view> cells = {};

    std::string_view operator[](std::size_t cell) const { return cell < cells.size() ? cells[cell] : ""; }
  };

  static bool is_one(const File& file) {
    for (std::string_view rest = file.content; !rest.empty();)
      if (const auto line = trimmed(take_until(rest, "\n")); line == "[savefile]" || line == "[scenario]") return true;
    return false;
  }

  explicit FreecivFile(const File& file) {
    std::string_view section;
    std::vector<Line>* table = nullptr;
    std::string_view rest = file.content;
    for (int number = 1; !rest.empty(); ++number) {
      std::string_view text = trimmed(take_until(rest, "\n"));
      if (text.starts_with('[') || text.starts_with('}')) table = nullptr;
      if (text.starts_with('[')) section = text;
      if (text.empty() || (section != "[savefile]" && section != "[settings]" && section != "[map]")) continue;
      if (table != nullptr) {
        table->push_back({number, 2, split(text)});
      } else if (text.find('=') != std::string_view::npos) {
        const std::string_view key = take_until(text, "=");
        std::vector<Line>& lines = entries_[sentence(section, key)];
        if (text.starts_with('{'))
          table = &lines; // its first line only names the columns
        else
          lines.push_back({number, static_cast<int>(key.size()) + 3, split(text)});
      }
    }
  }

  /// The rows of a table, or the one line of any other value, as `file["[map]t0000"]`; none if it is absent.
  std::span<const Line> operator[](const std::string& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? std::span<const Line>{} : found->second;
  }

private:
  static std::vector<std::string_view> split(std::string_view text) {
    std::vector<std::string_view> cells;
    while (!text.empty()) {
      const bool quoted = text.starts_with('"');
      if (quoted) text.remove_prefix(1);
      cells.push_back(take_until(text, quoted ? "\"" : ","));
      if (quoted) take_until(text, ",");
    }
    return cells;
  }

  std::map<std::string, std::vector<Line>> entries_;
};

} // namespace file_family
