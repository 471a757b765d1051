// Tells a chronicle in a few lines: who led, who rose, who fell, and the wars that did it.
#pragma once

#include "cli/chronicle.hpp"

namespace clashlab::cli {

/// An event that is no part of the story, but may be told beside it.
struct Aside {
  LoggedEvent event;
  int order = 0;       ///< in which the events happened
  bool is_own = false; ///< it comes from the designer's script or model
};

struct StoryLine {
  int turn = 0;
  std::string text;
};

/// In the order of time. A civ is introduced before anything befalls it. Of the asides, given with the most telling
/// first, a few of the designer's own are always told, and others only to fill out a short story.
std::vector<StoryLine> story(const Chronicle& chronicle, const std::vector<Aside>& asides, int most_lines);

} // namespace clashlab::cli
