// The commands that only look: maps and tables of what a country knows.
#pragma once

#include "dialin/view.hpp"

namespace clashlab::dialin {

std::string show_map(const View& view, Typed& typed);
std::string show_weather(const View& view, Typed& typed);

std::string show_census(const View& view, Typed& typed);
std::string show_routes(const View& view, Typed& typed);
std::string show_ships(const View& view, Typed& typed);
std::string show_ledger(const View& view, Typed& typed);
std::string show_sightings(const View& view, Typed& typed);
std::string show_nation(const View& view, Typed& typed);
// These three tell all countries the same.
std::string show_power(const View& view, Typed& typed);
std::string show_countries(const View& view, Typed& typed);
std::string show_trade(const View& view, Typed& typed);

/// "Borduria's harbor at 3,4: about 60% efficient"
std::string sighting_text(const View& view, int sighting);
/// "Borduria's destroyer 7 at 3,4"
std::string contact_text(const View& view, int contact);

} // namespace clashlab::dialin
