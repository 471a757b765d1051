#include "costs.hpp"

namespace empire {

std::vector<Rule> ProductionCosts::rules() {
  const char* group = "production";
  const Range range{1, 127};
  return {{&research, group, "research", 25, range, "Production units for a level of research"},
          {&technology, group, "technology", 25, range, "Production units for a level of technology"},
          {&gun, group, "guns", 10, range, "Production units for a gun"},
          {&shell, group, "shells", 2, range, "Production units for a shell"},
          {&plane, group, "planes", 25, range, "Production units for a plane"},
          {&bar, group, "bars", 5, range, "Production units for a bar of gold"}};
}

std::vector<Rule> Mobilities::rules() {
  using enum Commodity;
  const char* group = "mobilities";
  const Range range{0, 100};
  std::vector<Rule> all{{&mountain, group, "mountMob", 30, range, "Multiplies the cost of entering a mountain"},
                        {&wilderness, group, "wildMob", 2, range, "Multiplies the cost of entering wilderness"},
                        {&regular, group, "defMob", 1, range, "Multiplies the cost of entering other land but roads"},
                        {&weight[civilians], group, "civMob", 1, range, "Cost of moving 5 bundles of civilians"},
                        {&weight[military], group, "milMob", 1, range, "Cost of moving 5 military"},
                        {&weight[shells], group, "shellMob", 2, range, "Cost of moving 5 bundles of shells"},
                        {&weight[guns], group, "gunMob", 2, range, "Cost of moving a bundle of guns"},
                        {&weight[planes], group, "planeMob", 4, range, "Cost of moving a plane"},
                        {&weight[ore], group, "oreMob", 1, range, "Cost of moving 5 bundles of ore"},
                        {&weight[bars], group, "barMob", 10, range, "Cost of moving a bar; half out of a bank"}};
  constexpr Per<Ground, Per<Ground, int>> usual{
      {{{125, 208, 291, 21300}}, {{167, 250, 333, 21300}}, {{208, 291, 375, 21400}}, {{10700, 10800, 10900, 31900}}}};
  for (const Ground from : every<Ground>)
    for (const Ground to : every<Ground>)
      all.push_back({&attack[from][to],
                     group,
                     sentence("attackCost.", from, ".", to),
                     usual[from][to],
                     {1, 65535},
                     sentence("Thousandths of mobility for a soldier who attacks from ", from, " into ", to)});
  return all;
}

} // namespace empire
