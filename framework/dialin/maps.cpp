// Maps in characters.
#include "dialin/surveys.hpp"

namespace clashlab::dialin {
namespace {

constexpr int widest_map = 120;

Area charted_area(const View& view) {
  Area all{0, 0, 0, 0};
  const auto include = [&](int sector, int margin) {
    const auto [x, y] = view.own(sector);
    all = {std::min(all.left, x - margin), std::max(all.right, x + margin), std::min(all.top, y - margin),
           std::max(all.bottom, y + margin)};
  };
  for (const int sector : view.sectors.where("owner", view.me)) include(sector, 1);
  for (const int ship : view.ships.where("civ", view.me))
    if (const int sector = view.ships.ref(ship, "square"); sector != no_row) include(sector, 1);
  for (const int row : view.sightings.where("viewer", view.me)) include(view.sightings.ref(row, "sector"), 0);
  for (const int row : view.fresh_contacts()) include(view.contacts.ref(row, "sector"), 0);
  return {all.left, std::min(all.right, all.left + view.grid.width - 1), all.top,
          std::min(all.bottom, all.top + view.grid.height - 1)};
}

/// Each cell is two characters.
std::string drawn(const View& view, Typed& typed, const std::function<std::string(int)>& cell) {
  const Area area = typed.done() ? charted_area(view) : view.area(typed.next(""));
  typed.finish();
  if (std::max(area.right - area.left, area.bottom - area.top) >= widest_map)
    throw bad_input("a map shows at most {0} by {0} sectors; name an area, as -20:20,-10:10", widest_map);
  const bool roomy = area.right - area.left < 25 && area.left > -10 && area.right < 100;
  std::string text = "    ";
  for (int x = area.left; x <= area.right; ++x)
    if (roomy || (x - area.left) % 2 == 1) text += fmt::format("{:>{}}", x, roomy ? 3 : 4);
  for (int y = area.top; y <= area.bottom; ++y) {
    text += fmt::format("\n{:>4}", y);
    for (int x = area.left; x <= area.right; ++x)
      text += fmt::format("{:>{}}", view.at(x, y) == no_row ? "" : cell(view.at(x, y)), roomy ? 3 : 2);
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + "\n";
}

/// A mark of whose it is, and its designation if that is known.
std::string sector_cell(const View& view, int sector) {
  const char now = symbol_of(view.sectors.text(sector, "designation"));
  if (view.holds(sector)) return {now == '-' || now == '^' ? '\'' : ' ', now};
  const bool in_sight = view.in_sight(sector);
  if (in_sight && view.sectors.ref(sector, "owner") == no_row)
    return {now == '-' || now == '^' || now == '.' ? ' ' : '~', now};
  if (in_sight && now == '^') return "?^";
  const int sighting = view.sighting_of(sector);
  if (sighting == no_row) return in_sight ? " ?" : "  ";
  const char then = symbol_of(view.sightings.text(sighting, "designation"));
  if (view.sightings.ref(sighting, "owner") == no_row) return {' ', in_sight ? '?' : then};
  return view.sightings.text(sighting, "detail") == "held" ? " ?" : std::string{'?', then};
}

} // namespace

std::string show_map(const View& view, Typed& typed) {
  std::map<int, char> afloat;
  for (const int contact : view.fresh_contacts()) afloat[view.contacts.ref(contact, "sector")] = 'X';
  for (const int ship : view.ships.where("civ", view.me)) afloat[view.ships.ref(ship, "square")] = '@';
  return drawn(view, typed, [&](int sector) {
    std::string cell = sector_cell(view, sector);
    if (afloat.contains(sector)) cell[0] = afloat[sector];
    return cell;
  });
}

std::string show_weather(const View& view, Typed& typed) {
  const auto cell = [&](int sector) {
    const std::string weather = view.sectors.text(sector, "weather");
    return weather == "fair" ? "." : weather.substr(0, 1);
  };
  return drawn(view, typed, cell) + ". fair  s storm  m monsoon  h hurricane\n";
}

} // namespace clashlab::dialin
