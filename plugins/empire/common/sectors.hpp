// The sectors and their countries: `SectorView` to look at them, and `Sectors` to change them.
#pragma once

#include <string>

#include <clash/events.hpp>
#include <clash/luck.hpp>
#include <clash/model/land.hpp>
#include <clash/model/ruler.hpp>

#include "fields.hpp"

namespace empire {

/// What is left after damage. The fraction of a unit is lost by chance.
inline int damaged(int amount, int percent_lost, Dice& dice) {
  const int hundredths = amount * std::min(percent_lost, 100);
  return amount - hundredths / 100 - (dice.below(100) < hundredths % 100 ? 1 : 0);
}

/// One column for each commodity, writable if `Bind` is.
template <template <const auto&> class Bind, const auto& First, const auto&... Rest> struct Stocks {
  using Column = std::conditional_t<std::derived_from<Bind<First>, OutOf<First>>, OutOf<First>, InOf<First>>;

  explicit Stocks(const Setup& setup) : columns{Bind<First>{setup}, Bind<Rest>{setup}...} {}
  const Column& operator[](Commodity what) const { return columns[static_cast<int>(what)]; }

  std::array<Column, count_of<Commodity>> columns;
};

template <template <const auto&> class Bind> struct SectorColumns {
  Setup setup;
  Bind<sector::designation> designation{setup};
  Bind<sector::owner> owner{setup};
  Bind<sector::checkpoint> checkpoint{setup};
  Bind<sector::production> production{setup};
  Bind<sector::mobility> mobility{setup};
  Bind<sector::efficiency> efficiency{setup};
  Bind<sector::contract> contract{setup};
  Stocks<Bind, sector::civilians, sector::military, sector::shells, sector::guns, sector::planes, sector::ore,
         sector::bars>
      goods{setup};
  Bind<sector::defender> defender{setup};
  Reads<sector::weather> weather{setup};
  Reads<civ::name> name{setup};
  Reads<civ::origin> origin{setup};
  Reads<country::technology> technology{setup};
  Reads<world::width> width{setup};
  Reads<world::height> height{setup};
  Reads<world::wrap> wrap{setup};

  Grid grid() const { return {width[the_world], height[the_world], wrap[the_world]}; }
  int distance2(Square from, Square to) const { return squared_distance(grid(), from, to); }
  bool is(Square square, Designation kind) const { return square && designation[square] == kind; }
  bool works_as(Square square, Designation kind) const { return is(square, kind) && efficiency[square] >= working; }
  bool is_foreign(Square square, Civ civ) const { return owner[square] && owner[square] != civ; }
  bool opens_to(Square square, int code) const { return code != 0 && checkpoint[square] == code; }
  bool is_navigable(Square square, Civ civ, int code = 0) const {
    if (is(square, Designation::harbor)) return !is_foreign(square, civ) || opens_to(square, code);
    return is(square, Designation::sea) || is(square, Designation::bridge_span);
  }
  bool touches(Square square, Civ civ) const {
    const Neighbours around = grid().neighbours(square);
    return std::any_of(around.begin(), around.end(), [&](Square beside) { return owner[beside] == civ; });
  }
  int technology_factor_at(Square square) const { return technology_factor(technology[owner[square]]); }

  int bundle(Square square, Commodity what) const { return bundle_size(designation[square], what); }
  /// Whole bundles only, and no more than the sector can hold, whatever the Deity wrote.
  int bundles(Square square, Commodity what) const {
    const int size = bundle(square, what);
    return std::min(size == 1 ? goods[what][square] : goods[what][square] / size, full);
  }
  int stock(Square square, Commodity what) const { return bundles(square, what) * bundle(square, what); }
  int room(Square square, Commodity what) const { return (full - bundles(square, what)) * bundle(square, what); }
  int people(Square square) const { return stock(square, Commodity::civilians) + stock(square, Commodity::military); }
  int workforce(Square square) const {
    return bundles(square, Commodity::civilians) + bundles(square, Commodity::military) / 5;
  }

  std::string place(Square square) const { return sentence(grid().x(square), ",", grid().y(square)); }
  /// "Avalon's harbor at 3,4"
  std::string describe(Square square) const {
    std::string kind{name_of(designation[square])};
    std::replace(kind.begin(), kind.end(), '_', ' ');
    return sentence(owner[square] ? sentence(name[owner[square]], "'s ") : "the ", kind, " at ", place(square));
  }
};

using SectorView = SectorColumns<Reads>;

/// Whatever changes here is copied at once to the standard fields: square.pop, square.province and civ.alive.
class Sectors : public SectorColumns<Changes> {
public:
  explicit Sectors(const Setup& given);

  Changes<sector::pending> pending{setup};

  /// Any excess, and any part of a bundle, is lost.
  void store(Square square, Commodity what, int amount) const {
    goods[what][square] = std::max(amount, 0);
    goods[what][square] = stock(square, what);
    if (is_people(what)) pop_[square] = people(square);
  }

  void take(Square square, Commodity what, int amount) const { store(square, what, stock(square, what) - amount); }

  /// Takes in what fits, and returns how much that was.
  int receive(Square square, Commodity what, int amount) const;

  void gain_mobility(Square square, int gain) const {
    if (gain > 0) mobility[square] = std::min(full, mobility[square] + gain);
  }

  void redesignate(Square square, Designation kind) const;

  /// A sanctuary lasts until something leaves it.
  void break_sanctuary(Square square) const {
    if (is(square, Designation::sanctuary)) designation[square] = Designation::capital;
  }

  void damage(Square square, int percent_lost, Dice& dice) const;
  void transfer(Square square, Civ to) const;

  void abandon_if_empty(Square square) const {
    if (owner[square] && people(square) == 0) transfer(square, {});
  }

  /// Leaves empty sea.
  void flood(Square square) const;

  /// The end of a country that has no sector left.
  void finish(Civ civ, Civ victor, Square last) const;

private:
  bool holds_anything(Civ civ) const;

  Changes<square::pop> pop_{setup};
  Changes<square::province> province_{setup};
  Reads<civ::capital> province_of_{setup};
  Changes<country::status> status_{setup};
  Changes<civ::alive> alive_{setup};
  Raises fall_{setup, "fall"};
};

/// What each country has declared toward each other. A declaration binds only the one who made it.
struct Relations {
  Setup setup;
  Finds<relation::civ, relation::other> rows{setup};
  Reads<relation::war> war{setup};
  Reads<relation::allied> allied{setup};

  bool at_war(Civ civ, Civ with) const { return civ && with && civ != with && war[rows.find(civ, with)]; }
  bool is_ally(Civ civ, Civ of) const { return civ && of && allied[rows.find(civ, of)]; }
};

} // namespace empire
