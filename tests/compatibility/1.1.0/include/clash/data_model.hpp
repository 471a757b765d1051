// The standard data model, and the contract of each standard slot. See docs/data-model.md.
#pragma once

#include <span>
#include <vector>

#include <clash/model/economy.hpp>
#include <clash/model/government.hpp>
#include <clash/model/land.hpp>
#include <clash/model/military.hpp>
#include <clash/model/news.hpp>
#include <clash/model/population.hpp>
#include <clash/model/realm.hpp>
#include <clash/model/religion.hpp>
#include <clash/model/research.hpp>
#include <clash/model/ruler.hpp>
#include <clash/model/social.hpp>
#include <clash/model/trade.hpp>

namespace clash {

using FieldList = std::span<const clash_field_spec* const>;

inline constexpr std::array<FieldList, 12> standard_fields{
    realm_fields,      land_fields,     news_fields,   ruler_fields,      economy_fields,  trade_fields,
    population_fields, religion_fields, social_fields, government_fields, research_fields, military_fields};

/// What any model in a slot must do, so that it runs beside any model of every other slot. It may
/// write more of its slot's standard fields; those that it leaves keep their neutral defaults.
struct Contract {
  const char* slot;
  std::vector<const clash_field_spec*> supplies; ///< it owns or changes each of these
  std::vector<const clash_field_spec*> obeys;    ///< it reads each of these
};

inline std::vector<Contract> contracts() {
  return {
      {"map", {&square::terrain, &square::river, &square::sites, &square::special}, {}},
      {"start", {&civ::name, &province::civ, &province::seat, &square::province, &square::pop}, {}},
      {"ruler",
       {&province::tax_rate, &civ::budget, &civ::research_priority, &relation::war},
       {&civ::policy, &order::kind}},
      {"economy",
       {&square::capacity, &square::wage, &province::output, &province::price, &province::wealth,
        &province::food_per_head, &province::tax_income, &province::research_effort, &civ::army_food,
        &civ::army_equipment},
       {&province::tax_rate, &civ::budget, &civ::tech, &province::harvest, &province::productivity}},
      {"trade", {&merchant::cargo, &province::imports, &province::exports}, {&province::price, &relation::war}},
      {"population",
       {&square::pop, &square::province, &migration::people},
       {&province::fertility, &province::mortality}},
      {"religion", {&faith::share, &province::religion}, {}},
      {"social",
       {&square::cultures, &square::culture_shares, &province::culture, &province::unrest},
       {&province::discontent, &migration::people}},
      {"government", {&civ::policy}, {}},
      {"research", {&civ::tech, &civ::tech_level}, {&province::research_effort, &civ::inventiveness}},
      {"military",
       {&unit::soldiers, &task_force::square, &civ::military_power, &province::civ},
       {&relation::war, &civ::army_equipment, &civ::morale, &order::kind}},
  };
}

} // namespace clash
