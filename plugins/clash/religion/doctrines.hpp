// The attributes of religions, and how new religions come by theirs.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/names.hpp"
#include "fields.hpp"

namespace clash_religion {

struct Doctrines {
  Setup setup;
  double fading = setup.param("zeal_fading", 0.015, {0, 1}, "Share of its zeal that a religion loses each turn");
  Adds<Religion> religions{setup};
  Changes<religion::name> name{setup};
  Changes<religion::kind> kind{setup};
  Changes<religion::civ> home{setup};
  Changes<religion::parent> parent{setup};
  Changes<religion::sacrifice> sacrifice{setup};
  Changes<religion::sky> sky{setup};
  Changes<religion::nature> nature{setup};
  Changes<religion::evilness> evilness{setup};
  Changes<religion::tolerance> tolerance{setup};
  Changes<religion::individualism> individualism{setup};
  Owns<zeal_field> zeal{setup};

  bool has_one_god(Religion religion) const { return kind[religion] == Creed::monotheism; }

  /// From 0 for the same teaching to 1, which is also the distance between the two kinds.
  double distance(Religion one, Religion other) const {
    if (kind[one] != kind[other]) return 1;
    const auto gap = [&](const auto& attribute) { return std::abs(attribute[one] - attribute[other]); };
    if (has_one_god(one)) return (gap(tolerance) + gap(individualism)) / 2;
    return (gap(sacrifice) + gap(sky) + gap(nature) + gap(evilness)) / 4;
  }

  /// A religion whose attributes lie within `spread` of its parent's, or of the middle if it has none.
  Religion found(Creed creed, Civ civ, Religion from, double spread, Dice& dice) const {
    const Religion religion = religions.add(dice.bits());
    const std::string word = clash_family::invented_name(dice);
    name.set(religion,
             creed == Creed::monotheism ? word.substr(0, word.find_last_not_of("aeiou") + 1) + "ism" : word + " cult");
    kind[religion] = creed;
    home[religion] = creed == Creed::polytheism ? civ : Civ{};
    parent[religion] = from;
    const auto vary = [&](const auto&... attributes) {
      ((attributes[religion] = std::clamp(attributes[from] + dice.between(-spread, spread), 0.0, 1.0)), ...);
    };
    if (creed == Creed::monotheism) {
      vary(tolerance, individualism);
    } else {
      vary(sacrifice, sky, nature, evilness);
      derive_tolerance(religion);
    }
    return religion;
  }

  void age() const {
    for (const Religion religion : religions) {
      zeal[religion] *= 1 - fading;
      if (!has_one_god(religion)) derive_tolerance(religion);
    }
  }

private:
  void derive_tolerance(Religion polytheism) const { tolerance[polytheism] = 0.8 - 0.5 * sacrifice[polytheism]; }
};

} // namespace clash_religion
