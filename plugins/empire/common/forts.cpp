#include "forts.hpp"

namespace empire {

std::vector<Rule> Gunnery::rules() {
  const char* group = "miscellaneous";
  return {{&most_guns, group, "gunMax", 12, {1, 20}, "The most guns that a sector can use"},
          {&range_divisor, group, "rangeDivisor", 100, {1, 1000}, "Divides the squared range of guns"},
          {&scale, group, "gunScale", 100, {1, 1000}, "Percent scale on the damage done by guns"}};
}

void Forts::require_cover(Square fort, Square target) const {
  require_working(sectors, fort, Designation::fortress);
  require(can_fire(fort), "a fortress needs ", gun_crew, " military, a gun and a shell");
  require(covers(fort, target), sectors.place(target), " is out of range");
}

Square Forts::target_ashore(const Command& command) const {
  const Square target = given(command.to, "sector `to`");
  require(sectors.owner[target] != command.civ, sectors.describe(target), " is its own");
  require(!one_of(sectors.designation[target], Designation::sea, Designation::sanctuary), sectors.describe(target),
          " cannot be harmed");
  return target;
}

} // namespace empire
