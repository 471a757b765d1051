// A player that does what `act` says, which is mostly against the rules.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

inline constexpr Field<Civ, double> memory_field{"memory", "The last turn that it played"};
inline constexpr Field<Civ, double> bonus_field{"bonus", "Coins a turn"};
inline constexpr Field<Province, double> mark_field{"mark", "A mark on a province"};

struct Rogue {
  Setup setup;
  std::string act = setup.param("act", "fair", "What to try");
  Controls controls = act.starts_with("as_model") ? Controls{setup.slot(), CLASH_REAL} : Controls{Player{setup}};
  Owns<memory_field> memory{setup};
  Gives gift{setup, "gift"};
  Adds<Order> orders{setup};
  Changes<order::size> order_size{setup};
  bool bound = bind();

  bool bind() const {
    if (act == "standard_field") setup.changes(civ::treasury);
    if (act == "read_field") setup.changes(bonus_field);
    if (act == "other_table") setup.owns(mark_field);
    if (act == "modifier") setup.contributes(province::discontent);
    if (act == "rows") Adds<Province>{setup};
    if (act == "event") Raises{setup, "famine"};
    if (act == "own_lever") Lever{setup, "luck", {0, 1}, ""};
    if (act == "shape") setup.shape_world(3, 3);
    return true;
  }

  void step(Turn& turn) const {
    const Civ me{1};
    const Civ other{0};
    if (act == "other_lever") controls.set_lever(other, "tax", 0);
    if (act == "out_of_range") controls.set_lever(me, "tax", 2);
    if (act == "not_a_number") controls.set_lever(me, "tax", std::nan(""));
    if (act == "other_row") memory[other] = 1;
    if (act == "other_order") gift({.civ = other, .other_civ = me, .size = 1});
    if (act == "change_order") order_size[Order{0}] = 50;
    if (act == "remove_order") orders.remove(Order{0});
    if (act == "play_real") Future{setup.slot(), CLASH_REAL}.play(1);
    if (act == "as_model_reads") controls.lever(me, "tax");
    if (act == "as_model_sets") controls.set_lever(me, "tax", 1);
    controls.set_lever(me, "tax", controls.lever(me, "tax") ? std::nullopt : std::optional{1.0});
    memory[me] = turn.number();
    gift({.other_civ = other, .size = 1});
  }
};

CLASH_MODEL(Rogue, "test.rogue", "players", "Tries what it is told")
