// Tullock's contest with Lanchester's square. Each province keeps a levy, and a civ's levies march
// as one army. Strength A beats strength D with chance A^2 / (A^2 + D^2), and takes a whole province.
#include <clash/player.hpp>
#include <clash/plugin.hpp>
using namespace clash;

// A model keeps no state of its own: what it must remember is a field.
inline constexpr Field<Civ, TaskForce> army_field{"levied_army", "The task force that holds all its levies"};

struct Military {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  Setup levies = setup.group("levies");
  double most_levied = levies.param("most_levied", 0.04, {0, 0.5}, "Largest share of a province that is under arms");
  double draft_rate = levies.param("draft_rate", 0.2, {0, 1}, "Share of a levy's shortfall made up in a turn");
  double kit = levies.param("kit", 2.0, {0, 10}, "Equipment a turn that doubles the worth of a thousand soldiers");
  double tech_gain = levies.param("tech_gain", 0.03, {0, 1}, "Strength that one military level adds");
  Setup battles = setup.group("battles");
  PerCiv boldness{battles, "boldness", 0.4, {0, 1}, "Chance in a turn of war that an army attacks unbidden"};
  double militia = battles.param("militia", 0.01, {0, 1}, "Strength that each thousand people add to their defence");
  double bloodshed = battles.param("bloodshed", 0.2, {0, 1}, "Share of a hopelessly weaker side that dies");
  double plunder = battles.param("plunder", 0.3, {0, 1}, "Share of a province's cash that its conqueror takes");

