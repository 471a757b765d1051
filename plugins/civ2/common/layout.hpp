// Which version of the game a rules.txt is for, and whether it has the rows that this version reads.
#pragma once

#include <stdexcept>

#include <clash/words.hpp>

#include "codes.hpp"
#include "rules.hpp"
#include "sections.hpp"

namespace civ2 {

using clash::sentence;

inline constexpr std::string_view how_sections_end = "a blank line or a comment ends a section";

/// The bytes are no rules.txt, or only a part of one.
struct NotRules : std::runtime_error {
  NotRules(int at, const std::string& why) : std::runtime_error{why}, line{at} {}
  int line;
};

/// A value of a key of @COSMIC2.
int patch_setting(const Sections& file, std::string_view key, int otherwise, int field = 1);

/// How many rows the game reads.
struct Layout {
  Version version{};
  int cosmic = 22;
  int advances = 100;
  int units = 62;
  int improvements = 67;
  int terrains = 11;
  int orders = 11;
};

inline constexpr Layout classic_layout{.version = Version::classic, .advances = 93, .units = 54};
inline constexpr Layout mge_layout{.version = Version::mge};
inline constexpr Layout tot_layout{
    .version = Version::tot, .cosmic = 32, .units = 80, .improvements = 68, .orders = 12};

Layout layout_of(const Sections& file);

/// The first header that a file must have and lacks, or nothing. A ruleset for the models needs only
/// four sections; one that began as a whole file of the game must also end as one.
std::string_view lost_section(const Sections& file);

void refuse_unless_whole(const Sections& file);

std::vector<Finding> count_rows(const Sections& file, const Layout& layout);

} // namespace civ2
