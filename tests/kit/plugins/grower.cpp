// One team's model, before and after it renames the field that it shares.
#include <clash/plugin.hpp>
using namespace clash;

#ifdef RENAMED
inline constexpr Field<Square, double> moss_field{"lichen", "How green it is", {.range = {0, 1}, .was = "moss"}};
#else
inline constexpr Field<Square, double> moss_field{"moss", "How green it is", {.range = {0, 1}}};
#endif

struct Grower {
  Setup setup;
  Owns<moss_field> moss{setup};

  void step(Turn&) const {
    for (const Square square : moss.rows()) approach(moss[square], 1, 0.5);
  }
};
CLASH_MODEL(Grower, "ours.grower", "grower")
