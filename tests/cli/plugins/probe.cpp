// A model that does one thing, right or wrong, as its parameter `act` says.
#include <clash/plugin.hpp>

namespace {
using namespace clash;

CLASH_ENUM(Act, nothing, throws, nan, too_large, wild_reference, no_row, adds_in_parallel, owns_capacity, needs,
           disagrees, race, temples, herald, listens, tracked_nan, tracked_no_row, tracked_eigen);

struct Temple : Row<Temple> {
  using Row::Row;
  static constexpr Table table{"temple", "A house of a god"};
};

struct Priest : Row<Priest> {
  using Row::Row;
  static constexpr Table table{"priest", "Serves a temple"};
};

constexpr Field<Temple, int> built_field{"built", "The turn of its building"};
constexpr Field<Temple, double> luck_field{"luck", "Its last draw"};
constexpr Field<Temple, int> welcomes_field{"welcomes", "How often a listener's init has met it"};
constexpr Field<Priest, Temple> temple_field{"temple", "Where he serves", {.on_remove = OnRemove::go_too}};
constexpr Field<Temple, int> priests_field{"priests", "How many serve here", count(temple_field)};
constexpr Field<World, Temple> first_temple_field{"first_temple", "The first that was built"};
constexpr Field<World, int> omens_field{"omens", "How many a listener has heard"};
constexpr Field<Civ, double> mana_field{"mana", "Nobody supplies this"};
constexpr Field<World, double> other_omens_field{"omens", "The same name, as another type"};

struct Probe {
  Setup setup;
  Act act = setup.param("act", Act::nothing, "What to do");
  int when = setup.was("moment").param("when", 3, {1, 100}, "The turn of a fault");
  Changes<square::pop> pop{setup};
  Changes<province::tax_rate> tax_rate{setup};
  Changes<square::province> province_of{setup};
  Tracked<Changes<square::wage>> wage{setup};
  Tracked<Changes<square::pop>> tracked_pop{setup}; // beside `pop`, whose writes must still be checked
  Adds<Temple> temples{setup};
  Adds<Priest> priests{setup};
  NewRows<Temple> new_temples{setup};
  Changes<built_field> built{setup};
  Changes<luck_field> luck{setup};
  Changes<welcomes_field> welcomes{setup};
  Changes<temple_field> temple_of{setup};
  Reads<priests_field> priests_in{setup};
  Changes<first_temple_field> first_temple{setup};
  Changes<omens_field> omens{setup};
  Luck<Temple> favour{setup, "favour"};
  Raises omen{setup, "omen"};
  Hears heard_omens{setup, "omen"};

  explicit Probe(const Setup& given) : setup{given} {
    if (act == Act::owns_capacity) setup.owns(square::capacity);
    if (act == Act::needs) setup.needs(mana_field);
    if (act == Act::disagrees) setup.reads(other_omens_field);
  }

  void init(Turn&) const {
    for (const Temple temple : new_temples) welcomes[temple] += act == Act::listens ? 1 : 0;
  }

  void step(Turn& turn) const {
    if (act == Act::temples) build_temples(turn.number());
    if (act == Act::herald) omen({.text = "An omen"});
    if (act == Act::listens) omens[the_world] += static_cast<int>(heard_omens().size());
    if (act == Act::race) turn.parallel(pop.rows(), 100, [&](Square) { pop[Square{0}] += 1; });
    if (turn.number() == when) misbehave(turn);
  }

  /// Each turn a temple is built with two priests, and the one that is two turns old is pulled down.
  void build_temples(int now) const {
    for (const Temple temple : temples) {
      luck[temple] = favour(temple).uniform();
      if (built[temple] == now - 2) temples.remove(temple);
    }
    const Temple temple = temples.add();
    built[temple] = now;
    for (const Priest priest : priests.add_many(2, temples.key(temple))) temple_of[priest] = temple;
    if (now == 1) first_temple[the_world] = temple;
  }

  void misbehave(Turn& turn) const {
    if (act == Act::throws) throw std::runtime_error{"the gods are angry"};
    if (act == Act::nan) pop[turn.grid().at(4, 2)] = std::nan("");
    if (act == Act::tracked_nan) wage[Square{wage.size() - 1}] = std::nan("");
    if (act == Act::tracked_no_row) wage[Square{}] = 0.5;
    if (act == Act::tracked_eigen) turn[wage](41) = -1;
    if (act == Act::too_large) tax_rate[Province{0}] = 1.5;
    if (act == Act::wild_reference) province_of[Square{0}] = Province{1'000'000};
    if (act == Act::no_row) tax_rate[Province{}] = 0.5;
    if (act == Act::adds_in_parallel) turn.parallel(pop.rows(), 100, [&](Square) { temples.add(); });
  }
};

} // namespace

CLASH_MODEL(Probe, "test.probe", "probe", "Does one thing, right or wrong")
