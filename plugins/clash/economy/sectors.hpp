// The five sectors, as sectors.yaml describes them.
#pragma once

#include <clash/plugin.hpp>

namespace economy {
using namespace clash;

struct Sectors {
  Per<Sector, Tech> tech{};
  Per<Sector> capital_weight{};
  Per<Sector> first_workers{};
  Per<Sector> city_sites{};
  Per<Sector, bool> depletes{};

  explicit Sectors(const Setup& setup) {
    const Value all = setup.group("production").data("sectors", "sectors.yaml", "The five sectors");
    all.allow({"farm", "resources", "production", "services", "special"});
    for (const Sector sector : every<Sector>) {
      const Value one = all[name_of(sector)];
      if (!one) one.fail(sentence("the sector '", sector, "' is missing"));
      one.allow({"tech", "capital_weight", "first_workers", "city_sites", "depletes"});
      tech[sector] = one["tech"].as<Tech>();
      capital_weight[sector] = one["capital_weight"].number({0, 0.95});
      first_workers[sector] = one["first_workers"].number(zero_to_one);
      city_sites[sector] = one["city_sites"].number_or(1, {0, 1000});
      depletes[sector] = one["depletes"] && one["depletes"].flag();
    }
  }
};

constexpr Sector sector_of(Good good) { return good > Good::services ? Sector::special : static_cast<Sector>(good); }

/// A value for each good, as the sectors of a square with this special see it.
constexpr Per<Sector> by_sector(const Per<Good>& values, Special special) {
  return {{values[Good::food], values[Good::resources], values[Good::goods], values[Good::services],
           special == Special::none ? 0 : values[good_of(special)]}};
}

} // namespace economy
