// Roaming walkers, and the service that they bring. See README.md.
#include "coverage.hpp"
#include "dispatch.hpp"

namespace caesar3 {

struct Walkers {
  Setup setup;
  Dispatch dispatch{setup.group("roaming")};
  Coverage coverage{setup.group("coverage")};

  void step(Turn& turn) {
    dispatch.step(turn);
    coverage.step(turn);
  }
};

} // namespace caesar3

CLASH_MODEL(caesar3::Walkers, "caesar3.walkers", "walkers", "Caesar III's roaming walkers, and the houses they serve")
