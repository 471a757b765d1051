// What every map model shares: from the lie of the land to what it is worth. See docs/maps.md.
//
//     struct Flatland {
//       clash::Setup setup;
//       clash::Survey survey{setup};
//
//       void create(clash::Turn& turn) {
//         survey.terrain.fill(clash::Terrain::plains);
//         survey.place_specials(turn.grid());
//         survey.update(turn.grid());
//       }
//       void init(clash::Turn& turn) { survey.update(turn.grid()); }
//       void step(clash::Turn& turn) { survey.update(turn.grid()); }
//     };
//
// Ship the SDK's terrain.yaml, or one of your own, as DATA of the plugin.
#pragma once

#include <bit>

#include <clash/grid.hpp>
#include <clash/luck.hpp>
#include <clash/model/land.hpp>

namespace clash {

/// Smooth chance over the map, mostly between -1 and 1, with no seam where the edges meet.
class Noise {
public:
  /// Its hills and hollows are about `wavelength` squares apart. `uniform()` draws from 0 to 1.
  template <class Draw>
  Noise(const Grid& grid, double wavelength, const Draw& uniform)
      : across_{cells(grid.width, wavelength)}, down_{cells(grid.height, wavelength)},
        per_x_{ratio(across_, grid.width)}, per_y_{ratio(down_, grid.height)}, shift_{uniform(), uniform()} {
    slopes_.resize(static_cast<std::size_t>(across_) * down_);
    for (Pair& slope : slopes_) slope = {5 * uniform() - 2.5, 5 * uniform() - 2.5};
  }

  double operator()(double x, double y) const {
    const Between east = between(x * per_x_ + shift_.x, across_);
    const Between south = between(y * per_y_ + shift_.y, down_);
    const auto along = [&](int row, double down) {
      const Pair& left = slopes_[row * across_ + east.before];
      const Pair& right = slopes_[row * across_ + east.after];
      return blend(left.x * east.part + left.y * down, right.x * (east.part - 1) + right.y * down, east.part);
    };
    return blend(along(south.before, south.part), along(south.after, south.part - 1), south.part);
  }

private:
  struct Pair {
    double x, y;
  };
  struct Between {
    int before, after;
    double part;
  };

  static int cells(int squares, double wavelength) {
    return std::max(2, static_cast<int>(squares / std::max(1.0, wavelength)));
  }
  static Between between(double place, int cells) {
    const double whole = std::floor(place);
    const int before = (static_cast<int>(whole) % cells + cells) % cells;
    return {before, before + 1 == cells ? 0 : before + 1, place - whole};
  }
  static double blend(double from, double to, double part) { return from + (to - from) * part * part * (3 - 2 * part); }

  int across_, down_;
  double per_x_, per_y_;
  Pair shift_;
  std::vector<Pair> slopes_;
};

/// One variety of one terrain, as terrain.yaml describes it.
struct Variety {
  std::string name;
  Per<Sector> sites{};
  double fish = 0;
  double move_cost = 1;
  double defence = 1;
  Per<Special> suits{};
  double share = 0;
  std::optional<double> river_share;

  bool operator==(const Variety&) const = default;

  /// Takes what the entry gives, and keeps the rest.
  void read(const Value& entry) {
    constexpr Range amount{0, 1e6};
    for (const Value& item : keyed(entry["sites"])) sites[item.key_as<Sector>()] = item.number(amount);
    for (const Value& item : keyed(entry["specials"])) suits[item.key_as<Special>()] = item.number(amount);
    fish = entry["fish"].number_or(fish, amount);
    move_cost = entry["move_cost"].number_or(move_cost, {0.01, amount.max});
    defence = entry["defence"].number_or(defence, {square::defence.min, square::defence.max});
    share = entry["share"].number_or(share, zero_to_one);
    if (entry["river_share"]) river_share = entry["river_share"].number(zero_to_one);
  }

  static std::vector<Value> keyed(const Value& map) {
    if (map && !map.is_map()) map.fail(sentence("'", map.key(), "' must be a map of keys and values"));
    return map.items();
  }
};

/// The varieties of each terrain, the usual one first.
class Terrains {
public:
  Terrains(const Value& table, const Value& changes) {
    for (const Value& source : {table, changes})
      for (const Value& entry : Variety::keyed(source)) read_usual(entry);
    for (const Terrain terrain : every<Terrain>)
      if (!table[name_of(terrain)]) table.fail(sentence("'", terrain, "' is missing; for a few, use terrain_changes"));
    for (const Value& source : {table, changes})
      for (const Value& entry : source.items())
        for (const Value& variety : Variety::keyed(entry["varieties"])) read_variety(entry.key_as<Terrain>(), variety);
  }

