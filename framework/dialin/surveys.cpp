// Tables of what a country has, and of what all may know.
#include "dialin/surveys.hpp"

#include <algorithm>

#include "base/sorting.hpp"
#include "dialin/orders.hpp"

namespace clashlab::dialin {
namespace {

const Names commodities{"civilians", "military", "shells", "guns", "planes", "ore", "bars"};

void add_figures(Names& line, const Sheet& sheet, int row, const Names& fields) {
  for (const std::string& field : fields) line.push_back(std::to_string(sheet.whole(row, field)));
}

std::vector<int> sectors_asked(const View& view, Typed& typed) {
  std::vector<int> held = view.held(typed.done() || typed.peek().starts_with('?') ? "*" : typed.next(""), typed);
  typed.finish();
  return held;
}

std::string table_or(const std::vector<Names>& lines, const char* otherwise) {
  return lines.size() > 1 ? aligned(lines) : std::string{otherwise} + "\n";
}

/// A plague that only incubates is not yet known.
std::string sector_notes(const View& view, int sector) {
  Names notes;
  if (const std::int64_t price = view.sectors.whole(sector, "contractPrice"))
    notes.push_back(fmt::format("sells@{}", price));
  if (const std::string weather = view.sectors.text(sector, "weather"); weather != "fair") notes.push_back(weather);
  if (contains({"infectious", "lethal"}, view.sectors.text(sector, "plagueStage"))) notes.emplace_back("plague");
  return joined(notes, " ");
}

std::string stance(const View& view, int civ, int other) {
  const Sheet relations{view.session.world(), "relation"};
  for (const int row : relations.where("civ", civ))
    if (relations.ref(row, "other") == other)
      return relations.whole(row, "war") != 0 ? "war" : relations.whole(row, "allied") != 0 ? "ally" : "neutral";
  return "neutral";
}

} // namespace

std::string show_census(const View& view, Typed& typed) {
  std::vector<Names> lines{split("sector des eff mob iron gold prod civ mil sh gun pl ore bar", ' ')};
  for (const int sector : sectors_asked(view, typed)) {
    Names& line = lines.emplace_back(Names{view.place(sector), {symbol_of(view.sectors.text(sector, "designation"))}});
    add_figures(line, view.sectors, sector, {"efficiency", "mobility", "iron", "gold", "production"});
    add_figures(line, view.sectors, sector, commodities);
    line.push_back(sector_notes(view, sector));
  }
  return aligned(lines);
}

std::string show_routes(const View& view, Typed& typed) {
  std::vector<Names> lines{{"sector", "standing order"}};
  for (const int sector : sectors_asked(view, typed)) {
    const auto add = [&](const std::string& text) { lines.push_back({view.place(sector), text}); };
    for (const std::string& what : commodities)
      if (const std::string way = view.sectors.text(sector, "delivery." + what); !way.empty() && way != "none")
        add(fmt::format("delivers {} {}, and keeps {}", what, way, view.sectors.whole(sector, "threshold." + what)));
    if (const int fort = view.sectors.ref(sector, "defender"); fort != no_row)
      add("is defended by " + view.place(fort));
    if (const std::int64_t code = view.sectors.whole(sector, "checkPoint")) add(fmt::format("has checkpoint {}", code));
  }
  return table_or(lines, "No deliveries, defenders or checkpoints are set there.");
}

std::string show_ships(const View& view, Typed& typed) {
  std::vector<Names> lines{split("ship type sector fleet eff mob tech civ mil sh gun pl ore bar price", ' ')};
  for (const int ship : typed.done() ? view.ships.where("civ", view.me) : view.own_ships(typed.next(""))) {
    const int fleet = view.ships.ref(ship, "fleet");
    Names& line = lines.emplace_back(Names{std::to_string(view.ships.id(ship)), view.ships.text(ship, "type"),
                                           view.place(view.ships.ref(ship, "square")),
                                           fleet == no_row ? "-" : view.fleets.text(fleet, "name")});
    add_figures(line, view.ships, ship, {"efficiency", "mobility", "technology"});
    add_figures(line, view.ships, ship, commodities);
    add_figures(line, view.ships, ship, {"price"});
  }
  return table_or(lines, "You have no ships.");
}

std::string show_ledger(const View& view, Typed&) {
  const std::int64_t now = Sheet{view.session.world(), "world"}.whole(0, "clock");
  std::vector<Names> lines{split("loan lender borrower state amount rate days owed due", ' ')};
  for (int loan = 0; loan < view.loans.size(); ++loan) {
    const int lender = view.loans.ref(loan, "lender");
    const int borrower = view.loans.ref(loan, "borrower");
    if (lender != view.me && borrower != view.me) continue;
    const std::string state = view.loans.text(loan, "state");
    Names& line =
        lines.emplace_back(Names{std::to_string(view.loans.id(loan)), view.name(lender), view.name(borrower), state});
    add_figures(line, view.loans, loan, {"amount", "rate", "days", "owed"});
    const double days = static_cast<double>(view.loans.whole(loan, "due") - now) / 48;
    if (state == "outstanding") line.push_back(days < 0 ? "overdue" : fmt::format("in {:.1f} days", days));
  }
  return table_or(lines, "You have no loans.");
}

std::string sighting_text(const View& view, int sighting) {
  const Sheet& seen = view.sightings;
  const std::string detail = seen.text(sighting, "detail");
  std::string text = fmt::format("{}'s {} at {}", view.name(seen.ref(sighting, "owner")),
                                 seen.text(sighting, "designation"), view.place(seen.ref(sighting, "sector")));
  text += fmt::format(": about {}% efficient", seen.whole(sighting, "efficiency"));
  for (const std::string& what : detail == "stocks" ? commodities : Names{})
    if (const std::int64_t amount = seen.whole(sighting, "stocks." + what))
      text += fmt::format(", {} {}", amount, what);
  return text;
}

std::string contact_text(const View& view, int contact) {
  const int ship = view.contacts.ref(contact, "ship");
  const int flag = view.contacts.ref(contact, "flag");
  return fmt::format("{}{} {} at {}", flag == no_row ? "" : view.name(flag) + "'s ", view.ships.text(ship, "type"),
                     view.ships.id(ship), view.place(view.contacts.ref(contact, "sector")));
}

std::string show_sightings(const View& view, Typed&) {
  std::vector<Names> lines{{"turn", "seen"}};
  for (const int row : view.sightings.where("viewer", view.me))
    if (contains({"efficiency", "stocks"}, view.sightings.text(row, "detail")))
      lines.push_back({view.sightings.text(row, "seen"), sighting_text(view, row)});
  for (const int row : view.fresh_contacts())
    lines.push_back({view.contacts.text(row, "seen"), contact_text(view, row)});
  return table_or(lines, "Your lookouts and spies have nothing to tell.");
}

std::string show_nation(const View& view, Typed&) {
  const auto figure = [&](const char* field) { return view.civs.whole(view.me, field); };
  return fmt::format("{} at turn {}: {}, {}, ${}\nTechnology {}, research {}\n{} BTUs, of which your orders leave {}\n",
                     view.name(view.me), view.session.turn(), counted(figure("sectorCount"), "sector"),
                     counted(std::ssize(view.ships.where("civ", view.me)), "ship"), figure("treasury"),
                     figure("technology"), figure("research"), figure("BTUs"), btus_left(view));
}

std::string show_power(const View& view, Typed&) {
  std::vector<std::pair<std::int64_t, int>> ranks;
  for (int civ = 0; civ < view.civs.size(); ++civ) ranks.emplace_back(-view.civs.whole(civ, "pop"), civ);
  sort_ascending(ranks);
  std::vector<Names> lines{split("country sectors people ships", ' ')};
  for (const auto& [people, civ] : ranks)
    lines.push_back({view.name(civ), view.civs.text(civ, "sectorCount"), std::to_string(-people),
                     std::to_string(view.ships.where("civ", civ).size())});
  return aligned(lines);
}

std::string show_countries(const View& view, Typed&) {
  std::vector<Names> lines{{"country", "status", "you declare", "it declares"}};
  for (int civ = 0; civ < view.civs.size(); ++civ)
    if (civ != view.me)
      lines.push_back(
          {view.name(civ), view.civs.text(civ, "status"), stance(view, view.me, civ), stance(view, civ, view.me)});
  return table_or(lines, "You are alone in the world.");
}

std::string show_trade(const View& view, Typed&) {
  std::vector<Names> lines{{"ship", "seller", "type", "dollars a ton"}};
  for (int ship = 0; ship < view.ships.size(); ++ship)
    if (view.ships.whole(ship, "price") > 0)
      lines.push_back({std::to_string(view.ships.id(ship)), view.name(view.ships.ref(ship, "civ")),
                       view.ships.text(ship, "type"), view.ships.text(ship, "price")});
  return table_or(lines, "No ship is for sale.");
}

} // namespace clashlab::dialin
