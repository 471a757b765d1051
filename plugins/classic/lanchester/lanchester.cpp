// War as attrition: whole armies wear each other down by Lanchester's laws, without moving on the map.
#include "ground.hpp"
#include "risings.hpp"

namespace lanchester {

inline constexpr Field<Civ, double> destroyed_at_field{
    "destroyed_at", "When its army was last wiped out; 0 for never", {.unit = "turns", .range = not_negative}};

/// Men who reach the front at a steady rate.
struct Wave {
  std::string where;
  std::string civ;
  double from;
  double to;
  double rate;
};

struct Lanchester {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Law law = setup.param("law", Law::square, "square for aimed fire, linear for blind fire or duels");
  PerCiv kills{setup, "effectiveness", 0.05, {0, 2}, "Enemies whom one soldier kills in a turn"};
  int steps = setup.param("steps", 2, {1, 200}, "Steps in which a turn's equations are solved");
  double doubling = setup.param("quality_levels", 40.0, {5, 1000}, "The lead in military levels that doubles kills");
  Armies armies{setup};
  Ground ground{setup, armies};
  Risings risings{setup, armies, law};
  Owns<destroyed_at_field> destroyed_at{setup};
  Owns<civ::military_power> power{setup};
  Owns<province::garrison> garrison{setup};
  Reads<unit::combat> combat{setup};
  Reads<civ::tech> tech{setup};
  Reads<civ::morale> morale{setup};
  Reads<relation::civ> party{setup};
  Reads<relation::other> other_party{setup};
  Reads<relation::war> war{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Raises victory{setup, "victory"};
  Raises defeat{setup, "defeat"};
  std::vector<Wave> waves = read_waves(
      setup.value("reinforcements", nullptr, "Men called up from a civ's people: [{civ, from, to, rate}], in turns"));

  static std::vector<Wave> read_waves(const Value& list) {
    if (list && !list.is_list()) list.fail("'reinforcements' must be a list of {civ, from, to, rate}");
    std::vector<Wave> waves;
    for (const Value& wave : list.items()) {
      wave.allow({"civ", "from", "to", "rate"});
      waves.push_back({wave["civ"].where(), std::string{wave["civ"].text()}, wave["from"].number(not_negative),
                       wave["to"].number(), wave["rate"].number({0, 1e9})});
      if (waves.back().to <= waves.back().from) wave["to"].fail("'to' must be later than 'from'");
    }
    return waves;
  }

  void init(Turn&) const {
    for (const Wave& wave : waves) civ_called(wave);
    publish();
  }

  void step(Turn& turn) const {
    armies.losses.fill(0);
    armies.gather();
    armies.recruit();
    turn.refresh();
    risings.step();
    ground.take_orders();
    if (fight(turn)) {
      turn.refresh();
      armies.gather();
    }
    publish();
  }

  /// Says whether any province changed hands.
  bool fight(const Turn& turn) const {
    Attrition attrition{law, std::vector<Army>(power.size())};
    for (const Unit unit : armies.units)
      if (armies.side[unit]) attrition.armies[armies.side[unit].index].men += armies.soldiers[unit];
    const std::vector<Relation> fronts = open_fronts(attrition);
    if (fronts.empty() && waves.empty()) return false;
    for (int step = 0; step < steps; ++step) {
      const double time = turn.number() - 1 + static_cast<double>(step) / steps;
      land_waves(attrition, time);
      attrition.advance(1.0 / steps, [&](int army, double part) { mourn(Civ{army}, time + part / steps, attrition); });
    }
    bury(attrition);
    bool conquered = false;
    for (std::size_t place = 0; place < fronts.size(); ++place) {
      const Clash& clash = attrition.clashes[place];
      const double first = attrition.strength(clash.first, clash.first_kills);
      const double second = attrition.strength(clash.second, clash.second_kills);
      const double edge = ratio(first - second, first + second);
      conquered |= ground.push(turn, fronts[place], Civ{clash.first}, Civ{clash.second}, edge);
    }
    return conquered;
  }

  std::vector<Relation> open_fronts(Attrition& attrition) const {
    Scratch<Civ> fire{power.size()};
    for (const Unit unit : armies.units) fire[armies.side[unit]] += armies.soldiers[unit] * combat[unit][Domain::land];
    const auto kills_of = [&](Civ civ, Civ enemy) {
      const double arms = ratio(fire[civ], attrition.armies[civ.index].men, 1);
      return kills[civ] * morale[civ] * arms * quality(civ) / quality(enemy);
    };
    std::vector<Relation> fronts;
    for (const Relation relation : war.rows()) {
      if (!war[relation]) ground.advance[relation] = 0;
      const Civ civ = party[relation];
      const Civ enemy = other_party[relation];
      if (!war[relation] || civ == enemy || !armies.lives(civ) || !armies.lives(enemy)) continue;
      if (civ > enemy && war[relations.find(enemy, civ)]) continue;
      fronts.push_back(relation);
      attrition.clashes.push_back({civ.index, enemy.index, kills_of(civ, enemy), kills_of(enemy, civ)});
      ++attrition.armies[civ.index].fronts;
      ++attrition.armies[enemy.index].fronts;
    }
    return fronts;
  }

  double quality(Civ civ) const {
    return clash::exp(std::numbers::ln2 * std::min(tech[civ][Tech::military] / doubling, 50.0));
  }

  void land_waves(Attrition& attrition, double time) const {
    for (Army& army : attrition.armies) army.arriving = 0;
    for (const Wave& wave : waves) {
      const double overlap = std::min(wave.to, time + 1.0 / steps) - std::max(wave.from, time);
      if (overlap <= 0) continue;
      const Civ civ = civ_called(wave);
      attrition.armies[civ.index].arriving += armies.reinforce(civ, wave.rate * overlap) * steps;
    }
  }

  Civ civ_called(const Wave& wave) const {
    std::vector<std::string_view> names;
    for (const Civ civ : power.rows()) {
      if (armies.name[civ] == wave.civ) return civ;
      names.push_back(armies.name[civ]);
    }
    throw BadInput{sentence(wave.where, ": unknown civ '", wave.civ, "'", suggestion(wave.civ, names))};
  }

  void mourn(Civ civ, double time, const Attrition& attrition) const {
    // An army that is raised and destroyed turn after turn is news once.
    constexpr double quiet_turns = 5;
    const bool news = destroyed_at[civ] == 0 || time - destroyed_at[civ] > quiet_turns;
    destroyed_at[civ] = time;
    for (const Clash& clash : attrition.clashes) {
      if (!news || (clash.first != civ.index && clash.second != civ.index)) continue;
      const Civ enemy{clash.first + clash.second - civ.index};
      const Square seat = armies.seat[armies.provinces[civ].front()];
      victory({enemy, civ, seat, 0, sentence(armies.name[enemy], " destroys the army of ", armies.name[civ])});
      defeat({civ, enemy, seat, 0, sentence(armies.name[civ], " has no army left against ", armies.name[enemy])});
    }
  }

  void bury(const Attrition& attrition) const {
    for (const Unit unit : armies.units) {
      if (!armies.side[unit]) continue;
      const Army& army = attrition.armies[armies.side[unit].index];
      armies.soldiers[unit] *= ratio(army.men, army.men + army.dead, 1);
    }
    for (const Civ civ : power.rows()) armies.losses[civ] += attrition.armies[civ.index].dead;
  }

  void publish() const {
    power.fill(0);
    garrison.fill(0);
    for (const Unit unit : armies.units) {
      const Civ civ = armies.side[unit];
      if (!civ) continue;
      power[civ] += armies.soldiers[unit] * std::sqrt(combat[unit][Domain::land]);
      if (armies.civ_of[armies.home[unit]] == civ) garrison[armies.home[unit]] += armies.soldiers[unit];
    }
    for (const Civ civ : power.rows()) power[civ] *= quality(civ);
  }
};

} // namespace lanchester

CLASH_MODEL(lanchester::Lanchester, "classic.lanchester", "military",
            "Whole armies wear each other down by Lanchester's square or linear law")
