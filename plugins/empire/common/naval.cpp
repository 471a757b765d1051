#include "naval.hpp"

namespace empire {

std::vector<Rule> Naval::rules() {
  std::vector<Rule> all;
  const auto add = [&](Column& column, const char* group, const char* name, Column usual, double most,
                       const char* doc) {
    for (const ShipType type : every<ShipType>)
      all.push_back({&column[type], group, sentence(name, ".", type), usual[type], {0, most}, sentence(doc, type)});
  };
  add(cost, "naval cost", "cost", {{30, 70, 127, 60, 80, 50, 100, 127}}, 128, "Production units to build a ");
  add(size, "naval size", "size", {{6, 1, 25, 15, 20, 20, 20, 25}}, 1000, "How easy it is to see a ");
  add(lookout_range, "naval lrange", "lrange", {{40, 30, 60, 40, 30, 30, 30, 40}}, 1000,
      "Reach of lookouts and radar, in tenths of a sector, from a ");
  add(gun_range, "naval shrange", "shrange", {{1, 2, 8, 3, 0, 1, 1, 2}}, 1000,
      "Reach of guns at full technology, in half sectors, from a ");
  add_capacities(all);
  add(speed, "naval speed", "speed", {{480, 960, 960, 685, 1200, 1200, 800, 960}}, 10000,
      "Hundredths of mobility for a step at full technology, for a ");
  add(damage, "naval damage", "damage", {{3, 2, 1, 2, 2, 2, 2, 1}}, 10, "Multiplies the damage done to a ");
  return all;
}

void Naval::add_capacities(std::vector<Rule>& all) {
  constexpr Per<ShipType, Per<Commodity, int>> usual{{{{0, 10, 10, 1, 0, 0, 0}},
                                                      {{0, 25, 27, 2, 0, 0, 0}},
                                                      {{0, 127, 127, 4, 0, 0, 0}},
                                                      {{0, 80, 40, 2, 0, 0, 0}},
                                                      {{127, 0, 127, 127, 5, 127, 127}},
                                                      {{0, 25, 10, 1, 0, 0, 0}},
                                                      {{0, 100, 127, 30, 2, 0, 0}},
                                                      {{0, 60, 60, 3, 127, 0, 0}}}};
  for (const ShipType type : every<ShipType>)
    for (const Commodity what : every<Commodity>)
      all.push_back({&capacity[type][what],
                     "naval capacity",
                     sentence("capacity.", type, ".", what),
                     usual[type][what],
                     {0, full},
                     sentence("The most ", what, " aboard a ", type)});
}

} // namespace empire
