// The traits of cultures, how alike two cultures are, and how new ones come by theirs.
#pragma once

#include <cmath>

#include "common/names.hpp"
#include "fields.hpp"

namespace clash_social {

struct Cultures {
  Setup setup;
  double closeness = setup.param("trait_match", 0.2, {0, 1}, "Two traits match when they differ by no more than this");
  Adds<Culture> rows{setup};
  Changes<culture::name> name{setup};
  Changes<culture::civ> home{setup};
  Changes<culture::parent> parent{setup};
  Changes<culture::traditionalism> traditionalism{setup};
  Changes<culture::rigidity> rigidity{setup};
  Changes<culture::authority> authority{setup};
  Changes<culture::education> education{setup};
  Changes<culture::nationalism> nationalism{setup};
  Changes<culture::provincialism> provincialism{setup};
  Changes<culture::humanism> humanism{setup};
  Changes<culture::family> family{setup};
  Changes<culture::physique> physique{setup};
  Changes<culture::language> language{setup};

  /// The share of nine features that match. No two peoples are wholly strange to each other.
  double similarity(Culture one, Culture other) const {
    const auto near = [&](const auto&... trait) {
      return (int{std::abs(trait[one] - trait[other]) <= closeness} + ...);
    };
    const auto equal = [&](const auto&... mark) { return (int{mark[one] == mark[other]} + ...); };
    const int matches = near(traditionalism, rigidity, authority, education, nationalism, provincialism) +
                        equal(family, physique, language);
    return std::max(0.1, matches / 9.0);
  }

  /// A culture with a language of its own: much like its parent, or like no other if it has none.
  Culture found(Civ civ, Culture from, Dice& dice) const {
    const Culture culture = rows.add(dice.bits());
    name.set(culture, clash_family::invented_name(dice));
    home[culture] = civ;
    parent[culture] = from;
    const double spread = from ? 0.1 : 0.3;
    const auto vary = [&](const auto&... trait) {
      ((trait[culture] = unit_clamp(trait[from] + dice.between(-spread, spread))), ...);
    };
    vary(traditionalism, rigidity, authority, education, nationalism, provincialism, humanism);
    family[culture] = from ? family[from] : static_cast<Family>(dice.below(count_of<Family>));
    physique[culture] = from ? physique[from] : dice.below(4);
    language[culture] = unspoken_language();
    return culture;
  }

private:
  int unspoken_language() const {
    std::vector<bool> spoken(rows.size() + 1);
    for (const Culture culture : rows)
      if (language[culture] <= rows.size()) spoken[language[culture]] = true;
    return static_cast<int>(std::find(spoken.begin(), spoken.end(), false) - spoken.begin());
  }
};

} // namespace clash_social
