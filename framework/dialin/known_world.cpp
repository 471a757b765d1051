#include "dialin/known_world.hpp"

#include <algorithm>

namespace clashlab::dialin {
namespace {

void copy_cell(const Column& from, Column& to, int row) {
  if (from.spec.type == Type::text) return to.set_text(row, from.text(row));
  for (int element = 0; element < from.spec.width; ++element) to.set(row, element, from.get(row, element));
}

/// It names what stays, so a field that a swapped model brings is hidden too.
void wipe_all_but(Table& table, const Table& real, const std::vector<int>& own_rows, const Names& common_knowledge) {
  for (const auto& column : table.columns) {
    if (column->computed() || column->fixed || contains(common_knowledge, column->spec.name)) continue;
    column->reset();
    const Column& original = real.column(column->spec.name);
    for (const int row : own_rows) copy_cell(original, *column, row);
  }
}

void put_cell(Table& table, int row, std::string_view field, double value) {
  Column* column = table.find(field);
  if (column == nullptr) return;
  column->set(row, 0, value);
  column->touch();
}

class Guesswork {
public:
  Guesswork(const View& view, World& copy) : view_{view}, copy_{copy} {}

  void countries() const {
    Table& civs = copy_.table("civ");
    wipe_all_but(civs, *view_.civs.table, {view_.me}, {"name", "alive", "status"});
    for (int civ = 0; civ < civs.count; ++civ)
      if (civ != view_.me) put_cell(civs, civ, "treasury", 1e9);
  }

  void sectors(const std::vector<int>& orders) {
    wipe_all_but(sectors_, *view_.sectors.table, view_.sectors.where("owner", view_.me), {"x", "y", "weather"});
    std::set<int> known = view_.charted();
    for (const int sector : known)
      if (!view_.holds(sector)) draw(sector);
    for (const int order : orders)
      if (const int aim = view_.orders.ref(order, "to"); aim != no_row && !view_.holds(aim)) {
        open_to(order, aim);
        known.insert(aim);
      }
    // Each has land somewhere else, or it would fall with the one sector that is in sight.
    for (int civ = 0, sector = 0; civ < view_.civs.size(); ++civ) {
      while (known.contains(sector)) ++sector;
      if (civ != view_.me && sector < sectors_.count) put_cell(sectors_, sector++, "owner", civ);
    }
  }

  void ships() const {
    if (view_.ships.table == nullptr) return;
    Table& ships = copy_.table("ship");
    wipe_all_but(ships, *view_.ships.table, view_.ships.where("civ", view_.me), {"type", "price"});
    std::map<int, int> contact_with;
    for (const int contact : view_.fresh_contacts()) contact_with[view_.contacts.ref(contact, "ship")] = contact;
    for (int ship = 0; ship < ships.count; ++ship) {
      if (view_.ships.ref(ship, "civ") == view_.me) continue;
      const bool seen = contact_with.contains(ship);
      const bool for_sale = view_.ships.whole(ship, "price") > 0;
      if (!seen && !for_sale) ships.mark_for_removal(ship);
      const int flag = for_sale ? view_.ships.ref(ship, "civ")
                       : seen   ? view_.contacts.ref(contact_with[ship], "flag")
                                : no_row;
      put_cell(ships, ship, "civ", flag != no_row ? flag : stranger_);
      put_cell(ships, ship, "square", seen ? view_.contacts.ref(contact_with[ship], "sector") : view_.at(0, 0));
      put_cell(ships, ship, "efficiency", 100);
    }
  }

private:
  void designate(int sector, const std::string& designation) const {
    put_cell(sectors_, sector, "designation",
             static_cast<double>(std::ranges::find(kinds_, designation) - kinds_.begin()));
    put_cell(sectors_, sector, "efficiency", 100);
  }

  void draw(int sector) const {
    const std::string designation = view_.known_designation(sector);
    designate(sector, designation.empty() ? "highway" : designation);
    if (!view_.seems_foreign(sector)) return;
    const int owner = view_.scouted_owner(sector);
    put_cell(sectors_, sector, "owner", owner != no_row ? owner : stranger_);
    put_cell(sectors_, sector, "civilians", 1);
  }

  void open_to(int order, int aim) const {
    if (view_.known_designation(aim).empty())
      designate(aim, view_.orders.text(order, "kind") == "sail" ? "harbor" : "highway");
    if (const std::int64_t code = view_.orders.whole(order, "code"))
      put_cell(sectors_, aim, "checkPoint", static_cast<double>(code));
  }

  const View& view_;
  World& copy_;
  Table& sectors_ = copy_.table("square");
  const Names kinds_ = view_.sectors.labels("designation");
  /// Stands for an owner who is not known.
  const int stranger_ = view_.me > 0 ? 0 : view_.civs.size() > 1 ? 1 : no_row;
};

} // namespace

void reduce_to_known(const View& view, const std::vector<int>& orders, World& copy) {
  Guesswork guess{view, copy};
  guess.countries();
  guess.sectors(orders);
  guess.ships();
}

} // namespace clashlab::dialin
