#include "cli/chronicle.hpp"

#include "base/sorting.hpp"
#include "world/naming.hpp"

namespace clashlab::cli {
namespace {

/// Without it, two civs that run neck and neck would trade the lead every turn.
constexpr double lead_margin = 1.05;

double refreshed_sum(Column& column) {
  column.refresh();
  double sum = 0;
  for (int row = 0; row < column.table.count; ++row) sum += column.get(row);
  return sum;
}

void live_through(Chronicle::Realm& realm, const Chronicle::Moment& now) {
  realm.last = now;
  if (now.share > realm.peak.share) realm.peak = now;
  if (now.share <= realm.trough.share) realm.trough = now;
  if (now.area >= realm.widest.area) realm.widest = now;
  if (now.share - realm.trough.share > realm.rise.to.share - realm.rise.from.share) realm.rise = {realm.trough, now};
  if (realm.widest.area - now.area > realm.land_lost()) realm.decline = {realm.widest, now};
}

bool is_seat(World& world, int x, int y) {
  if (x < 0) return false;
  const Table& squares = world.table("square");
  const int square = find_square(squares, x, y);
  const auto province = static_cast<int>(squares.column("province").get(square));
  return province >= 0 && world.table("province").column("seat").get(province) == square;
}

} // namespace

bool Chronicle::hear(const LoggedEvent& event) {
  static const Names kinds{"war", "peace", "conquest", "secession", "fall"};
  const bool wanted =
      contains(kinds, event.kind) && !event.civ.empty() && (event.kind == "fall" || !event.other_civ.empty());
  if (wanted) heard_.push_back(event);
  return wanted;
}

void Chronicle::look(World& world) {
  last_turn = world.turn();
  if (first_turn < 0) first_turn = last_turn;
  std::vector<double> shares_before;
  if (!heard_.empty())
    for (const Realm& realm : realms) shares_before.push_back(realm.last.share);
  count(world.table("civ"));
  follow_lead();
  for (const LoggedEvent& event : heard_) note(event, world, shares_before);
  heard_.clear();
}

int Chronicle::find(const std::string& name) const {
  const auto found = std::ranges::find(realms.rbegin(), realms.rend(), name, &Realm::name);
  return static_cast<int>(realms.rend() - found) - 1;
}

std::vector<int> Chronicle::ranking() const {
  std::vector<int> living;
  living.reserve(by_id_.size());
  for (const auto& [id, realm] : by_id_) living.push_back(realm);
  sort_descending_by(living, [&](int realm) { return realms[realm].last.share; });
  return living;
}

void Chronicle::count(const Table& civs) {
  const Column& alive = civs.column("alive");
  Column& pop = civs.column("pop");
  Column& area = civs.column("area");
  const double people = refreshed_sum(pop);
  const double land = refreshed_sum(area);
  by_people = by_people || people > 0;
  const double whole = by_people ? people : land;
  for (int row = 0; row < civs.count; ++row) {
    if (alive.get(row) == 0) continue;
    const Moment now{last_turn, whole > 0 ? (by_people ? pop : area).get(row) / whole : 0, area.get(row)};
    const auto known = by_id_.find(civs.ids[row]);
    Realm& realm = realms[known != by_id_.end() ? known->second : enter(civs, row, now)];
    realm.name = row_name(civs, row);
    live_through(realm, now);
  }
  std::erase_if(by_id_, [&](const auto& entry) {
    Realm& realm = realms[entry.second];
    if (realm.last.turn != last_turn) realm.ended = last_turn;
    return realm.ended.has_value();
  });
}

int Chronicle::enter(const Table& civs, int row, const Moment& now) {
  const auto mother = static_cast<int>(civs.column("parent").get(row));
  const auto parent = mother < 0 ? by_id_.end() : by_id_.find(civs.ids[mother]);
  realms.push_back({"", parent == by_id_.end() ? nobody : parent->second, now, now, now, now, now});
  return by_id_[civs.ids[row]] = static_cast<int>(realms.size()) - 1;
}

void Chronicle::follow_lead() {
  const std::vector<int> order = ranking();
  if (order.empty() || realms.size() < 2) return;
  const int holder = leads.empty() ? nobody : leads.back().realm;
  const int rival = holder != nobody && !realms[holder].ended ? holder : order.size() > 1 ? order[1] : nobody;
  const Moment& best = realms[order[0]].last;
  if (order[0] != holder && best.share > (rival == nobody ? 0 : lead_margin * realms[rival].last.share))
    leads.push_back({order[0], best});
}

void Chronicle::note(const LoggedEvent& event, World& world, const std::vector<double>& shares_before) {
  const int civ = find(event.civ);
  const int other = find(event.other_civ);
  if (event.kind == "secession" && other != nobody) realms[other].secessions.push_back(last_turn);
  if (civ == nobody || other == nobody || civ == other) return;
  if (event.kind == "fall") realms[civ].victor = other;
  if (event.kind == "peace") open_wars_.erase(std::minmax(civ, other));
  if (event.kind == "war" && !open_wars_.contains(std::minmax(civ, other)))
    war_between(civ, other).declaration = event.text;
  if (event.kind != "conquest") return;

  const auto losses = std::ranges::count_if(
      heard_, [&](const LoggedEvent& each) { return each.kind == event.kind && each.other_civ == event.other_civ; });
  const double before = other < std::ssize(shares_before) ? shares_before[other] : 0;
  const double cost = std::max(0.0, before - (realms[other].ended ? 0 : realms[other].last.share));
  war_between(civ, other)
      .conquests.push_back(
          {last_turn, civ, other, cost / static_cast<double>(losses), is_seat(world, event.x, event.y)});
}

Chronicle::War& Chronicle::war_between(int attacker, int defender) {
  const auto [entry, is_new] = open_wars_.try_emplace(std::minmax(attacker, defender), static_cast<int>(wars.size()));
  if (is_new) wars.push_back({last_turn, attacker, defender});
  return wars[entry->second];
}

} // namespace clashlab::cli
