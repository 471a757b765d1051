// What `help` tells a player.
#pragma once

#include "session/session.hpp"

namespace clashlab::dialin {

struct HelpEntry {
  std::string group;
  std::string usage;
  std::string text;

  std::string name() const { return usage.substr(0, usage.find(' ')); }
};

/// With no topic, the list of all.
std::string help_for_player(Session& session, const std::vector<HelpEntry>& commands, const std::string& topic);
/// As `meant`, but a word that is far from all of them is sent to `help`.
std::size_t command_meant(const std::string& typed, const Names& names);

} // namespace clashlab::dialin
