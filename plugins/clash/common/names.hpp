// Names for provinces, civs, cultures, religions and characters.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include <clash/luck.hpp>

namespace clash_family {

/// A word that can be spoken and typed, such as "Belkora": one of some millions, so two may meet.
inline std::string invented_name(clash::Dice& dice) {
  using Sounds = std::array<std::string_view, 24>;
  static constexpr Sounds first{"B", "Br", "C", "D",  "Dr", "F", "G",  "H", "J",  "K", "Kh", "L",
                                "M", "N",  "P", "Qu", "R",  "S", "Sh", "T", "Th", "V", "Y",  "Z"};
  static constexpr Sounds inner{"b",  "d",  "g", "k",  "l",  "ld", "lk", "ll", "m",  "mb", "n", "nd",
                                "nt", "ph", "r", "rd", "rm", "rv", "s",  "sk", "st", "t",  "v", "z"};
  static constexpr std::array<std::string_view, 8> vowels{"a", "a", "e", "e", "i", "o", "o", "u"};
  static constexpr std::array<std::string_view, 16> endings{"a",  "ia", "on", "is", "um", "ar", "os", "en",
                                                            "ea", "ur", "an", "ek", "o",  "ix", "al", "eth"};
  std::string name;
  const auto add_one_of = [&](const auto& sounds) { name += sounds[dice.below(static_cast<int>(sounds.size()))]; };
  add_one_of(first);
  for (int syllables = dice.chance(0.4) ? 1 : 2; syllables > 0; --syllables) {
    add_one_of(vowels);
    add_one_of(inner);
  }
  add_one_of(endings);
  return name;
}

/// The same, drawn again for as long as `is_taken(name)`.
template <class Test> std::string unused_name(clash::Dice& dice, const Test& is_taken) {
  std::string name = invented_name(dice);
  while (is_taken(name)) name = invented_name(dice);
  return name;
}

} // namespace clash_family
