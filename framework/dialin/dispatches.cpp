// The models write their events for a reader who sees all. Here they are cut down to what one country could know.
#include "dialin/dispatches.hpp"

#include <algorithm>

#include "dialin/newspaper.hpp"
#include "dialin/orders.hpp"
#include "dialin/surveys.hpp"
#include "session/players.hpp"

namespace clashlab::dialin {
namespace {

const Names declarations{"war", "peace", "alliance"};
/// Of any other kind, only the event's `civ` is told.
const Names told_to_both{"battle",  "conquest",     "shelling", "raid",  "flak",       "boarding", "torpedo",
                         "sinking", "depth_charge", "grant",    "sale",  "collection", "loan",     "repayment",
                         "fall",    "spy_caught",   "war",      "peace", "alliance"};

int sector_of(const View& view, const LoggedEvent& event) {
  return event.x < 0 ? no_row : view.grid.at(event.x, event.y).index;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

std::size_t after_digits(const std::string& text, std::size_t at) {
  while (at < text.size() && is_digit(text[at])) ++at;
  return at;
}

/// "Borduria's submarine 7" shows no flag and no number.
void hide_submarines(const View& view, std::string& text) {
  for (int civ = 0; civ < view.civs.size(); ++civ) {
    const std::string lead = view.name(civ) + "'s submarine ";
    for (std::size_t at = 0; civ != view.me && (at = text.find(lead, at)) != std::string::npos; ++at)
      if (at == 0 || text[at - 1] == ' ') text.replace(at, after_digits(text, at + lead.size()) - at, "a submarine");
  }
}

/// Takes "Borduria's iron mine at " or "the sea at " off the end, and gives the owner. Nothing if it ends otherwise.
std::optional<std::string> take_description(const View& view, std::string& text) {
  for (std::string kind : view.sectors.labels("designation")) {
    std::ranges::replace(kind, '_', ' ');
    if (!text.ends_with(" " + kind + " at ")) continue;
    text.resize(text.size() - kind.size() - 4);
    std::string owner;
    for (int civ = 0; civ < view.civs.size(); ++civ)
      if (text.ends_with(view.name(civ) + "'s ") && view.name(civ).size() > owner.size()) owner = view.name(civ);
    text.resize(text.size() - (!owner.empty() ? owner.size() + 3 : text.ends_with("the ") ? 4 : 0));
    return owner;
  }
  return std::nullopt;
}

bool is_blind_order(const View& view, int order) {
  const std::string kind = view.orders.text(order, "kind");
  if (kind == "forecast" || kind == "buy") return false; // the weather and the ships for sale are known to all
  if (kind == "unload") return view.seems_foreign(view.ships.ref(view.orders.ref(order, "ship"), "square"));
  const int target = view.orders.ref(order, "target");
  if (target != no_row && view.ships.ref(target, "civ") != view.me) return true;
  const int aim = view.orders.ref(order, "to");
  // The refusal of a voyage to charted sea is about the ship.
  if (aim == no_row || (kind == "sail" && view.is_known_sea(aim))) return false;
  return !view.in_sight(aim) || view.seems_foreign(aim);
}

/// The models speak of a country and of the fields of `order`. Their events are hashed, so they are reworded here.
std::string in_players_words(std::string why) {
  static const std::vector<std::pair<std::string, std::string>> phrases{
      {"other_civ must be another country", "that is your own country"},
      {"the order gives no designation, or sea, which only the Deity can make", "only the Deity can make sea"},
      {"the order gives no term in `days`", "a loan lasts a day or more"},
      {"no whole bundle of ", "too few "},
      {"too few ore", "too little ore"},
      {": it has ", ": you have "},
      {": it holds ", ": you hold "},
      {": it does not ", ": you do not "},
      {": it is owed ", ": you are owed "},
      {": it is out ", ": you are out "},
      {"how it stands", "how you stand"},
      {"closed to it", "closed to you"},
      {"open to it", "open to you"},
      {" its own", " your own"}};
  for (const auto& [theirs, plain] : phrases)
    if (const std::size_t at = why.find(theirs); at != std::string::npos) why.replace(at, theirs.size(), plain);
  return why;
}

} // namespace

Dispatch::Dispatch(Session& session, int country_id) : country{country_id}, session_{session} {
  const View view{session, country};
  const std::vector<OrderVerb> verbs = order_verbs(session);
  for (const int row : waiting_orders(view)) {
    const int from = view.orders.ref(row, "square");
    const int aim = view.orders.ref(row, "to");
    const int other = view.orders.ref(row, "other_civ");
    const bool involves_ship = view.orders.ref(row, "ship") != no_row || view.orders.ref(row, "target") != no_row;
    orders_.push_back({view.orders.text(row, "kind"), from != no_row ? from : aim, aim,
                       other != no_row ? view.name(other) : "", involves_ship, is_blind_order(view, row),
                       order_text(view, verbs, row)});
  }
  for (const int sector : view.sectors.where("owner", view.me)) held_.insert(sector);
  treasury_ = view.civs.whole(view.me, "treasury");
  loans_ = view.loans.table != nullptr ? view.loans.table->next_id : 0;
}

/// Each X,Y comes in the country's coordinates, or not at all; and only its own sectors keep their descriptions.
std::string Dispatch::censored(const View& view, std::string text) const {
  hide_submarines(view, text);
  std::string told;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t comma = after_digits(text, at);
    const std::size_t end = comma > at && text[comma] == ',' ? after_digits(text, comma + 1) : 0;
    if (end <= comma + 1 || end - at > 11) {
      const std::size_t next = std::max(comma, at + 1);
      told.append(text, at, next - at);
      at = next;
      continue;
    }
    const auto number = [&](std::size_t from, std::size_t to) { return std::stoi(text.substr(from, to - from)); };
    const int sector = view.grid.at(number(at, comma), number(comma + 1, end)).index;
    at = end;
    if (held_.contains(sector) || view.holds(sector)) {
      told += view.place(sector);
      continue;
    }
    const bool aimed_at = std::ranges::count(orders_, sector, &Given::aim) > 0;
    const bool placed = sector != no_row && (aimed_at || view.in_sight(sector));
    if (const std::optional<std::string> owner = take_description(view, told)) {
      told += owner->empty() || told.starts_with("refused") ? "the sector" : *owner + "'s sector";
      told += placed ? " at " + view.place(sector) : "";
    } else {
      told += placed ? view.place(sector) : "a place out of sight";
    }
  }
  return told;
}

std::string Dispatch::reason(const View& view, const LoggedEvent& refusal) const {
  return in_players_words(censored(view, refusal.text.substr(refusal.text.find(" is refused") + 4)));
}

bool Dispatch::Given::could_cause(const View& view, const LoggedEvent& refusal) const {
  return refusal.kind == "refused" && refusal.other_civ == other_civ && sector_of(view, refusal) == sector &&
         refusal.text.starts_with(view.name(view.me) + "'s order to " + kind + " is refused: ");
}

/// An event does not say which order it is about. But if all the like orders were refused, they were so in turn.
std::vector<Dispatch::Given> Dispatch::suspects(const View& view, const LoggedEvent& event,
                                                const std::vector<LoggedEvent>& events) const {
  std::vector<Given> alike;
  for (const Given& order : orders_)
    if (order.could_cause(view, event)) alike.push_back(order);
  if (alike.size() < 2) return alike;
  const auto is_like = [&](const LoggedEvent& other) { return alike[0].could_cause(view, other); };
  const bool one_model = std::ranges::count(alike, alike[0].involves_ship, &Given::involves_ship) == std::ssize(alike);
  if (!one_model || std::ranges::count_if(events, is_like) != std::ssize(alike)) return alike;
  return {alike[std::count_if(events.data(), &event, is_like)]};
}

std::string Dispatch::refusal(const View& view, const LoggedEvent& event,
                              const std::vector<LoggedEvent>& events) const {
  constexpr std::size_t most_named = 3;
  if (!event.text.starts_with(event.civ + "'s order to ") || event.text.find(" is refused: ") == std::string::npos)
    return censored(view, event.text);
  const std::vector<Given> orders = suspects(view, event, events);
  if (orders.empty()) return ""; // the autopilot's
  const std::string why = reason(view, event);
  if (why.starts_with(not_empires) && !order_doc(session_, orders[0].kind).empty()) return "";
  Names texts;
  for (const Given& order : orders)
    if (!contains(texts, "'" + order.text + "'")) texts.push_back("'" + order.text + "'");
  const std::string where = event.x < 0 ? "" : " at " + view.place(sector_of(view, event));
  const std::string which =
      texts.size() <= most_named ? joined(texts, " or ") : "An order to " + orders[0].kind + where;
  if (std::ranges::none_of(orders, &Given::is_blind)) return which + " is " + why;
  return fmt::format("{} is refused; no reason is given, as {} aims at something foreign or out of your sight", which,
                     texts.size() == 1 ? "it" : "one such order");
}

std::string Dispatch::account(const View& view, const LoggedEvent& event,
                              const std::vector<LoggedEvent>& events) const {
  const std::string me = view.name(view.me);
  const bool missed_unseen = event.kind == "torpedo" && event.size == 0;
  const bool is_party =
      event.civ == me || (event.other_civ == me && contains(told_to_both, event.kind) && !missed_unseen);
  if (!is_party) return "";
  if (event.kind == "refused") return refusal(view, event, events);
  if (contains(declarations, event.kind)) return event.text; // it ends in a player's own words
  return event.text.empty() ? event.kind : censored(view, event.text);
}

Names Dispatch::findings(const View& view) const {
  Names lines;
  int charted = 0;
  for (const int row : view.sightings.where("viewer", view.me)) {
    if (view.sightings.whole(row, "seen") != session_.turn()) continue;
    const bool closely = contains({"efficiency", "stocks"}, view.sightings.text(row, "detail"));
    closely ? lines.push_back("Seen: " + sighting_text(view, row)) : void(++charted);
  }
  if (charted > 0) lines.push_back(fmt::format("Radar has put {} on your map", counted(charted, "sector")));
  for (const int row : view.fresh_contacts()) lines.push_back("Seen: " + contact_text(view, row));
  for (const int loan : view.loans.where("borrower", view.me))
    if (view.loans.id(loan) >= loans_)
      lines.push_back(fmt::format("{} offers loan {}: ${} for {} days at {}%; accept it or decline it",
                                  view.name(view.loans.ref(loan, "lender")), view.loans.id(loan),
                                  view.loans.whole(loan, "amount"), view.loans.whole(loan, "days"),
                                  view.loans.whole(loan, "rate")));
  return lines;
}

std::string Dispatch::finish(const std::vector<LoggedEvent>& events) const {
  const View view{session_, country};
  const std::int64_t treasury = view.civs.whole(view.me, "treasury");
  const std::int64_t sectors = view.civs.whole(view.me, "sectorCount");
  std::string report = fmt::format("Turn {}: {} ({:+}), ${} ({:+})", session_.turn(), counted(sectors, "sector"),
                                   sectors - std::ssize(held_), treasury, treasury - treasury_);
  report += orders_.empty() ? "\n" : fmt::format(", after {}\n", counted(std::ssize(orders_), "order"));
  for (const LoggedEvent& event : events)
    if (const std::string line = account(view, event, events); !line.empty()) report += "  " + line + "\n";
  for (const std::string& line : findings(view)) report += "  " + line + "\n";
  return report;
}

std::vector<NewsItem> news_of(World& world, const std::vector<LoggedEvent>& events) {
  const Sheet civs{world, "civ"};
  const auto id_of = [&](const std::string& name) {
    const int row = name.empty() ? no_row : civ_called(world, name);
    return row == no_row ? 0 : civs.id(row);
  };
  std::vector<NewsItem> items;
  for (const LoggedEvent& event : events) {
    // Taking empty land is no news, nor is a loss to the weather. Who sank a ship may be a submarine's secret.
    if (event.other_civ.empty() && event.kind != "fall" && event.kind != "plague") continue;
    if (is_news(event.kind) && id_of(event.civ) != 0)
      items.push_back({event.kind, id_of(event.civ), event.kind == "sinking" ? 0 : id_of(event.other_civ)});
  }
  return items;
}

} // namespace clashlab::dialin
