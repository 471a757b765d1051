// Clans keep herds on pasture. It uses each part of the plugin boundary, and no bundled model.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

CLASH_ENUM(Beast, sheep, goats);

struct Herd : Row<Herd> {
  using Row::Row;
  static constexpr Table table{"herd", "Beasts that graze together"};
};

inline constexpr Field<Herd, Civ> owner_field{"civ", "Whose it is", {.on_remove = OnRemove::go_too}};
inline constexpr Field<Herd, Square> place_field{"square", "Where it grazes"};
inline constexpr Field<Herd, Beast> beast_field{"beast", "What it is made of"};
inline constexpr Field<Herd, double> head_field{"head", "How many", {.unit = "beasts", .range = not_negative}};
inline constexpr Field<Civ, double> flock_field{"flock", "All of its beasts", sum(head_field, owner_field)};
inline constexpr Field<Square, double> grass_field{"grass", "How lush it is", {.range = {0, 1}, .initial = 0.5}};

struct Herds {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Lever slaughter{setup, "slaughter", {0, 1}, "Share of a large herd that is culled"};
  int clans = setup.param("clans", 2, {0, 5}, "How many clans begin");
  double regrowth = setup.group("pasture").param("regrowth", 0.1, {0, 1}, "Share of bare ground that greens");
  bool feuds = setup.param("feuds", true, "Whether orders of war are obeyed");
  Beast first_beast = setup.param("beast", Beast::sheep, "What the first herds are");
  PerCiv breeding{setup, "breeding", 0.2, {0, 1}, "Growth on lush grass"};
  std::vector<Value> names = setup.data("names", nullptr, "What the clans are called").items();

  Adds<Civ> civs{setup};
  Adds<Province> provinces{setup};
  Adds<Herd> herds{setup};
  NewRows<Civ> new_civs{setup};
  Rows<Square> squares{setup};
  Keeps<relation::civ, relation::other> relations{setup};
  Changes<civ::name> name{setup};
  Changes<civ::treasury> treasury{setup};
  Changes<province::civ> civ_of{setup};
  Reads<flock_field> flock{setup};
  Reads<province::harvest> harvest{setup};
  Owns<relation::war> war{setup};
  Owns<civ::tech> tech{setup};
  Owns<owner_field> owner{setup};
  Owns<place_field> place{setup};
  Owns<beast_field> beast{setup};
  Owns<head_field> head{setup};
  Tracked<Owns<grass_field>> grass{setup};
  Contributes<province::discontent> discontent{setup};
  Luck<Square> weather{setup, "weather"};
  Luck<Herd> roaming{setup, "roaming"};
  Raises cull{setup, "cull"};
  Hears floods{setup, "flood"};
  Obeys war_orders = described_order(setup, "war", "Begins a feud", {{"other_civ", "The enemy"}});

  void create(Turn&) const {
    for (const Civ civ : civs.add_many(clans)) {
      name.set(civ, civ.index < std::ssize(names) ? names[civ.index].text() : sentence("Clan ", civs.id(civ)));
      const Province province = provinces.add(civs.key(civ));
      civ_of[province] = civ;
    }
  }

  void init(Turn& turn) const {
    for (const Civ civ : new_civs) {
      const Herd herd = herds.add(civs.key(civ));
      owner[herd] = civ;
      place[herd] = turn.grid().at(civ.index % turn.grid().width, 0);
      beast[herd] = first_beast;
      head[herd] = 10;
    }
  }

  void step(Turn& turn) const {
    turn[grass] += regrowth * (1 - turn[grass]);
    turn.parallel(squares, 8, [&](Square square) { grass[square] *= weather(square).between(0.9, 1); });
    for (const News& flood : floods())
      if (flood.square) grass[flood.square] = 0;
    for (const News& order : war_orders())
      if (feuds && order.civ && order.other_civ) declare(relations.ensure(order.civ, order.other_civ));
    for (const Herd herd : herds) graze(turn.grid(), herd);
    turn.refresh();
    for (const Province province : provinces) {
      const Civ civ = civ_of[province];
      treasury[civ] += harvest[province] * flock[civ];
      tech[civ][Tech::farming] = clash::log(1 + flock[civ]);
      discontent[province] = clash::exp(-flock[civ] / 10);
    }
  }

  void declare(Relation relation) const { war[relation] = true; }

  void graze(const Grid& grid, Herd herd) const {
    const Neighbours around = grid.neighbours(place[herd]);
    place[herd] = around[roaming(herd).below(around.size())];
    head[herd] *= 1 + breeding[owner[herd]] * grass[place[herd]];
    grass[place[herd]] /= 2;
    if (head[herd] < 20) return;
    const double culled = slaughter[owner[herd]].value_or(0.5) * head[herd];
    cull({.civ = owner[herd], .square = place[herd], .size = culled, .text = "A herd is culled"});
    head[herd] -= culled;
  }
};

CLASH_MODEL(Herds, "frozen.herds", "herds", "Clans keep herds on pasture")
