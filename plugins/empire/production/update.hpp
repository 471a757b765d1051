// The update of one sector: building, mobility, births, upkeep and output. All counts here are bundles.
#pragma once

#include <clash/model/research.hpp>

#include "common/costs.hpp"
#include "common/sectors.hpp"

namespace empire {

/// One sector's stint of work.
struct Stint {
  Square square;
  Civ civ;
  int half_hours;
  Wide work;
  bool solvent;
  Wide earned = 0;
};

struct Upkeep {
  Setup setup;
  const Sectors& sectors;
  Setup costs = setup.group("costs");
  Setup updates = setup.group("updates");
  int building_cost = costs.param("efficCost", 1, {0, 1000}, "Dollars for a point of efficiency");
  int supplies_last = costs.param("milSuppliesCost", 8, {1, 800}, "Half hours for which a dollar supplies 32 soldiers");
  int building_scale = updates.param("efficScale", 100, {1, 1000}, "Percent scale on gains of efficiency");
  int mobility_scale = updates.param("mobilScale", 100, {1, 1000}, "Percent scale on gains of mobility");
  int urban_growth = updates.param("urbanGrowthFactor", 100, {1, 1000}, "Divides births in urban sectors");
  int span_deaths = updates.param("bridgeDieFactor", 400, {10, 4000}, "Divides deaths on bridge spans");
  int high_growth = updates.param("highGrowthFactor", 200, {10, 2000}, "Divides births among 32 to 96 civilians");
  int low_growth = updates.param("lowGrowthFactor", 400, {10, 4000}, "Divides births among fewer or more");
  Roll hurricane{updates, "hurricaneLand", 70, 21, "percent of efficiency and mobility that a hurricane leaves"};
  Luck<Square> luck{setup, "hurricane"};

  void run(Stint& stint) const {
    build(stint);
    breed(stint);
    stint.earned -= sectors.bundles(stint.square, Commodity::military) / 32 * stint.half_hours / supplies_last;
  }

private:
  void build(Stint& stint) const {
    int& efficiency = sectors.efficiency[stint.square];
    int& mobility = sectors.mobility[stint.square];
    const Weather weather = sectors.weather[stint.square];
    if (weather == Weather::hurricane) {
      Dice dice = luck(stint.square);
      const int kept = std::min(100, hurricane(dice));
      efficiency = efficiency * kept / 100;
      mobility = mobility * kept / 100;
    } else if (weather != Weather::monsoon) {
      const int slowness = weather == Weather::storm ? 200 : 100;
      const int lacking = stint.solvent ? 100 - efficiency : 0;
      const int gain =
          std::min(lacking, std::min(static_cast<int>(stint.work) / slowness, lacking) * building_scale / 100);
      efficiency += gain;
      stint.earned -= gain * building_cost;
      mobility = std::min(full, mobility + stint.half_hours * mobility_scale / slowness);
    }
  }

  void breed(const Stint& stint) const {
    const Square square = stint.square;
    const int civilians = sectors.bundles(square, Commodity::civilians);
    const int exposure = stint.half_hours * civilians;
    int change = exposure / (civilians >= 32 && civilians <= 96 ? high_growth : low_growth);
    if (sectors.is(square, Designation::urban)) {
      change = std::min({exposure / urban_growth, sectors.bundles(square, Commodity::ore), full - civilians});
      sectors.take(square, Commodity::ore, change);
    } else if (sectors.is(square, Designation::bridge_span)) {
      change = -(exposure / span_deaths);
    }
    sectors.store(square, Commodity::civilians, (civilians + change) * sectors.bundle(square, Commodity::civilians));
  }
};

/// What a sector of working efficiency yields.
struct Output {
  Setup setup;
  const Sectors& sectors;
  const ProductionCosts& cost;
  Setup costs = setup.group("costs");
  Setup updates = setup.group("updates");
  int utility_rate = costs.param("utilityRate", 1, {0, 100}, "Dollars a half hour for a capital, station or institute");
  int interest_rate = costs.param("interestRate", 12, {0, 200}, "Cents a half hour that a bar earns in a bank");
  Per<Designation, int> scale = scales(setup.group("scales"));
  int btu_divisor = updates.param("BTUDivisor", 5000, {500, 65535}, "Divides the BTUs that a capital yields");
  int research_decay = updates.param("resDecreaser", 10, level, "Thousandths of research that are lost in a day");
  int technology_decay = updates.param("techDecreaser", 10, level, "Thousandths of technology that are lost in a day");
  int most_btus = setup.group("later").param("maxBTUs", 96, {10, 999}, "The most BTUs that a capital saves up");
  Reads<sector::iron> iron{setup};
  Changes<sector::gold> gold{setup};
  Changes<country::btus> btus{setup};
  Changes<country::technology> technology{setup};
  Changes<country::research> research{setup};
  Changes<civ::tech_level> tech_level{setup};

