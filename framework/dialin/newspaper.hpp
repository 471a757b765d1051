// The Empire News: headlines, war, diplomacy, and propaganda.
#pragma once

#include "dialin/records.hpp"
#include "world/world.hpp"

namespace clashlab::dialin {

/// Whether the paper prints events of that kind.
bool is_news(std::string_view kind);
/// Of the last `days` days of the game's own time.
std::string newspaper(const World& world, const Records& records, int days);

} // namespace clashlab::dialin
