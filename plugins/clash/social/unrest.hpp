// Epstein's civil violence, for each culture, class and religion of a province: grievance is hardship
// times the want of legitimacy, and it comes into the open as the risk of arrest falls.
#pragma once

#include "classes.hpp"

namespace clash_social {

struct Unrest {
  Setup setup;
  Setup pain = setup.group("hardship");
  double toil = pain.param("base_hardship", 0.15, {0, 1}, "Hardship of any life");
  double hunger = pain.param("hunger", 1.5, {0, 5}, "Hardship for each unit of food short of plenty");
  double plenty = pain.param("plenty", 1.1, {0, 2}, "Food per head at which hunger ends");
  double taxes = pain.param("tax_burden", 1.0, {0, 5}, "Hardship of a tax that takes everything");
  double poverty = pain.param("poverty", 0.2, {0, 1}, "Hardship of earning nothing, against the mean of the civ");
  double oppression = pain.param("oppression", 0.2, {0, 1}, "Hardship of full discrimination");
  double circuses = pain.param("circuses", 0.2, {0, 1}, "Hardship that full entertainment takes away");
  double shelter = pain.param("shelter", 0.1, {0, 1}, "Hardship that full housing takes away");

  Setup right = setup.group("legitimacy");
  double habit = right.param("base_legitimacy", 0.45, {0, 1}, "Legitimacy of any ruler");
  double deference = right.param("deference", 0.3, {0, 1}, "Legitimacy from full acceptance of authority");
  double kinship = right.param("kinship", 0.15, {0, 1}, "Legitimacy from love of the ruling culture");
  double piety = right.param("piety", 0.1, {0, 1}, "Legitimacy from love of the state religion");
  double respect = right.param("respect", 0.05, {0, 1}, "Legitimacy from love of the classes that hold power");
  double solidarity = right.param("solidarity", 0.2, {0, 1}, "Legitimacy between no cohesion and full");
  double charm = right.param("charm", 0.2, {0, 1}, "Legitimacy of a ruler's charisma; an administrator's counts half");
  double dissent = right.param("dissent", 0.5, {0, 2}, "Legitimacy lost when policy is the opposite of one's wishes");
  double remoteness =
      right.param("remoteness", 0.3, {0, 1}, "Legitimacy lost by provincials who never hear the capital");
  double yoke = right.param("yoke", 0.3, {0, 1}, "Legitimacy lost by nationalists who were just conquered");
  double resignation = right.param("resignation", 40.0, {1, 500}, "Turns in which that loss falls to 1/e");
  double customary = right.param("customary_tax", 0.25, {0, 1}, "The highest tax rate that people think just");
  double extortion = right.param("extortion", 0.8, {0, 2}, "Legitimacy lost for each unit of tax rate above that");
  double pulpit = right.param("pulpit", 0.1, {0, 1}, "Legitimacy lost when all the clergy preach against the state");

  Setup order = setup.group("policing");
  double threshold = order.param("threshold", 0.12, {0, 1}, "By how much grievance must outweigh fear");
  double watch = order.param("base_policing", 0.02, {0, 1}, "Policing of any province");
  double officials = order.param("officials", 0.06, {0, 1}, "Policing by a full administration");
  double troops = order.param("troops", 5.0, {0, 20}, "Policing by a garrison as large as the people");

  Earnings earnings{setup};
  Owns<province::unrest> unrest{setup};
  Owns<province::hardship> hardship{setup};
  Owns<province::legitimacy> legitimacy{setup};
  Owns<grievances_field> grievances{setup};
  Reads<province::civ> civ_of{setup};
  Reads<province::pop> pop{setup};
  Reads<province::founded> founded{setup};
  Reads<province::classes> classes{setup};
  Reads<province::food_per_head> food{setup};
  Reads<province::life_level> life_level{setup};
  Reads<province::tax_rate> tax_rate{setup};
  Reads<province::infrastructure> infrastructure{setup};
  Reads<province::garrison> garrison{setup};
  Reads<province::administrator> administrator{setup};
  Reads<province::signal> signal{setup};
  Reads<province::discontent> discontent{setup};
  Reads<shock_field> shock{setup};
  Reads<sermons_field> sermons{setup};
  Reads<civ::culture> ruling{setup};
  Reads<civ::religion> state_religion{setup};
  Reads<civ::policy> policy{setup};
  Reads<civ::cohesion> cohesion{setup};
  Reads<civ::ruler> ruler{setup};
  Reads<character::charisma> charisma{setup};
  Reads<culture::authority> authority{setup};
  Reads<culture::nationalism> nationalism{setup};
  Reads<culture::provincialism> provincialism{setup};
  Reads<social_class::wishes> wishes{setup};
  Reads<social_class::power> power{setup};
  Reads<social_class::attitudes> class_attitudes{setup};
  Finds<culture_attitude::culture, culture_attitude::other> culture_opinions{setup};
  Reads<culture_attitude::attitude> culture_attitude{setup};
  Finds<religion_attitude::religion, religion_attitude::other> religion_opinions{setup};
  Reads<religion_attitude::attitude> religion_attitude{setup};

  /// How the classes of one civ stand to its government.
  struct Politics {
    Per<Rank> dissent{};
    Per<Rank> respect{};
  };

