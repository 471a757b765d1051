// Epstein's civil violence (PNAS 2002, model 1), with the rules of Mesa's example. See README.md.
#include <clash/chance.hpp>
#include <clash/neighbourhood.hpp>
#include <clash/plugin.hpp>

namespace {
using namespace clash;

CLASH_ENUM(Role, quiet, active, arrested, cop);

struct Person : Row<Person> {
  using Row::Row;
  static constexpr Table table{"person", "A citizen or a cop"};
};
constexpr Field<Person, Square> place_field{"square", "Where the person stands"};
constexpr Field<Person, Role> role_field{"role", "A cop, or a citizen's state"};
constexpr Field<Person, double> hardship_field{"hardship", "Felt privation", {.range = {0, 1}}};
constexpr Field<Person, double> caution_field{"caution", "Aversion to risk", {.range = {0, 1}}};
constexpr Field<Person, int> term_field{"term", "Turns left in jail", {.range = not_negative}};
constexpr Field<Square, Person> occupant_field{"occupant", "Who stands here"};

struct Epstein {
  Setup setup;
  double citizen_density = setup.param("citizen_density", 0.7, {0, 1}, "Share of squares with a citizen");
  double cop_density = setup.param("cop_density", 0.074, {0, 1}, "Share of squares with a cop");
  int citizen_vision = setup.param("citizen_vision", 7, {1, 15}, "How many steps a citizen sees");
  int cop_vision = setup.param("cop_vision", 7, {1, 15}, "How many steps a cop sees");
  double legitimacy = setup.param("legitimacy", 0.8, {0, 1}, "How rightful the regime seems");
  int max_term = setup.param("max_term", 1000, {0, 100000}, "The longest jail term");
  double threshold = setup.param("threshold", 0.1, {0, 1}, "Net grievance above which a citizen rebels");
  double k = setup.param("k", 2.3, {0, 10}, "Constant of the estimated chance of arrest");
  bool movement = setup.param("movement", true, "Whether people move");
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);

  Adds<Person> people{setup};
  Rows<Square> squares{setup};
  Owns<place_field> place{setup};
  Owns<role_field> role{setup};
  Owns<hardship_field> hardship{setup};
  Owns<caution_field> caution{setup};
  Owns<term_field> term{setup};
  Owns<occupant_field> occupant{setup};
  Luck<Square> birth{setup, "birth"};
  Luck<Person> order{setup, "order"};
  Luck<Person> luck{setup, "act"};

  /// The chance of arrest, by the cops in sight to each rebel.
  std::vector<double> danger = [this] {
    std::vector<double> chances;
    for (int odds = 0; odds <= 3 * citizen_vision * (citizen_vision + 1); ++odds) // as many as hexes in sight
      chances.push_back(1 - clash::exp(-k * odds));
    return chances;
  }();

  void create(Turn&) const {
    for (const Square square : squares) {
      Dice dice = birth(square);
      const double draw = dice.uniform();
      if (draw >= citizen_density + cop_density) continue;
      const Person person = people.add(squares.key(square));
      place[person] = square;
      occupant[square] = person;
      role[person] = draw < citizen_density ? Role::quiet : Role::cop;
      hardship[person] = dice.uniform();
      caution[person] = dice.uniform();
    }
  }

  void step(Turn& turn) const {
    Neighbourhood citizen_sight{turn.grid(), citizen_vision, Steps::sides};
    Neighbourhood cop_sight{turn.grid(), cop_vision, Steps::sides};
    for (const Person person : shuffled(people, order)) {
      if (term[person] > 0) {
        --term[person];
      } else {
        act(person, (role[person] == Role::cop ? cop_sight : citizen_sight).of(place[person]));
      }
    }
  }

  void act(Person person, std::span<const Square> near) const {
    Dice dice = luck(person);
    role[person] == Role::cop ? arrest(dice, near) : decide(person, near);
    if (!movement) return;
    const Square free = choice(dice, near, [&](Square square) { return !occupant[square]; });
    if (!free) return;
    occupant[place[person]] = {};
    place[person] = free;
    occupant[free] = person;
  }

  void decide(Person citizen, std::span<const Square> near) const {
    // One sum counts both rebels and cops, as a branch here would often be guessed wrong.
    static constexpr Per<Role, int> tally_of{{0, 1, 0, 1 << 16}};
    int tally = 0;
    for (const Square square : near) tally += tally_of[role[occupant[square]]];
    const int cops = tally >> 16;
    const int rebels = (tally & 0xffff) + 1;
    const long odds = std::lrint(static_cast<double>(cops) / rebels); // halves go to even, as in Python
    const double risk = caution[citizen] * danger[odds];
    role[citizen] = hardship[citizen] * (1 - legitimacy) - risk > threshold ? Role::active : Role::quiet;
  }

  void arrest(Dice& dice, std::span<const Square> near) const {
    std::vector<Person> rebels;
    for (const Square square : near)
      if (role[occupant[square]] == Role::active) rebels.push_back(occupant[square]);
    const Person caught = choice(dice, rebels);
    if (!caught) return;
    role[caught] = Role::arrested;
    term[caught] = static_cast<int>(integer(dice, 0, max_term));
  }
};

} // namespace

CLASH_MODEL(Epstein, "classic.epstein", "epstein", "Citizens rebel when the cops are few (Epstein)")
