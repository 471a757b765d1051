// Every kind of order that some model of Empire carries out, and what its fields mean.
#pragma once

#include <clash/player.hpp>

namespace empire {

struct OrderKind {
  const char* name;
  const char* doc;
  std::initializer_list<clash::OrderArgument> arguments;
};

namespace argument {
using clash::OrderArgument;
inline constexpr OrderArgument sector{"square", "The sector"};
inline constexpr OrderArgument realm{"realm", "In place of the sector, each one held in this realm"};
inline constexpr OrderArgument ship{"ship", "The ship"};
inline constexpr OrderArgument ship_instead{"ship", "The ship, in place of a sector"};
inline constexpr OrderArgument target_instead{"target", "The ship aimed at, in place of a sector"};
inline constexpr OrderArgument commodity{"commodity", "What is carried"};
inline constexpr OrderArgument amount{"size", "How many; 0 for all that can be"};
inline constexpr OrderArgument code{"code", "The code of the foreign checkpoints on the way"};
inline constexpr OrderArgument country{"other_civ", "The other country"};
inline constexpr OrderArgument reason{"text", "The reason that is given"};
inline constexpr OrderArgument loan{"loan", "The loan"};
} // namespace argument

// clang-format off
inline constexpr OrderKind order_book[] = {
  {"move", "Moves people or goods by the cheapest open way. People claim the unowned sector where they stop",
   {{"square", "Where they are"}, {"to", "Where they go"}, argument::commodity, argument::amount, argument::code}},
  {"attack", "Attacks a sector over land",
   {{"to", "The sector attacked"}, {"square", "The side to attack from; none for all"},
    {"size", "The most soldiers from each side; 0 for all"}}},
  {"fire", "Shells a sector or a ship",
   {{"square", "The fortress that fires"}, argument::ship_instead, {"to", "The sector aimed at"},
    argument::target_instead, {"size", "How many of a ship's guns fire; 0 for all"}}},
  {"defend", "Names the fortress that guards a sector",
   {argument::sector, argument::realm, {"to", "The fortress; none for no guard"}}},
  {"checkpoint", "Opens a sector to those who know its code",
   {argument::sector, argument::realm, {"code", "The code; 0 closes it"}}},
  {"grant", "Gives a sector to a neighbour", {argument::sector, argument::country}},
  {"war", "Declares war", {argument::country, argument::reason}},
  {"peace", "Declares neutrality", {argument::country, argument::reason}},
  {"ally", "Declares an alliance", {argument::country, argument::reason}},
  {"build", "Launches a ship", {{"square", "The harbor"}, {"type", "The sort of ship"}}},
  {"refit", "Raises a ship's technology, in harbor", {argument::ship, {"size", "How many levels; 0 for all"}}},
  {"load", "Loads a ship, in harbor", {argument::ship, argument::commodity, argument::amount}},
  {"unload", "Unloads a ship, in harbor", {argument::ship, argument::commodity, argument::amount}},
  {"tend", "Passes cargo from a tender",
   {{"ship", "The tender"}, {"target", "The ship alongside"}, argument::commodity, argument::amount}},
  {"fleet", "Has a ship join a fleet or, with none named, leave its own",
   {argument::ship, {"fleet", "The fleet"}, {"text", "Or its name; it is formed if need be"}}},
  {"sail", "Sails as far as mobility lasts",
   {argument::ship, {"fleet", "The fleet, in place of a ship"}, {"to", "Where to"}, argument::code}},
  {"mine", "Lays mines", {{"ship", "The destroyer"}, argument::amount}},
  {"torpedo", "Fires a torpedo", {{"ship", "The submarine"}, {"target", "The ship aimed at"}}},
  {"drop", "Drops a depth charge", {{"ship", "The destroyer"}, {"target", "The submarine"}}},
  {"assault", "Lands soldiers", {argument::ship, {"to", "The sector beside it"}, argument::amount}},
  {"board", "Takes a ship by force", {argument::ship, {"target", "The ship alongside"}, argument::amount}},
  {"fly", "Sends planes to bomb and return or, with no bombs, to land",
   {{"square", "The airport"}, {"ship", "The carrier, in place of an airport"}, {"to", "The sector flown to"},
    argument::target_instead, argument::amount, {"bombs", "Bombs for each plane"},
    {"landing", "Where they land, if not where they took off"}, argument::code}},
  {"radar", "Notes the foreign sectors and ships in range",
   {{"square", "The radar station"}, argument::ship_instead, {"text", "chart, to note sea and unowned land too"}}},
  {"lookout", "Notes the foreign sectors next door, and the ships in sight",
   {argument::sector, argument::realm, argument::ship_instead}},
  {"spy", "Reports on a foreign sector beside the country's soldiers", {{"to", "The sector"}}},
  {"forecast", "Tells the weather to come",
   {{"square", "The weather station"}, {"to", "The sector asked about; none for the station's"},
    {"size", "Half hours ahead; 0 for the most"}}},
  {"designate", "Changes a sector's use", {argument::sector, argument::realm, {"designation", "What it is to be"}}},
  {"deliver", "Sends a surplus next door at each update",
   {argument::sector, argument::commodity, {"to", "The sector beside it; none to stop"}, {"size", "How many stay"}}},
  {"contract", "Sells a sector's output, if the price offered will do",
   {argument::sector, argument::realm, {"size", "The least price to take, in nickels"}}},
  {"enlist", "Makes soldiers of up to half the civilians", {argument::sector, argument::realm, argument::amount}},
  {"bridge", "Builds a span", {{"square", "The bridge head"}, {"to", "The sea beside it"}}},
  {"lend", "Offers a loan",
   {argument::country, {"size", "Dollars"}, {"days", "The term"}, {"rate", "Percent interest over the term"}}},
  {"accept", "Takes a loan that is offered", {argument::loan}},
  {"decline", "Turns down a loan that is offered", {argument::loan}},
  {"repay", "Pays toward a loan", {argument::loan, {"size", "Dollars; 0 for all that is owed"}}},
  {"collect", "Seizes a sector for an overdue loan", {argument::loan, {"to", "The debtor's sector"}}},
  {"offer", "Puts a ship up for sale", {argument::ship, {"size", "Dollars a ton; 0 withdraws it"}}},
  {"buy", "Buys a ship that is for sale", {{"target", "The ship"}}}};
// clang-format on

inline constexpr auto known_kinds = [] {
  std::array<std::string_view, std::size(order_book)> names;
  for (std::size_t place = 0; place < names.size(); ++place) names[place] = order_book[place].name;
  return names;
}();

} // namespace empire
