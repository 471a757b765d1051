#include "dialin/view.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "dialin/records.hpp"

namespace clashlab::dialin {
namespace {

int coordinate_in(std::string_view text) { return whole_in(text, "a coordinate", -1000, 1000); }

std::pair<int, int> span_in(std::string_view text, int most) {
  const std::size_t colon = text.find(':');
  const int first = coordinate_in(text.substr(0, colon));
  const int last = colon == std::string_view::npos ? first : coordinate_in(text.substr(colon + 1));
  return {std::min(first, last), std::min(std::max(first, last), std::min(first, last) + most - 1)};
}

} // namespace

FieldRef Sheet::find(std::string_view field) const {
  Column* column = table != nullptr ? table->find(field.substr(0, field.find('.'))) : nullptr;
  if (column == nullptr) return {};
  if (column->computed()) column->refresh();
  return column->is_array() ? find_element(*table, field) : FieldRef{column};
}

std::int64_t Sheet::whole(int row, std::string_view field) const {
  const FieldRef part = find(field);
  return part.column != nullptr ? static_cast<std::int64_t>(std::clamp(std::floor(part.get(row)), -1e18, 1e18)) : 0;
}

std::string Sheet::text(int row, std::string_view field) const {
  const FieldRef part = find(field);
  return part.column != nullptr ? exported(part, row) : "";
}

int Sheet::ref(int row, std::string_view field) const {
  const FieldRef part = find(field);
  return part.column != nullptr ? static_cast<int>(part.get(row)) : no_row;
}

std::vector<int> Sheet::where(std::string_view field, int target) const {
  const FieldRef part = find(field);
  std::vector<int> rows;
  for (int row = 0; part.column != nullptr && row < size(); ++row)
    if (part.get(row) == target) rows.push_back(row);
  return rows;
}

Names Sheet::labels(std::string_view field) const {
  const FieldRef part = find(field);
  return part.column != nullptr ? part.column->spec.labels : Names{};
}

View::View(Session& game, int country_id)
    : session{game}, grid{game.game().shape().grid()}, civs{game.world(), "civ"}, sectors{game.world(), "square"},
      ships{game.world(), "ship"}, fleets{game.world(), "fleet"}, loans{game.world(), "loan"},
      orders{game.world(), "order"}, realms{game.world(), "realm"}, sightings{game.world(), "sighting"},
      contacts{game.world(), "contact"}, me{civs.row_with(country_id)} {
  if (me == no_row) throw bad_input("your country is no longer in this game");
  origin_ = clash::Square{std::max(0, civs.ref(me, "origin"))};
  for (const int ship : ships.where("civ", me)) anchorages_.insert(ships.ref(ship, "square"));
  for (const int row : sightings.where("viewer", me)) sighted_[sightings.ref(row, "sector")] = row;
}

bool View::in_sight(int sector) const {
  const auto is_post = [&](clash::Square square) { return holds(square.index) || anchorages_.contains(square.index); };
  const clash::Neighbours around = grid.neighbours(clash::Square{sector});
  return is_post(clash::Square{sector}) || std::any_of(around.begin(), around.end(), is_post);
}

int View::sighting_of(int sector) const {
  const auto found = sighted_.find(sector);
  return found != sighted_.end() ? found->second : no_row;
}

std::set<int> View::charted() const {
  std::vector<int> posts = sectors.where("owner", me);
  std::ranges::copy_if(anchorages_, std::back_inserter(posts), [](int sector) { return sector != no_row; });
  std::set<int> all{posts.begin(), posts.end()};
  for (const int post : posts)
    for (const clash::Square beside : grid.neighbours(clash::Square{post})) all.insert(beside.index);
  for (const auto& [sector, row] : sighted_) all.insert(sector);
  return all;
}

std::string View::known_designation(int sector) const {
  std::string now = sectors.text(sector, "designation");
  const bool is_near = in_sight(sector);
  if (is_near && (!seems_foreign(sector) || now == "mountain")) return now;
  const int row = sighting_of(sector);
  const bool tells = row != no_row && sightings.text(row, "detail") != "held";
  return tells && (!is_near || sightings.ref(row, "owner") != no_row) ? sightings.text(row, "designation") : "";
}

bool View::seems_foreign(int sector) const {
  if (in_sight(sector)) return sectors.ref(sector, "owner") != no_row && !holds(sector);
  return sighting_of(sector) != no_row && sightings.ref(sighting_of(sector), "owner") != no_row;
}

int View::scouted_owner(int sector) const {
  const int row = sighting_of(sector);
  const bool is_fresh = row != no_row && sightings.whole(row, "seen") == session.turn();
  return is_fresh && contains({"efficiency", "stocks"}, sightings.text(row, "detail")) ? sightings.ref(row, "owner")
                                                                                       : no_row;
}

std::vector<int> View::fresh_contacts() const {
  std::vector<int> rows = contacts.where("viewer", me);
  std::erase_if(rows, [&](int row) { return contacts.whole(row, "seen") != session.turn(); });
  return rows;
}

std::string View::place(int sector) const {
  return sector == no_row ? "-" : fmt::format("{},{}", own(sector).x, own(sector).y);
}

int View::sector(std::string_view typed) const {
  const Names parts = split(typed, ',');
  if (parts.size() != 2 || typed.find(':') != std::string_view::npos)
    throw bad_input("'{}' is no sector; write X,Y with no space, as 2,-1", typed);
  const int found = at(coordinate_in(parts[0]), coordinate_in(parts[1]));
  if (found == no_row) throw bad_input("{} is beyond the edge of the world", typed);
  return found;
}

int View::realm(std::string_view typed) const {
  const std::vector<int> mine = realms.where("civ", me);
  if (mine.empty()) throw bad_input("your country has no realms");
  if (typed.starts_with('#')) typed.remove_prefix(1);
  return mine[whole_in(typed.empty() ? "0" : typed, "the realm", 0, static_cast<double>(mine.size()) - 1)];
}

Area View::area(std::string_view typed) const {
  if (typed == "*") {
    Area all{0, 0, 0, 0};
    for (int x = 0; x < grid.width; ++x) all = {std::min(all.left, own(x).x), std::max(all.right, own(x).x), 0, 0};
    for (int y = 0; y < grid.height; ++y) {
      all.top = std::min(all.top, own(y * grid.width).y);
      all.bottom = std::max(all.bottom, own(y * grid.width).y);
    }
    return all;
  }
  if (typed.starts_with('#')) {
    const auto edge = [&, row = realm(typed)](const char* side) { return realms.whole(row, side); };
    return area(fmt::format("{}:{},{}:{}", edge("left"), edge("right"), edge("top"), edge("bottom")));
  }
  const Names parts = split(typed, ',');
  if (parts.size() != 2) throw bad_input("'{}' names no sectors; write X,Y or X1:X2,Y1:Y2 or #REALM or *", typed);
  const auto [left, right] = span_in(parts[0], grid.width);
  const auto [top, bottom] = span_in(parts[1], grid.height);
  return {left, right, top, bottom};
}

bool View::meets(int sector, const std::string& condition) const {
  static const Names fields{"designation", "efficiency", "mobility", "iron",   "gold", "production", "civilians",
                            "military",    "shells",     "guns",     "planes", "ore",  "bars"};
  const std::size_t sign = condition.find_first_of("<>=#");
  if (sign == std::string::npos) throw bad_input("'{}' is no condition; write one as ?civ>50&des=m", condition);
  const std::string& field = fields[meant(condition.substr(0, sign), fields, "figure")];
  const std::string value = condition.substr(sign + 1);
  const auto order = field == "designation" ? sectors.text(sector, field) <=> designation_called(sectors, value)
                                            : sectors.whole(sector, field) <=> whole_in(value, field, -1e6, 1e6);
  return condition[sign] == '#' ? order != 0 : condition[sign] == (order < 0 ? '<' : order > 0 ? '>' : '=');
}

std::vector<int> View::held(const std::string& typed, Typed& more) const {
  const Area within = area(typed);
  const Names conditions = more.peek().starts_with('?') ? split(more.next("").substr(1), '&') : Names{};
  std::vector<int> found;
  for (int y = within.top; y <= within.bottom; ++y)
    for (int x = within.left; x <= within.right; ++x) {
      const int sector = at(x, y);
      if (sector != no_row && holds(sector) &&
          std::ranges::all_of(conditions, [&](const std::string& each) { return meets(sector, each); }))
        found.push_back(sector);
    }
  if (found.empty()) throw bad_input("you hold no {}sector in {}", conditions.empty() ? "" : "such ", typed);
  return found;
}

int View::fleet(const std::string& typed) const {
  for (const int row : fleets.where("civ", me))
    if (lowered(fleets.text(row, "name")) == lowered(typed)) return row;
  throw bad_input("you have no ship or fleet '{}'; ships lists them", typed);
}

std::vector<int> View::own_ships(const std::string& typed) const {
  std::vector<int> mine = ships.where("civ", me);
  if (parse_number(typed)) {
    std::erase_if(mine, [&](int ship) { return std::to_string(ships.id(ship)) != typed; });
  } else if (typed != "*") {
    std::erase_if(mine, [&, wanted = fleet(typed)](int ship) { return ships.ref(ship, "fleet") != wanted; });
  }
  if (mine.empty()) throw typed == "*" ? bad_input("you have no ships") : bad_input("you have no ship {}", typed);
  return mine;
}

int country_called(const World& world, std::string_view typed) {
  const Sheet civs{world, "civ"};
  Names names;
  for (int row = 0; row < civs.size(); ++row) names.push_back(civs.text(row, "name"));
  return civs.id(static_cast<int>(meant(typed, names, "country")));
}

std::string country_name(const World& world, int id) {
  if (id == the_deity) return "the Deity";
  const Sheet civs{world, "civ"};
  return civs.text(civs.row_with(id), "name");
}

char symbol_of(std::string_view designation) {
  static const Names known = split(".sea ^mountain -wilderness ssanctuary ccapital uurban ddefense_plant "
                                   "ishell_industry *airport hharbor #bridge_head miron_mine ggold_mine "
                                   "ttechnical_center rlaboratory wwarehouse bbank ffortress +highway =bridge_span "
                                   ")radar !weather_station xexchange",
                                   ' ');
  for (const std::string_view each : known)
    if (each.substr(1) == designation) return each[0];
  return '%';
}

std::string designation_called(const Sheet& sectors, const std::string& typed) {
  const Names all = sectors.labels("designation");
  for (const std::string& each : all)
    if (typed.size() == 1 && symbol_of(each) == typed[0]) return each;
  return all[meant(typed, all, "designation")];
}

} // namespace clashlab::dialin