  Rows<Civ> civs{setup};
  Rows<Province> provinces{setup};
  Reads<square::province> province_of{setup};
  Reads<square::defence> defence{setup};
  Reads<province::name> name{setup};
  Reads<province::seat> seat{setup};
  Reads<province::squares> squares_of{setup};
  Reads<province::pop> people{setup};
  Reads<civ::name> civ_name{setup};
  Reads<civ::capital> capital{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<civ::pop> subjects{setup};
  Reads<civ::at_war> at_war{setup};
  Reads<civ::army_food> army_food{setup};
  Reads<civ::army_equipment> equipment{setup};
  Reads<civ::tech> tech{setup};
  Reads<civ::morale> morale{setup};
  Finds<relation::civ, relation::other> relations{setup};
  Reads<relation::war> war{setup};

  Owns<army_field> army{setup};
  Owns<civ::military_power> power{setup};
  Owns<civ::war_losses> losses{setup};
  Owns<province::garrison> garrison{setup};
  Adds<TaskForce> forces{setup};
  Changes<task_force::civ> flag{setup};
  Changes<task_force::square> camp{setup};
  Adds<Unit> units{setup};
  Changes<unit::type> type{setup};
  Changes<unit::civ> master{setup};
  Changes<unit::home> home{setup};
  Changes<unit::task_force> force_of{setup};
  Changes<unit::reserve> reserve{setup};
  Changes<unit::soldiers> soldiers{setup};
  Changes<square::pop> pop{setup};
  Changes<province::civ> civ_of{setup};
  Changes<province::founded> founded{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};
  Changes<civ::alive> alive{setup};

  Word levy_type = setup.word(unit::type, "levy");
  Luck<Civ> daring{setup, "daring"};
  Luck<Province> fortune{setup, "fortune"};
  Obeys attacks{setup, "attack"};
  ObeysNoPlayer risings{setup, "raise_rebels"};
  Raises battle{setup, "battle"};
  Raises conquest{setup, "conquest"};
  Raises fall{setup, "fall"};
  Raises rebels_won{setup, "rebels_won"};
  Raises rebels_crushed{setup, "rebels_crushed"};

  void step(Turn& turn) const {
    losses.fill(0);
    for (const News& order : risings()) face_rebels(order);

    Scratch<Civ, Province> target{civs.size()};
    for (const Civ civ : civs)
      if (at_war[civ] && daring(civ).chance(boldness[civ])) target[civ] = weakest_neighbour(turn.grid(), civ);
    for (const News& order : attacks()) target[order.civ] = province_of[order.square];

    Scratch<Civ> surviving{civs.size(), 1};
    for (const Civ civ : civs)
      if (alive[civ] && power[civ] > 0 && is_enemy(civ, target[civ])) attack(turn, civ, target[civ], surviving);
    for (const Unit unit : units)
      if (master[unit]) kill(soldiers[unit], soldiers[unit] * (1 - surviving[master[unit]]), master[unit]);

    muster(turn);
  }

  static double odds(double strength, double against) {
    const double share = ratio(strength, strength + against);
    return share * share / (share * share + (1 - share) * (1 - share));
  }

  void kill(double& living, double dead, Civ civ) const {
    living -= dead;
    losses[civ] += dead;
  }

  bool is_enemy(Civ civ, Province province) const {
    const Civ holder = civ_of[province];
    return holder && holder != civ && seat[province] && war[relations.find(civ, holder)];
  }

  double resistance(Province province) const {
    return (power[civ_of[province]] + militia * people[province]) * defence[seat[province]];
  }

  Province weakest_neighbour(const Grid& grid, Civ civ) const {
    Province weakest;
    for (const Province own : provinces_of[civ])
      for (const Square square : squares_of[own])
        for (const Square beside : grid.neighbours(square))
          if (const Province other = province_of[beside]; is_enemy(civ, other))
            if (!weakest || resistance(other) < resistance(weakest)) weakest = other;
    return weakest;
  }

  void attack(const Turn& turn, Civ attacker, Province province, Scratch<Civ>& surviving) const {
    const Civ defender = civ_of[province];
    const double chance = odds(power[attacker], resistance(province));
    const bool won = fortune(province, civs.key(attacker)).chance(chance);
    surviving[attacker] *= 1 - bloodshed * (1 - chance);
    surviving[defender] *= 1 - bloodshed * chance;

    const auto [winner, loser] = won ? std::pair{attacker, defender} : std::pair{defender, attacker};
    battle({winner, loser, seat[province], 0,
            sentence(civ_name[winner], " beats ", civ_name[loser], " at ", name[province])});
    if (won) conquer(turn, attacker, province);
  }

  void conquer(const Turn& turn, Civ victor, Province province) const {
    const Civ loser = std::exchange(civ_of[province], victor);
    const Square place = seat[province];
    founded[province] = turn.number();
    treasury[victor] += plunder * cash[province];
    cash[province] *= 1 - plunder;
    if (army[victor]) camp[army[victor]] = place;
    conquest(
        {victor, loser, place, 0, sentence(civ_name[victor], " takes ", name[province], " from ", civ_name[loser])});

    // The list is as the turn began; what the loser has won since is where its army stands.
    const auto still_held = [&](Province held) { return civ_of[held] == loser; };
    if (std::ranges::any_of(provinces_of[loser], still_held) || still_held(province_of[camp[army[loser]]])) return;
    alive[loser] = false;
    treasury[victor] += std::exchange(treasury[loser], 0);
    fall({loser, victor, place, 0, sentence(civ_name[loser], " loses its last province to ", civ_name[victor])});
  }

  /// Rebels meet the province's share of the army, and the matter is settled at once.
  void face_rebels(const News& order) const {
    const Province province = order.square ? province_of[order.square] : capital[order.civ];
    const Civ civ = civ_of[province];
    const Square place = seat[province];
    if (!civ || !place) return;
    const double rebels = order.size > 0 ? order.size : most_levied * people[province];
    const double chance = odds(rebels, power[civ] * ratio(people[province], subjects[civ]));
    kill(pop[place], std::min(pop[place], bloodshed * (1 - chance) * rebels), civ);
    if (fortune(province).chance(chance))
      rebels_won({.civ = civ, .square = place, .text = sentence("Rebels overcome the garrison of ", name[province])});
    else
      rebels_crushed({.civ = civ, .square = place, .text = sentence("The rising in ", name[province], " is crushed")});
  }

  /// Keeps one unit to a province and one task force to a civ, whatever another model left behind.
  void muster(const Turn& turn) const {
    Scratch<Province, Unit> levy{provinces.size()};
    for (const Unit unit : units) {
      const Province province = home[unit];
      if (civ_of[province] && !levy[province])
        levy[province] = unit;
      else
        disband(unit);
    }
    turn.refresh(); // provinces have changed hands, and soldiers have come home
    garrison.fill(0);
    for (const Civ civ : civs) muster_army(civ, levy);
    for (const TaskForce force : forces)
      if (army[flag[force]] != force) forces.remove(force);
  }

  void muster_army(Civ civ, const Scratch<Province, Unit>& levy) const {
    power[civ] = 0;
    if (provinces_of[civ].empty()) {
      army[civ] = {};
      return;
    }
    if (!army[civ] || flag[army[civ]] != civ) army[civ] = forces.add(civs.key(civ));
    const TaskForce force = army[civ];
    flag[force] = civ;
    if (civ_of[province_of[camp[force]]] != civ) camp[force] = seat[provinces_of[civ].front()];

    double total = 0;
    for (const Province province : provinces_of[civ]) {
      const Unit unit = levy[province] ? levy[province] : units.add(provinces.key(province));
      type[unit] = levy_type;
      master[unit] = civ;
      home[unit] = province;
      force_of[unit] = force;
      reserve[unit] = {};
      draft(unit, province, std::min(most_levied, ratio(army_food[civ], subjects[civ])) * people[province]);
      total += garrison[province] = soldiers[unit];
    }
    const double equipped = std::min(1.0, ratio(equipment[civ], kit * total, 1));
    power[civ] = total * (1 + equipped) / 2 * (1 + tech_gain * tech[civ][Tech::military]) * morale[civ];
  }

  /// Soldiers come from every square alike, and go home to the seat.
  void draft(Unit unit, Province province, double wanted) const {
    const double recruits = draft_rate * (wanted - soldiers[unit]);
    if (recruits > 0)
      for (const Square square : squares_of[province]) pop[square] *= 1 - recruits / people[province];
    else if (seat[province])
      pop[seat[province]] -= recruits;
    else
      return;
    soldiers[unit] += recruits;
  }

  void disband(Unit unit) const {
    const Square place = seat[home[unit]] ? seat[home[unit]] : camp[force_of[unit]];
    if (place) pop[place] += soldiers[unit];
    units.remove(unit);
  }
};

CLASH_MODEL(Military, "basic.military", "military", "One army to a civ, and battles for provinces decided by odds")