  Politics politics(Civ civ, const Per<Rank, SocialClass>& all) const {
    Per<Rank> sway;
    for (const Rank rank : every<Rank>) sway[rank] = power[all[rank]];
    if (sway.sum() <= 0) sway[Rank::upper] = 1;
    Politics view;
    for (const Rank rank : every<Rank>) {
      view.dissent[rank] = dissent * Classes::policy_gap(wishes[all[rank]], policy[civ]);
      for (const Rank other : every<Rank>)
        view.respect[rank] += respect * class_attitudes[all[rank]][other] * sway[other] / sway.sum();
    }
    return view;
  }

  void stir(Province province, const Politics& politics, int now, Tally& tally) const {
    Per<Cause> causes{};
    const Per<Rank, Lot> by_class = class_lots(province, politics, causes);
    const double risk = risk_of_arrest(province);
    const double total = tally.heads.sum();
    Lot mean;
    double active = 0;
    for (Tally::Church& church : tally.churches)
      church.lot = church_lot(province, church.religion, ratio(church.believers, total), causes);
    auto group = tally.groups.begin();
    for (const auto& [culture, heads] : tally.nations) {
      const Lot of_nation = nation_lot(province, culture, now, ratio(heads, total), causes);
      for (const Tally::Church& church : tally.churches) {
        for (const Rank rank : every<Rank>) {
          const double pains = unit_clamp(by_class[rank].hardship + of_nation.hardship + church.lot.hardship);
          const double trust = unit_clamp(by_class[rank].legitimacy + of_nation.legitimacy + church.lot.legitimacy);
          group->active[rank] = active_share(pains * (1 - trust), risk, threshold);
          mean.hardship += group->people[rank] * pains;
          mean.legitimacy += group->people[rank] * trust;
          active += group->people[rank] * group->active[rank];
        }
        ++group;
      }
    }
    unrest[province] = unit_clamp(ratio(active, total));
    hardship[province] = unit_clamp(ratio(mean.hardship, total, hardship[province]));
    legitimacy[province] = unit_clamp(ratio(mean.legitimacy, total, legitimacy[province]));
    for (const Cause cause : every<Cause>) grievances[province][cause] = unit_clamp(causes[cause]);
  }

private:
  /// There is safety in numbers, which is why unrest has a tipping point.
  double risk_of_arrest(Province province) const {
    const double policing = watch + officials * infrastructure[province][Infra::administration] +
                            troops * unit_clamp(ratio(garrison[province], pop[province]));
    return 1 - clash::exp(-2.3 * policing / (unrest[province] + 0.01));
  }

  Per<Rank, Lot> class_lots(Province province, const Politics& politics, Per<Cause>& causes) const {
    const Civ civ = civ_of[province];
    causes[Cause::hunger] = hunger * std::max(0.0, plenty - food[province]);
    causes[Cause::taxes] = taxes * tax_rate[province];
    causes[Cause::troubles] = shock[province] + discontent[province];
    const double robbed = extortion * std::max(0.0, tax_rate[province] - customary);
    const Lot common{toil + causes[Cause::hunger] + causes[Cause::taxes] + causes[Cause::troubles] -
                         circuses * infrastructure[province][Infra::entertainment] -
                         shelter * infrastructure[province][Infra::housing],
                     habit + solidarity * (cohesion[civ] - 0.5) + charm * (charisma[ruler[civ]] - 0.5) +
                         charm / 2 * (charisma[administrator[province]] - 0.5) - pulpit * sermons[province] - robbed};
    causes[Cause::taxes] += robbed;
    const Per<Rank> earned = earnings.of(province);
    Per<Rank, Lot> lots;
    for (const Rank rank : every<Rank>) {
      const double size = classes[province][rank];
      const double want = poverty * std::max(0.0, 1 - ratio(life_level[province] * earned[rank], size, 1));
      lots[rank] = {common.hardship + want, common.legitimacy + politics.respect[rank] - politics.dissent[rank]};
      causes[Cause::poverty] += size * want;
      causes[Cause::policy] += size * politics.dissent[rank];
    }
    return lots;
  }

  Lot nation_lot(Province province, Culture culture, int now, double part, Per<Cause>& causes) const {
    const Civ civ = civ_of[province];
    const double far = remoteness * provincialism[culture] * (1 - signal[province]);
    causes[Cause::remoteness] += part * far;
    const double as_kin = deference * authority[culture] + kinship - far;
    if (culture == ruling[civ]) return {0, as_kin};

    const double suffered = oppression * policy[civ][Policy::ethnic_discrimination] / 100;
    const double fresh = clash::exp(-std::max(0, now - founded[province]) / resignation);
    const double foreign = kinship * (1 - culture_attitude[culture_opinions.find(culture, ruling[civ])]) +
                           yoke * nationalism[culture] * fresh;
    causes[Cause::discrimination] += part * suffered;
    causes[Cause::foreign_rule] += part * foreign;
    return {suffered, as_kin - foreign};
  }

  Lot church_lot(Province province, Religion religion, double part, Per<Cause>& causes) const {
    const Civ civ = civ_of[province];
    if (religion == state_religion[civ]) return {0, piety};
    const double suffered = oppression * policy[civ][Policy::religious_discrimination] / 100;
    const double regard = piety * religion_attitude[religion_opinions.find(religion, state_religion[civ])];
    causes[Cause::discrimination] += part * suffered;
    causes[Cause::faith] += part * (piety - regard);
    return {suffered, regard};
  }
};

} // namespace clash_social
