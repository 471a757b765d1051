#pragma once

#include <clash/words.hpp>

namespace clash::detail {

CLASH_INLINE void append(std::string& text, std::string_view part) { text += part; }
CLASH_INLINE void append(std::string& text, const std::string& part) { text += part; }
CLASH_INLINE void append(std::string& text, const char* part) { text += part; }
CLASH_INLINE void append(std::string& text, int part) { append<int>(text, part); }
CLASH_INLINE void append(std::string& text, double part) { append<double>(text, part); }

CLASH_INLINE std::size_t typing_distance(std::string_view a, std::string_view b) {
  const auto same = [](char x, char y) { return (x | ' ') == (y | ' '); };
  std::vector<std::size_t> older(b.size() + 1), old(b.size() + 1), now(b.size() + 1);
  std::iota(now.begin(), now.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(now);
    now[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      now[j] = std::min({old[j] + 1, now[j - 1] + 1, old[j - 1] + (same(a[i - 1], b[j - 1]) ? 0 : 1)});
      if (i > 1 && j > 1 && same(a[i - 1], b[j - 2]) && same(a[i - 2], b[j - 1]))
        now[j] = std::min(now[j], older[j - 2] + 1);
    }
  }
  return now.back();
}

CLASH_INLINE void Speller::consider(std::string_view name) {
  if (name.empty()) return;
  if (++count_ <= most_listed) listed_.append(count_ == 1 ? "" : ", ").append(name);
  if (typed_.size() >= name.size() + least_) return;
  if (const std::size_t distance = typing_distance(typed_, name); distance < least_) {
    least_ = distance;
    nearest_ = name;
  }
}

CLASH_INLINE std::string Speller::nearest() const { return std::string{nearest_}; }

CLASH_INLINE std::string Speller::suggestion() const {
  if (!nearest_.empty()) return sentence("; did you mean '", nearest_, "'?");
  return count_ == 0 ? "" : sentence("; known: ", listed_, count_ > most_listed ? ", ..." : "");
}

} // namespace clash::detail
