// Ricardo's land and Hume's money. Food is the geometric mean of land and people, so each newcomer
// adds less than the last. All cash is spent every turn, so the price level is money over goods.
#include <clash/plugin.hpp>
using namespace clash;

struct Economy {
  Setup setup;
  Grid::Kind grid_kind = setup.plays_on(Grid::squares | Grid::hexes);
  double yield = setup.param("yield", 2.0, {0, 10}, "Thousands whom one farm site feeds, before any research");
  double tech_gain = setup.param("tech_gain", 0.025, {0, 0.2}, "Output that one level of farming or crafts adds");
  double crafts = setup.param("crafts", 0.3, {0, 5}, "Goods and services made per head, before any research");
  double starting_cash = setup.param("starting_cash", 1.3, {0.01, 100}, "Cash per head in a first province");
  double rations = setup.param("rations", 0.35, {0, 1}, "Share of the army's budget that buys food");

  NewRows<Province> new_provinces{setup};
  NewRows<Civ> new_civs{setup};
  Reads<square::sites> sites{setup};
  Reads<square::pop> pop{setup};
  Reads<square::province> province_of{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::parent> mother_province{setup};
  Reads<province::pop> people{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::tax_evasion> evasion{setup};
  Reads<province::harvest> harvest{setup};
  Reads<province::productivity> productivity{setup};
  Reads<province::imports> imports{setup};
  Reads<province::exports> exports{setup};
  Reads<province::forage> forage{setup};
  Reads<civ::parent> mother_civ{setup};
  Reads<civ::pop> subjects{setup};
  Reads<civ::provinces> provinces_of{setup};
  Reads<civ::tech> tech{setup};
  Reads<civ::budget> budget{setup};
  Reads<civ::savings_goal> savings_goal{setup};
  Reads<migration::from> from{setup};
  Reads<migration::to> to{setup};
  Reads<migration::people> migrants{setup};

  Owns<square::capacity> capacity{setup};
  Owns<square::wage> wage{setup};
  Owns<province::output> output{setup};
  Owns<province::wealth> wealth{setup};
  Owns<province::price> price{setup};
  Owns<province::income> income{setup};
  Owns<province::food_per_head> food_per_head{setup};
  Owns<province::tax_income> tax_income{setup};
  Owns<province::research_effort> research_effort{setup};
  Owns<province::infrastructure> infrastructure{setup};
  Owns<civ::army_food> army_food{setup};
  Owns<civ::army_equipment> army_equipment{setup};
  Changes<province::cash> cash{setup};
  Changes<civ::treasury> treasury{setup};

  /// A new province or civ takes its people's share of its parent's money.
  void init(Turn&) const {
    for (const Province province : new_provinces) {
      const Province mother = mother_province[province];
      if (cash[province] > 0) continue;
      if (mother) pay(cash[mother], cash[province], ratio(people[province], people[province] + people[mother]));
      if (!mother) cash[province] = starting_cash * people[province];
    }
    for (const Civ civ : new_civs)
      if (const Civ mother = mother_civ[civ]; mother && treasury[civ] == 0)
        pay(treasury[mother], treasury[civ], ratio(subjects[civ], subjects[civ] + subjects[mother]));
  }

  void step(Turn&) const {
    carry_savings();
    produce();
    army_food.fill(0);
    army_equipment.fill(0);
    for (const Civ civ : treasury.rows()) {
      const double surplus = std::max(0.0, treasury[civ] - savings_goal[civ]);
      for (const Province province : provinces_of[civ])
        hold_market(province, civ, surplus * ratio(people[province], subjects[civ]));
    }
  }

  static void pay(double& payer, double& payee, double share) {
    const double sum = share * payer;
    payer -= sum;
    payee += sum;
  }

  double skill(Province province, Tech field) const {
    return productivity[province] * (1 + tech_gain * tech[civ_of[province]][field]);
  }

  void carry_savings() const {
    for (const Migration move : migrants.rows()) {
      const Province left = province_of[from[move]];
      const Province joined = province_of[to[move]];
      if (left && joined) pay(cash[left], cash[joined], ratio(migrants[move], migrants[move] + people[left]));
    }
  }

  void produce() const {
    output.fill({});
    for (const Square square : pop.rows()) {
      const Province province = province_of[square]; // none reads as the defaults, which suits the wilds
      const double farming = harvest[province] * skill(province, Tech::farming);
      capacity[square] = yield * sites[square][Sector::farm] * farming * farming;
      wage[square] = 0.5 * std::sqrt(capacity[square] / (pop[square] + 1));
      if (province) output[province][Good::food] += std::sqrt(capacity[square]) * std::sqrt(pop[square]);
    }
    for (const Province province : output.rows()) {
      const double made = crafts * people[province] * skill(province, Tech::crafts);
      output[province][Good::goods] = output[province][Good::services] = made / 2;
      wealth[province] = output[province].sum();
    }
  }

  /// Households and the state bid for all that is on sale, and the sellers pay tax on what they take.
  void hold_market(Province province, Civ civ, double spending) const {
    Per<Good> on_sale{};
    for (const Good good : every<Good>)
      on_sale[good] = std::max(0.0, output[province][good] + imports[province][good] - exports[province][good]);

    income[province] = cash[province] + spending;
    constexpr double dearest = 1e300; // where people die out, their cash is left to chase ever fewer goods
    price[province] =
        Per<Good>::all(income[province] > 0 ? std::min(dearest, ratio(income[province], on_sale.sum(), 1)) : 1);
    tax_income[province] = income[province] * tax_rate[province] * (1 - evasion[province]);
    cash[province] = income[province] - tax_income[province];
    treasury[civ] += tax_income[province] - spending;

    const double bought = on_sale.sum() * ratio(spending, income[province]);
    const auto bought_for = [&](Spending use) { return bought * ratio(budget[civ][use], budget[civ].sum()); };
    const double food = std::max(0.0, on_sale[Good::food] - forage[province]);
    const double army_ration = std::min(food, rations * bought_for(Spending::army));
    food_per_head[province] = ratio(food - army_ration, people[province], 1);
    army_food[civ] += army_ration;
    army_equipment[civ] += bought_for(Spending::army) - army_ration;
    research_effort[province] = bought_for(Spending::research);

    constexpr double half_provided = 0.03; // the works per head that keep infrastructure at 0.5
    constexpr double renewal = 0.05;
    const double works = bought_for(Spending::infrastructure);
    for (double& level : infrastructure[province])
      approach(level, ratio(works, works + half_provided * people[province]), renewal);
  }
};

CLASH_MODEL(Economy, "basic.economy", "economy", "Farms with diminishing returns, one price level and a flat tax")
