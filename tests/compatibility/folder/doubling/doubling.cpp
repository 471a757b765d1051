// A model as one would have added it to plugins/ in 1.0.0: it takes Eigen and all of <cmath> for granted.
#include <cmath>

#include <clash/plugin.hpp>

struct Doubling {
  clash::Setup setup;
  clash::Changes<clash::square::pop> pop{setup};

  void step(clash::Turn& turn) const { turn[pop] *= std::round(1 / std::beta(1.0, 2.0)); }
};

CLASH_MODEL(Doubling, "folder.doubling", "population", "People double each turn")
