#include "sections.hpp"

namespace civ2 {

std::string Line::text(int field) const {
  std::string shown;
  for (const char letter : (*this)[field]) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool high_control = byte < 0xa0 && shown.ends_with('\xc2');
    if (high_control) shown.pop_back();
    shown += high_control || byte < ' ' || byte == 0x7f ? ' ' : letter;
  }
  return shown;
}

Sections::Sections(std::string_view text) {
  Section* open = nullptr;
  bool skips_comments = false;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_until(text, "\n"), blanks);
    if (!line.empty()) last_line_ = number;
    if (line.starts_with('@')) {
      const auto [entry, is_first] = all_.try_emplace(in_capitals(line), Section{number, {}});
      open = is_first ? &entry->second : nullptr;
      skips_comments = entry->first == "@COSMIC2";
    } else if (line.empty() || (line.starts_with(';') && !skips_comments)) {
      open = nullptr;
    } else if (open != nullptr && !line.starts_with(';')) {
      open->rows.push_back({number, trimmed(line.substr(0, line.find(';')), blanks)});
    }
  }
}

const Section& Sections::operator[](std::string_view header) const {
  const auto found = all_.find(header);
  return found == all_.end() ? absent_ : found->second;
}

} // namespace civ2
