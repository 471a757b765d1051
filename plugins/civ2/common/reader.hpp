// Reads the rules.txt of the classic game, the Gold Edition, Test of Time or its patch project.
#pragma once

#include "layout.hpp"
#include "signed_byte.hpp"

namespace civ2 {

inline constexpr std::size_t most_bytes = 4 << 20;

/// A pure function of the bytes, however they were saved. Throws NotRules.
Rules read_rules(std::string_view bytes);

/// Throws NotRules at the first such finding, for those who cannot work without what was meant.
void refuse(const Rules& rules, Check check);

} // namespace civ2
