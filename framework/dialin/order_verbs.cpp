// How each order is typed.
#include <algorithm>

#include "dialin/orders.hpp"

namespace clashlab::dialin {
namespace {

struct Spelling {
  const char* group;
  const char* usage;
  const char* kind;
  const char* blanks;
  const char* hint = "";
};

// A blank with @ is no field, so a model's own may have any name. `@squares` and `@ships` repeat the order for each;
// `@base` is square or ship, and `@bases` either many; `@mark` is to or target; `@way` is a `to` that must be on the
// map;
// `@convoy` is ship or fleet; `@heir` is an other_civ and `@scouted` a `to` of which a lookout or a spy has just told.
// clang-format off
constexpr Spelling spellings[] = {
  {"Land", "move COMMODITY FROM AMOUNT TO [CODE]", "move", "commodity square size @way code",
   "move civ 0,0 20 1,-1 settles 1,-1, if that is free land. FROM pays in mobility, and is lost if nobody stays. "
   "A sector gains mobility only if it has civilians, or five soldiers."},
  {"Land", "designate SECTORS DESIGNATION", "designate", "@squares designation",
   "designate 1,-1 m makes an iron mine; help designations lists them. Efficiency starts again from 0."},
  {"Land", "deliver COMMODITY SECTORS [TO] [KEEP]", "deliver", "commodity @squares to size",
   "deliver ore 1,-1 e 10 sends all but 10 to the east, turn after turn. Without TO it stops."},
  {"Land", "contract SECTORS [PRICE]", "contract", "@squares size",
   "Mines and factories then earn dollars in place of their output. PRICE is the least that you will take, "
   "in nickels; most offers are 40 to 99. A PRICE that nobody offers, as 999, ends a contract."},
  {"Land", "enlist SECTORS [AMOUNT]", "enlist", "@squares size"},
  {"Land", "bridge HEAD TO", "bridge", "square to"},
  {"Land", "checkpoint SECTORS CODE", "checkpoint", "@squares code", "A CODE of 0 closes it."},
  {"Land", "grant SECTOR COUNTRY", "grant", "square @heir",
   "A lookout or spy of yours must have seen a sector of that country's beside it in the last turn."},
  {"War", "attack SECTOR [AMOUNT] [FROM]", "attack", "to size square",
   "Soldiers go from each side that you hold, or only FROM one; AMOUNT is for each."},
  {"War", "fire FROM TARGET [GUNS]", "fire", "@base @mark size",
   "FROM is a fortress or a ship; TARGET a sector or a ship."},
  {"War", "defend SECTORS [FORTRESS]", "defend", "@squares to"},
  {"War", "fly FROM TO [AMOUNT] [CODE]", "fly", "@base to size code", "FROM is an airport or a carrier."},
  {"War", "bomb FROM TARGET BOMBS [AMOUNT] [LANDING] [CODE]", "fly", "@base @mark bombs size landing code",
   "AMOUNT planes take BOMBS shells each, and land where they took off or at LANDING."},
  {"War", "war COUNTRY [REASON]", "war", "other_civ text"},
  {"War", "peace COUNTRY [REASON]", "peace", "other_civ text"},
  {"War", "ally COUNTRY [REASON]", "ally", "other_civ text"},
  {"Ships", "build HARBOR TYPE", "build", "square type", "help ships lists the types and their costs."},
  {"Ships", "load SHIPS COMMODITY [AMOUNT]", "load", "@ships commodity size"},
  {"Ships", "unload SHIPS COMMODITY [AMOUNT]", "unload", "@ships commodity size"},
  {"Ships", "navigate SHIPS TO [CODE]", "sail", "@convoy @way code",
   "TO must be on your map; radar SHIP charts the sea."},
  {"Ships", "fleet SHIPS [NAME]", "fleet", "@ships @fleet_name", "A new fleet takes orders from the next turn on."},
  {"Ships", "refit SHIPS [AMOUNT]", "refit", "@ships size"},
  {"Ships", "tend TENDER SHIP COMMODITY [AMOUNT]", "tend", "ship target commodity size"},
  {"Ships", "mine DESTROYER [AMOUNT]", "mine", "ship size"},
  {"Ships", "torpedo SUBMARINE SHIP", "torpedo", "ship target"},
  {"Ships", "drop DESTROYER SUBMARINE", "drop", "ship target"},
  {"Ships", "assault SHIP SECTOR [AMOUNT]", "assault", "ship to size"},
  {"Ships", "board SHIP PRIZE [AMOUNT]", "board", "ship target size"},
  {"Scouting", "radar FROM", "radar", "@bases", "FROM is a radar station or a ship. What it finds stays on your map."},
  {"Scouting", "lookout FROM", "lookout", "@bases",
   "FROM is sectors, a ship or a fleet. A foreign ship can be aimed at only in the turn after it was seen; "
   "a small one may show only on radar, and from very near."},
  {"Scouting", "spy SECTOR", "spy", "to"},
  {"Scouting", "forecast STATION [HALF_HOURS] [SECTOR]", "forecast", "square size to"},
  {"Money", "lend COUNTRY DOLLARS DAYS [RATE]", "lend", "other_civ size days rate", "RATE is percent over the term."},
  {"Money", "accept LOAN", "accept", "loan"},
  {"Money", "decline LOAN", "decline", "loan"},
  {"Money", "repay LOAN [AMOUNT]", "repay", "loan size"},
  {"Money", "collect LOAN SECTOR", "collect", "loan @scouted",
   "A lookout or spy of yours must have seen SECTOR in the last turn."},
  {"Money", "offer SHIPS [PRICE]", "offer", "@ships size",
   "PRICE is dollars a ton; without it the offer is withdrawn."},
  {"Money", "buy SHIP", "buy", "@on_offer", "trade lists those for sale."}};
// clang-format on

/// One word that no other command has.
std::string name_to_type(const std::string& kind, const std::vector<OrderVerb>& verbs) {
  std::string name = lowered(kind);
  std::ranges::replace(name, ' ', '_');
  while (is_player_command(name) || std::ranges::count(verbs, name, &OrderVerb::name) > 0) name += "_order";
  return name;
}

OrderVerb verb_described(const std::string& name, const std::string& kind, const OrderNote& note) {
  OrderVerb verb{name, kind, {}, "This game's own"};
  for (const auto& [field, meaning] : note.arguments) {
    if (field == "civ") continue;
    verb.usage += " " + field;
    verb.blanks.push_back(field);
    verb.hint += fmt::format("{}{}: {}", verb.hint.empty() ? "" : "\n", field, meaning);
  }
  return verb;
}

} // namespace

std::vector<OrderVerb> order_verbs(Session& session) {
  std::vector<OrderVerb> verbs;
  for (const Spelling& each : spellings)
    verbs.push_back({each.usage, each.kind, split(each.blanks, ' '), each.group, each.hint});
  for (const auto& slot : session.game().slots())
    for (const auto& [kind, note] : slot->orders)
      if (!note.doc.empty() && std::ranges::count(verbs, kind, &OrderVerb::kind) == 0)
        verbs.push_back(verb_described(name_to_type(kind, verbs), kind, note));
  return verbs;
}

std::string order_doc(Session& session, const std::string& kind) {
  for (const auto& slot : session.game().slots())
    if (const auto note = slot->orders.find(kind); note != slot->orders.end() && !note->second.doc.empty())
      return note->second.doc;
  return "";
}

/// The model's description ends with it, as "(2 BTUs)".
int btu_cost(Session& session, const std::string& kind) {
  const std::string doc = order_doc(session, kind);
  const std::size_t open = doc.rfind('(');
  const std::size_t unit = doc.find(" BTU", open);
  if (unit == std::string::npos) return 0;
  return static_cast<int>(std::clamp(parse_number(doc.substr(open + 1, unit - open - 1)).value_or(0), 0.0, 1000.0));
}

} // namespace clashlab::dialin
