// The cultures and polytheisms that the world begins with.
#pragma once

#include <clash/plugin.hpp>

namespace clash_start {
using namespace clash;

struct Heritage {
  Setup setup;
  double variety = setup.param("variety", 0.35, {0, 0.5}, "How far the traits of cultures and gods lie from 0.5");
  int region = setup.param("region", 24, {1, 1000}, "Squares across a region whose peoples look alike");
  Rows<Square> squares{setup};
  Adds<Culture> cultures{setup};
  Adds<Religion> religions{setup};
  Luck<Culture> culture_luck{setup, "culture"};
  Luck<Religion> religion_luck{setup, "religion"};
  Changes<culture::name> culture_name{setup};
  Changes<culture::civ> culture_civ{setup};
  Changes<culture::family> family{setup};
  Changes<culture::physique> physique{setup};
  Changes<culture::language> language{setup};
  std::array<Out<Culture, double>, 7> culture_traits{
      setup.changes(culture::traditionalism), setup.changes(culture::rigidity),
      setup.changes(culture::authority),      setup.changes(culture::education),
      setup.changes(culture::nationalism),    setup.changes(culture::provincialism),
      setup.changes(culture::humanism)};
  Changes<religion::name> religion_name{setup};
  Changes<religion::civ> religion_civ{setup};
  Changes<religion::sacrifice> sacrifice{setup};
  Changes<religion::tolerance> tolerance{setup};
  std::array<Out<Religion, double>, 3> god_traits{setup.changes(religion::sky), setup.changes(religion::nature),
                                                  setup.changes(religion::evilness)};
  Changes<square::cultures> square_cultures{setup};
  Changes<square::culture_shares> culture_shares{setup};
  Changes<square::pop> pop{setup};

  Culture new_culture(const Grid& grid, const std::string& name, Square home, Civ civ) const {
    const Culture culture = cultures.add(squares.key(home));
    Dice dice = culture_luck(culture);
    culture_name.set(culture, name);
    culture_civ[culture] = civ;
    for (const auto& trait : culture_traits) trait[culture] = draw(dice);
    family[culture] = every<Family>[dice.below(count_of<Family>)];
    physique[culture] = grid.y(home) / region * (grid.width / region + 1) + grid.x(home) / region;
    language[culture] = cultures.id(culture);
    return culture;
  }

  Religion new_polytheism(const std::string& people, Square home, Civ civ) const {
    const Religion religion = religions.add(squares.key(home));
    Dice dice = religion_luck(religion);
    religion_name.set(religion, people + " pantheon");
    religion_civ[religion] = civ;
    sacrifice[religion] = draw(dice);
    tolerance[religion] = 0.8 - 0.5 * sacrifice[religion];
    for (const auto& trait : god_traits) trait[religion] = draw(dice);
    return religion;
  }

  void people(Square square, Culture culture, double thousands) const {
    pop[square] = thousands;
    square_cultures[square] = {culture};
    culture_shares[square] = {1};
  }

private:
  double draw(Dice& dice) const { return dice.between(0.5 - variety, 0.5 + variety); }
};

} // namespace clash_start