  void run(Stint& stint) const {
    using enum Designation;
    const Designation kind = sectors.designation[stint.square];
    if (one_of(kind, capital, radar, weather_station, technical_center, laboratory))
      stint.earned -= stint.half_hours * utility_rate;
    if (kind == bank)
      stint.earned += stint.half_hours * sectors.stock(stint.square, Commodity::bars) * interest_rate / 100;
    if (kind == capital && stint.square == sectors.origin[stint.civ]) govern(stint);
    if (stint.solvent || kind == gold_mine) convert(stint, kind);
    if (is_factory(kind)) refill(stint, scale[kind]);
    if (kind == gold_mine) dig_gold(stint);
    if (kind == iron_mine) dig_iron(stint);
    tech_level[stint.civ] = technology[stint.civ];
  }

private:
  static Per<Designation, int> scales(const Setup& group) {
    using enum Designation;
    constexpr std::array<std::pair<Designation, const char*>, 9> names{{{laboratory, "resScale"},
                                                                        {technical_center, "techScale"},
                                                                        {defense_plant, "defenseScale"},
                                                                        {shell_industry, "shellScale"},
                                                                        {airport, "airportScale"},
                                                                        {harbor, "harborScale"},
                                                                        {bridge_head, "bridgeScale"},
                                                                        {gold_mine, "goldScale"},
                                                                        {iron_mine, "ironScale"}}};
    Per<Designation, int> all{};
    for (const auto& [kind, name] : names)
      all[kind] = group.param(name, 100, {1, 1000}, sentence("Percent scale on the work of each ", kind).c_str());
    return all;
  }

  void govern(const Stint& stint) const {
    const int clerks = sectors.bundles(stint.square, Commodity::civilians);
    const int gain = stint.half_hours * clerks * sectors.efficiency[stint.square] / btu_divisor;
    btus[stint.civ] = std::min(most_btus, btus[stint.civ] + gain);
    const auto decay = [&](int& levels, Wide rate) {
      levels -= static_cast<int>(std::min<Wide>(levels, rate * levels * stint.half_hours / (1000 * half_hours_a_day)));
    };
    decay(research[stint.civ], research_decay);
    decay(technology[stint.civ], technology_decay);
  }

  /// Spends the production units of earlier updates.
  void convert(const Stint& stint, Designation kind) const {
    const Square square = stint.square;
    const auto buy = [&](int unit_cost, int most) {
      const int made = std::min(sectors.production[square] / unit_cost, most);
      sectors.production[square] -= made * unit_cost;
      return made;
    };
    const auto make = [&](Commodity what, int unit_cost) {
      sectors.receive(square, what, buy(unit_cost, sectors.room(square, what)));
    };
    const auto learn = [&](int& levels, int unit_cost) { levels += buy(unit_cost, highest_level - levels); };
    switch (kind) {
    case Designation::defense_plant: return make(Commodity::guns, cost.gun);
    case Designation::shell_industry: return make(Commodity::shells, cost.shell);
    case Designation::airport: return make(Commodity::planes, cost.plane);
    case Designation::gold_mine: return make(Commodity::bars, cost.bar);
    case Designation::technical_center: return learn(technology[stint.civ], cost.technology);
    case Designation::laboratory: return learn(research[stint.civ], cost.research);
    default: return;
    }
  }

  bool under_contract(const Stint& stint) const { return sectors.contract[stint.square] > 0; }

  /// Sells `amount`, or keeps what fits as production units, each being worth `worth`. Returns what was used.
  int dispose(Stint& stint, Wide amount, int worth) const {
    int& production = sectors.production[stint.square];
    if (under_contract(stint)) {
      stint.earned += worth * amount * sectors.contract[stint.square] / 20;
    } else {
      amount = stint.solvent ? std::min<Wide>(amount, std::max(0, full - production) / worth) : 0;
      production += worth * static_cast<int>(amount);
    }
    return static_cast<int>(amount);
  }

  void refill(Stint& stint, int percent_scale) const {
    const Wide effort = stint.work * percent_scale / 100 * sectors.efficiency[stint.square] / 100;
    const Wide ore = sectors.stock(stint.square, Commodity::ore);
    sectors.take(stint.square, Commodity::ore, dispose(stint, std::min(effort, ore), 1));
  }

  void dig_gold(Stint& stint) const {
    const Wide deposit = gold[stint.square];
    const Wide dug = deposit * stint.work * sectors.efficiency[stint.square] / 100 * scale[Designation::gold_mine];
    gold[stint.square] -= dispose(stint, std::min(deposit, dug / 1'000'000), 2);
  }

  void dig_iron(Stint& stint) const {
    const Square square = stint.square;
    const Wide dug =
        iron[square] * sectors.efficiency[square] / 100 * stint.work * scale[Designation::iron_mine] / 1'000'000;
    if (under_contract(stint)) {
      dispose(stint, dug, 1);
    } else if (stint.solvent) {
      sectors.receive(square, Commodity::ore, static_cast<int>(dug));
    }
  }
};

} // namespace empire
