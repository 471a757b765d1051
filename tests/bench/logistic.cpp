// The rule of plain_loop.cpp, as a plugin's author would write it.
#include <clash/plugin.hpp>

struct Logistic {
  clash::Setup setup;
  double rate = setup.param("rate", 0.02, {0, 1}, "Growth per turn on empty land");
  clash::Reads<clash::square::capacity> capacity{setup};
  clash::Changes<clash::square::pop> pop{setup};

  void create(clash::Turn&) const { pop.fill(1); }
  void step(clash::Turn& turn) const { turn[pop] *= (1 + rate * (1 - turn[pop] / turn[capacity].max(1e-9))).max(0.0); }
};
CLASH_MODEL(Logistic, "bench.logistic")
