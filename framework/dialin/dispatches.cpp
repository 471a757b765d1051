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

} // namespace

Dispatch::Dispatch(Session& session, int country_id) : country{country_id}, session_{session} {
  const View view{session, country};
  const std::vector<OrderVerb> verbs = order_verbs(session);
  for (const int row : waiting_orders(view)) {
    const int from = view.orders.ref(row, "square");
    const int aim = view.orders.ref(row, "to");
    const std::string kind = view.orders.text(row, "kind");
    // The refusal of a voyage to charted sea is about the ship, and that of a forecast about the station.
    const bool is_blind =
        aim != no_row && !view.in_sight(aim) && kind != "forecast" && !(kind == "sail" && view.is_known_sea(aim));
    orders_.push_back({kind, from != no_row ? from : aim, aim, is_blind, order_text(view, verbs, row)});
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

std::string Dispatch::refusal(const View& view, const LoggedEvent& event) const {
  const std::string lead = event.civ + "'s order to ";
  const std::size_t middle = event.text.find(" is refused: ");
  if (!event.text.starts_with(lead) || middle == std::string::npos) return censored(view, event.text);
  const std::string kind = event.text.substr(lead.size(), middle - lead.size());
  const std::string why = event.text.substr(middle + 4);
  if (why.starts_with("refused: Empire has no such") && !order_doc(session_, kind).empty()) return "";
  // The event does not say which order it is about, so one blind order blinds all that it could be.
  std::set<std::string> texts;
  bool is_blind = false;
  for (const Given& order : orders_) {
    if (order.kind != kind || order.sector != sector_of(view, event)) continue;
    texts.insert(order.text);
    is_blind = is_blind || order.is_blind;
  }
  if (texts.empty()) return ""; // the autopilot's
  const std::string where = event.x < 0 ? "" : " at " + view.place(sector_of(view, event));
  return fmt::format("{} is {}", texts.size() == 1 ? "'" + *texts.begin() + "'" : "An order to " + kind + where,
                     is_blind ? "refused: it cannot be done, and it aims out of your sight" : censored(view, why));
}

std::string Dispatch::account(const View& view, const LoggedEvent& event) const {
  const std::string me = view.name(view.me);
  const bool missed_unseen = event.kind == "torpedo" && event.size == 0;
  const bool is_party =
      event.civ == me || (event.other_civ == me && contains(told_to_both, event.kind) && !missed_unseen);
  if (!is_party) return "";
  if (event.kind == "refused") return refusal(view, event);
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
    if (const std::string line = account(view, event); !line.empty()) report += "  " + line + "\n";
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
