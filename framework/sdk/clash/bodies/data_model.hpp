#pragma once

#include <clash/data_model.hpp>

namespace clash {

CLASH_INLINE std::vector<Contract> contracts() {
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
