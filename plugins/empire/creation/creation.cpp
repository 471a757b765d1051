// Makes the land, its deposits and its countries; and then keeps the clock and the census.
#include <clash/plugin.hpp>

#include "census.hpp"
#include "common/orders.hpp"
#include "geology.hpp"
#include "plan.hpp"

namespace empire {
namespace {

/// Finds land on which the starts are as fair as the parameters ask, or as nearly so as it can.
struct Surveyor {
  Setup setup;
  int mountain = setup.param("mountain", 5, {0, 75}, "Percent of the world that is mountain");
  int wilderness = setup.param("wilderness", 38, {5, 99}, "Percent that is wilderness, if the mountains leave that");
  Fairness asked{setup.param("minDist", 10, {3, 100}, "Least distance between starts"),
                 setup.param("minNear", 4, {0, 10}, "Least wilderness sectors that touch a start"),
                 setup.param("minReachable", 40, {0, 200}, "Least connected land that each start has to itself"),
                 setup.param("maxReach", 15, {4, 100}, "How far from the start that land may lie")};

  struct Finding {
    Land land;
    Claims claims;
    bool fair;
  };

  /// A large world gets fewer, as each costs more and chance evens out.
  static int tries(const Grid& grid) { return std::clamp(100'000 / grid.size(), 1, 100); }

  std::optional<Finding> search(const Grid& grid, const Plan& plan, int count, const std::vector<Square>& fixed,
                                Dice& dice) const {
    constexpr int placings = 20;
    bool fair = true;
    for (Fairness fairness = asked;; fairness = fairness.eased(), fair = false) {
      for (int left = fair ? tries(grid) : std::min(tries(grid), 5); left > 0; --left) {
        const Land land = plan.map ? charted(grid, plan) : grown(grid, fixed, dice);
        const Starts starts{land, fairness};
        for (int placing = 0; placing < placings; ++placing)
          if (auto claims = starts.place(count, fixed, dice)) return Finding{land, *claims, fair};
      }
      if (fairness.asks_nothing()) return std::nullopt;
    }
  }

  static Land charted(const Grid& grid, const Plan& plan) {
    Land land{grid, {}};
    for (const char symbol : plan.map->cells)
      land.sectors.push_back(static_cast<Designation>(map_symbols.find(symbol)));
    return land;
  }

  Land grown(const Grid& grid, const std::vector<Square>& fixed, Dice& dice) const {
    Land land{grid, std::vector(grid.size(), Designation::sea)};
    const std::vector<Square> squares = highest_first(grid, terrain_roughness, dice);
    for (int rank = 0; rank < grid.size() * std::min(100, mountain + wilderness) / 100; ++rank)
      land.sectors[squares[rank].index] =
          rank < grid.size() * mountain / 100 ? Designation::mountain : Designation::wilderness;
    for (const Square origin : fixed)
      grid.within(origin, 2, [&](Square square) { land.sectors[square.index] = Designation::wilderness; });
    return land;
  }
};

/// Sets countries up.
struct Founder {
  /// With more, a row for every pair would swamp the world; a pair without one is neutral.
  static constexpr int most_with_all_relations = 44;
  static constexpr int settlers = 64;

  Setup setup;
  const Sectors& sectors;
  int money = setup.param("initialMoney", 5000, {0, 50000}, "Dollars that each country starts with");
  Adds<Civ> civs{setup};
  Changes<civ::name> name{setup};
  Changes<civ::origin> origin{setup};
  Changes<civ::treasury> treasury{setup};
  Changes<country::status> status{setup};
  Keeps<relation::civ, relation::other> relations{setup};
  Keeps<realm::civ, realm::number> realms{setup};
  Raises founding{setup, "founding"};

  Civ found(const std::string& called, Square start) const {
    const Civ civ = civs.add();
    name.set(civ, called);
    origin[civ] = start;
    treasury[civ] = money;
    status[civ] = Status::active;
    for (int number = 0; number < realm::per_country; ++number) realms.ensure(civ, number);
    founding({.civ = civ, .square = start, .text = sentence(called, " is founded at ", sectors.place(start))});
    return civ;
  }

  void settle(Square square, Civ civ) const {
    sectors.owner[square] = civ;
    sectors.efficiency[square] = sectors.mobility[square] = 100;
    sectors.store(square, Commodity::civilians, settlers);
  }

  void give_sanctuaries(Civ civ) const {
    for (const Square square : {origin[civ], sectors.grid().step(origin[civ], Direction::e)}) {
      if (!square || sectors.owner[square]) continue;
      sectors.designation[square] = Designation::sanctuary;
      settle(square, civ);
      for (const Commodity what : {Commodity::military, Commodity::ore}) sectors.store(square, what, settlers);
    }
  }

  void introduce() const {
    if (civs.size() > most_with_all_relations) return;
    for (const Civ civ : civs)
      for (const Civ other : civs)
        if (other != civ) relations.ensure(civ, other);
  }
};

class CreationModel {
public:
  explicit CreationModel(const Setup& setup) : setup_{setup.group("creation")} { plan_.read(); }

  void create(Turn& turn) const {
    const Grid& grid = turn.grid();
    turn_length_[the_world] = half_hours_;
    std::vector<Square> origins = written_origins(grid);
    std::vector<Square> fixed;
    std::copy_if(origins.begin(), origins.end(), std::back_inserter(fixed), [](Square at) { return bool{at}; });

    Dice dice = luck_();
    const int unplaced = static_cast<int>(origins.size() - fixed.size());
    const auto finding = surveyor_.search(grid, plan_, unplaced, fixed, dice);
    if (!finding)
      plan_.countries_given.fail(sentence("a world of ", grid.width, " by ", grid.height,
                                          " has too little wilderness for ", unplaced,
                                          " countries; ask for fewer, or for more land"));
    std::copy(finding->land.sectors.begin(), finding->land.sectors.end(), sectors_.designation.data());
    const bool fair_iron = iron_ore_.lay(finding->land, finding->claims, Surveyor::tries(grid), iron_, dice);
    const bool fair_gold = gold_ore_.lay(finding->land, finding->claims, Surveyor::tries(grid), gold_, dice);
    if (!finding->fair)
      unfair_({.text = "No land was found that meets minDist, minNear and minReachable, so they were eased"});
    if (!fair_iron || !fair_gold) unfair_({.text = "The rich deposits are shared less evenly than the spreads allow"});

    auto claim = finding->claims.begin();
    for (Square& origin : origins)
      if (!origin) origin = (claim++)->front();
    people(origins);
    census_.take();
  }

  void step(Turn&) const {
    clock_[the_world] = std::min<int>(game_time.max, clock_[the_world] + turn_length_[the_world]);
    census_.take();
    strays_.refuse();
  }

private:
  /// A country's `at`; else its capital among `owners`, or its first sector there; else none.
  std::vector<Square> written_origins(const Grid& grid) const {
    std::vector<Square> origins(plan_.countries.size());
    for (const Square square : iron_.rows())
      if (const int place = plan_.holder(square); place >= 0)
        if (!origins[place] || plan_.map->cells[square.index] == 'c') origins[place] = square;
    for (std::size_t place = 0; place < origins.size(); ++place) {
      const Country& country = plan_.countries[place];
      if (!country.at) continue;
      const Square start = country.start(grid);
      if (plan_.map && plan_.map->cells[start.index] == '.')
        country.at->fail(sentence(country.name, " would start at sea"));
      origins[place] = start;
    }
    return origins;
  }

  void people(const std::vector<Square>& origins) const {
    std::vector<Civ> civs;
    civs.reserve(origins.size());
    for (std::size_t place = 0; place < origins.size(); ++place)
      civs.push_back(founder_.found(plan_.countries[place].name, origins[place]));
    for (const Square square : iron_.rows())
      if (const int place = plan_.holder(square); place >= 0) founder_.settle(square, civs[place]);
    for (std::size_t place = 0; place < civs.size(); ++place) {
      const Civ holder = sectors_.owner[origins[place]];
      if (!holder) founder_.give_sanctuaries(civs[place]);
      if (holder && holder != civs[place])
        plan_.countries_given.fail(
            sentence(plan_.countries[place].name, " would start in ", sectors_.describe(origins[place])));
    }
    founder_.introduce();
  }

  Setup setup_;
  Plan plan_{setup_};
  int half_hours_ = setup_.param("halfHours", 24, {1, 256}, "The length of a turn; in mid-game, edit world.halfHours");
  Surveyor surveyor_{setup_};
  Geology iron_ore_{setup_, "iron", "Iron"};
  Geology gold_ore_{setup_, "gold", "Gold"};
  Sectors sectors_{setup_};
  Founder founder_{setup_, sectors_};
  Census census_{setup_, sectors_};
  StrayOrders strays_{setup_};
  Owns<sector::iron> iron_{setup_};
  Changes<sector::gold> gold_{setup_};
  Owns<calendar::turn_length> turn_length_{setup_};
  Owns<calendar::clock> clock_{setup_};
  Luck<> luck_{setup_, "land"};
  Raises unfair_{setup_, "unfair_start"};
};

} // namespace
} // namespace empire

CLASH_MODEL(empire::CreationModel, "empire.creation", "creation",
            "Empire's fractal world with fair starts, or one drawn by hand; it then keeps the clock and the census")