  std::span<const Variety> operator[](Terrain terrain) const { return varieties_[terrain]; }

  /// A site_type that the terrain lacks counts as the usual one.
  const Variety& at(Terrain terrain, int site_type) const {
    return varieties_[terrain][site_type > 0 && site_type < std::ssize(varieties_[terrain]) ? site_type : 0];
  }

  /// 0 if the terrain has no variety of that name.
  int site_type(Terrain terrain, std::string_view name) const {
    for (int place = 1; place < std::ssize(varieties_[terrain]); ++place)
      if (varieties_[terrain][place].name == name) return place;
    return 0;
  }

private:
  void read_usual(const Value& entry) {
    entry.allow({"sites", "fish", "move_cost", "defence", "specials", "varieties"});
    std::vector<Variety>& all = varieties_[entry.key_as<Terrain>()];
    all.resize(1);
    all.front().read(entry);
  }

  void read_variety(Terrain terrain, const Value& entry) {
    entry.allow({"sites", "fish", "move_cost", "defence", "specials", "share", "river_share"});
    std::vector<Variety>& all = varieties_[terrain];
    if (site_type(terrain, entry.key()) == 0) {
      all.push_back(all.front());
      all.back().name = entry.key();
    }
    all[site_type(terrain, entry.key())].read(entry);
  }

  Per<Terrain, std::vector<Variety>> varieties_;
};

namespace square {
inline constexpr Field<Square, int> surveyed{
    "surveyed", "Checksum of its last survey; an edit of its sites or costs stands until the land itself changes"};
} // namespace square

/// Holds the standard fields of the map slot. The model writes the first five; `update` does the rest.
class Survey {
  Setup setup_;

public:
  explicit Survey(const Setup& setup) : setup_{setup.group("survey")} {}

  Tracked<Owns<square::terrain>> terrain{setup_};
  Tracked<Owns<square::river>> river{setup_};
  Tracked<Owns<square::rivers>> rivers{setup_}; ///< may be left empty: `update` joins rivers that lie side by side
  Tracked<Owns<square::site_type>> site_type{setup_};
  Tracked<Owns<square::special>> special{setup_};

  const Terrains& terrains() const { return terrains_; }

  /// Gives each square that is still of the usual kind its chance to be another.
  void place_varieties() const {
    Dice dice = variety_luck_();
    for (const Square square : terrain.rows()) {
      double draw = dice.uniform();
      const std::span<const Variety> all = terrains_[terrain[square]];
      for (int place = 1; place < std::ssize(all) && site_type[square] == 0; ++place) {
        draw -= river[square] ? all[place].river_share.value_or(all[place].share) : all[place].share;
        if (draw < 0) site_type[square] = place;
      }
    }
  }

  /// Places each special that the map still lacks, on land that suits it, in a few regions.
  void place_specials(const Grid& grid) const {
    Per<Special, bool> present{};
    int land = 0;
    for (const Square square : terrain.rows()) {
      present[special[square]] = true;
      land += is_sea(square) ? 0 : 1;
    }
    const auto each = static_cast<std::size_t>(std::ceil(special_share_ * land / (count_of<Special> - 1)));
    for (const Special kind : every<Special>)
      if (kind != Special::none && !present[kind]) place(grid, kind, each);
  }

  /// Works out sites, fish, coast, move_cost, defence and river links, if the land has changed.
  void update(const Grid& grid) {
    if (seen_ == versions()) return;
    std::vector<Square> changed;
    for (const bool sea : {true, false}) // the shore lives on the fish of the sea
      for (const Square square : terrain.rows())
        if (is_sea(square) == sea && record(square, survey(grid, square))) changed.push_back(square);
    relink_rivers(grid, changed);
    seen_ = versions();
  }

private:
  struct Findings {
    Per<Sector> sites;
    double fish, move_cost, defence;
    bool coast;

    int checksum(int land) const {
      std::uint64_t sum = 2 * land + (coast ? 1 : 2);
      const auto add = [&sum](double value) {
        sum = (std::rotl(sum, 29) ^ std::bit_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
      };
      for (const double value : sites) add(value);
      for (const double value : {fish, move_cost, defence}) add(value);
      return static_cast<int>(sum >> 34) + 1;
    }
  };

  bool is_sea(Square square) const { return terrain[square] == Terrain::ocean; }
  bool flows(Square square) const { return square && river[square] && !is_sea(square); }

  std::array<std::uint64_t, 6> versions() const {
    return {terrain.version(), river.version(), site_type.version(),
            special.version(), fish_.version(), surveyed_.version()};
  }

