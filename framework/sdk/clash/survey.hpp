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
  void read(const Value& entry);
  static std::vector<Value> keyed(const Value& map);
};

/// The varieties of each terrain, the usual one first.
class Terrains {
public:
  Terrains(const Value& table, const Value& changes);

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
  void read_usual(const Value& entry);
  void read_variety(Terrain terrain, const Value& entry);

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
  explicit Survey(const Setup& setup);

  Tracked<Owns<square::terrain>> terrain{setup_};
  Tracked<Owns<square::river>> river{setup_};
  Tracked<Owns<square::rivers>> rivers{setup_}; ///< may be left empty: `update` joins rivers that lie side by side
  Tracked<Owns<square::site_type>> site_type{setup_};
  Tracked<Owns<square::special>> special{setup_};

  const Terrains& terrains() const { return terrains_; }

  /// Gives each square that is still of the usual kind its chance to be another.
  void place_varieties() const;

  /// Places each special that the map still lacks, on land that suits it, in a few regions.
  void place_specials(const Grid& grid) const;

  /// Works out sites, fish, coast, move_cost, defence and river links, if the land has changed.
  void update(const Grid& grid);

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

  std::array<std::uint64_t, 6> versions() const;
  Findings survey(const Grid& grid, Square square) const;

  /// False if that is what the last survey found.
  bool record(Square square, const Findings& found) const;
  void relink_rivers(const Grid& grid, std::span<const Square> changed) const;

  /// To the rivers beside it, and the end of a river to the sea.
  void link(const Grid& grid, Square square) const;
  void place(const Grid& grid, Special kind, std::size_t wanted) const;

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

#ifndef CLASH_COMPILED_SDK
#include <clash/bodies/survey.hpp>
#endif