  Findings survey(const Grid& grid, Square square) const {
    const Variety& variety = terrains_.at(terrain[square], site_type[square]);
    Findings found{variety.sites, variety.fish, variety.move_cost, variety.defence, false};
    if (is_sea(square)) return found;
    double best_fishing = 0;
    for (const Square beside : grid.neighbours(square)) {
      if (!is_sea(beside)) continue;
      found.coast = true;
      best_fishing = std::max(best_fishing, fish_[beside]);
    }
    found.sites[Sector::farm] = found.sites[Sector::farm] * (river[square] ? river_farming_ : 1) + best_fishing;
    if (special[square] != Special::none) found.sites[Sector::special] += special_sites_;
    return found;
  }

  /// False if that is what the last survey found.
  bool record(Square square, const Findings& found) const {
    const int checksum = found.checksum(2 * static_cast<int>(terrain[square]) + (river[square] ? 1 : 0));
    if (surveyed_[square] == checksum) return false;
    surveyed_[square] = checksum;
    sites_[square] = found.sites;
    fish_[square] = found.fish;
    move_cost_[square] = found.move_cost;
    defence_[square] = found.defence;
    coast_[square] = found.coast;
    return true;
  }

  void relink_rivers(const Grid& grid, std::span<const Square> changed) const {
    const auto joins = [&](Square from, Square to) { return flows(from) && to && (flows(to) || is_sea(to)); };
    for (const Square square : changed) {
      const Per<Direction, Square> around = grid.around(square);
      for (const Direction way : every<Direction>) {
        if (!joins(square, around[way])) rivers[square][way] = 0;
        if (around[way] && !joins(around[way], square)) rivers[around[way]][opposite(way)] = 0;
      }
    }
    std::vector<Square> unlinked;
    for (const Square square : changed)
      if (flows(square) && rivers[square].sum() == 0) unlinked.push_back(square);
    for (const Square square : unlinked) link(grid, square);
  }

  /// To the rivers beside it, and the end of a river to the sea.
  void link(const Grid& grid, Square square) const {
    std::optional<Direction> mouth;
    for (const Direction way : grid.side_directions()) {
      const Square beside = grid.step(square, way);
      if (flows(beside)) rivers[square][way] = rivers[beside][opposite(way)] = 1;
      if (beside && is_sea(beside)) mouth = way;
    }
    if (mouth && rivers[square].sum() <= 1) rivers[square][*mouth] = 1;
  }

  void place(const Grid& grid, Special kind, std::size_t wanted) const {
    Dice dice = special_luck_(the_world, static_cast<std::uint64_t>(kind));
    const Noise regions{grid, special_region_, [&] { return dice.uniform(); }};
    std::vector<std::pair<double, Square>> claims;
    for (const Square square : terrain.rows()) {
      const double suits = terrains_.at(terrain[square], site_type[square]).suits[kind];
      if (suits == 0 || is_sea(square) || special[square] != Special::none) continue;
      const double richness = std::max(0.01, 0.3 + regions(grid.x(square), grid.y(square)));
      claims.emplace_back(suits * richness * richness * dice.uniform(), square);
    }
    const std::span best{claims.data(), std::min(wanted, claims.size())};
    std::nth_element(claims.begin(), claims.begin() + std::ssize(best), claims.end(), std::greater{});
    for (const auto& claim : best) special[claim.second] = kind;
  }

  Tracked<Owns<square::sites>> sites_{setup_};
  Tracked<Owns<square::fish>> fish_{setup_};
  Tracked<Owns<square::coast>> coast_{setup_};
  Tracked<Owns<square::move_cost>> move_cost_{setup_};
  Tracked<Owns<square::defence>> defence_{setup_};
  Tracked<Owns<square::surveyed>> surveyed_{setup_};
  Luck<> variety_luck_{setup_, "varieties"};
  Luck<> special_luck_{setup_, "specials"};
  double river_farming_ = setup_.param("river_farming", 1.5, {0, 10}, "Multiplies the farm sites of a river square");
  double special_share_ = setup_.param("special_share", 0.05, zero_to_one, "Share of the land that has a special");
  double special_sites_ = setup_.param("special_sites", 5.0, {0, 100}, "Special sites on such a square");
  double special_region_ = setup_.param("special_region", 10.0, {1, 100}, "Squares across a region rich in a special");
  Value table_ = setup_.data("terrain", "terrain.yaml", "Sites, costs and varieties of every terrain");
  Terrains terrains_{table_, setup_.data("terrain_changes", nullptr, "Entries that replace some of those of terrain")};
  std::optional<std::array<std::uint64_t, 6>> seen_;
};

} // namespace clash
