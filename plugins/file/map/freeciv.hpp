// The map of a Freeciv scenario or saved game.
#pragma once

#include <clash/grid.hpp>

#include "freeciv_layout.hpp"

namespace file_family {

class FreecivMap {
public:
  explicit FreecivMap(const File& file) : file_{file}, save_{file}, layout_{file, save_} {}

  Sheet read(Grid::Kind grid) {
    sheet_.width = layout_.width;
    sheet_.height = layout_.height;
    sheet_.wrap = !layout_.wraps_x ? Wrap::none : layout_.wraps_y ? Wrap::xy : Wrap::x;
    if (layout_.wraps_y && !layout_.wraps_x) note("this map wraps only from north to south; here it does not wrap");
    read_terrain();
    read_extras();
    read_resource_letters();
    read_start_positions();
    if (grid == Grid::hexes && layout_.stagger != Stagger::hex)
      refuse(place(file_, 1), "this map is of ", layout_.stagger == Stagger::iso_hex ? "isometric hexes" : "squares",
             ", so it needs grid: square; only Freeciv's topology HEX without ISO lies as our hexes do");
    if (grid == Grid::hexes || !layout_.stagger) return std::move(sheet_);
    note("this map is ", *layout_.stagger == Stagger::iso ? "isometric" : "hexagonal", ", so its ", sheet_.width, "x",
         sheet_.height, " staggered tiles are converted to ", 2 * sheet_.width, "x", sheet_.height,
         " squares; tile x,y is square 2x,y in even rows and 2x+1,y in odd ones");
    return Unstaggering{sheet_, *layout_.stagger}.sheet();
  }

private:
  using Value = FreecivFile::Value;

  template <class... Parts> void note(const Parts&... parts) { sheet_.notes.push_back(sentence(parts...)); }

  /// What each letter stands for: the file says, or else it uses the classic rules.
  std::map<char, std::string> terrain_names() const {
    std::map<char, std::string> names{{' ', "ocean"}, {':', "ocean"}, {'+', "lake"}, {'i', "inaccessible"}};
    if (layout_.is_old()) names['r'] = "river";
    for (const Terrain terrain : every<Terrain>) names[name_of(terrain).front()] = name_of(terrain);
    for (const std::string& row : save_.rows("savefile.terrident"))
      if (const std::string_view letter = save_[row + "identifier"]; !letter.empty())
        names[letter.front()] = as_key(save_[row + "name"]);
    return names;
  }

  void read_terrain() {
    const std::map<char, std::string> names = terrain_names();
    layout_.each_letter("t", [&](int index, char letter, const Value& row) {
      const auto found = names.find(letter);
      const std::string_view name = found == names.end() ? std::string_view{&letter, 1} : found->second;
      const std::optional<Tile> tile = tile_named(name);
      if (!tile) refuse(layout_.where(row, index % sheet_.width), "unknown terrain '", name, "'");
      sheet_.tiles.push_back(*tile);
    });
  }

  /// Rivers were specials up to 2.4, roads in 2.5, and are extras from 2.6 on, as resources are from 3.0 on.
  void read_extras() {
    bool listed = false;
    for (const auto& [list, layers] :
         {std::pair{"extras_vector", "e"}, {"roads_vector", "r"}, {"specials_vector", "spe"}, {"specials", "spe"}}) {
      const Value* names = save_.find(sentence("savefile.", list));
      if (names != nullptr && read_listed(names->cells, layers)) return;
      listed = listed || names != nullptr;
    }
    if (layout_.is_old() && !listed) return read_unlisted();
    note("this file names no River in extras_vector or the like, so the map has none");
  }

  /// A list names what the bits of its layers stand for, four to a layer. False if it names no river.
  bool read_listed(const std::vector<std::string_view>& names, const char* layers) {
    bool has_river = false;
    for (std::size_t place = 0; place < names.size(); ++place) {
      const std::string name = as_key(names[place]);
      const std::optional<Special> special = named<Special>(name);
      if (name != "river" && !special) continue;
      has_river = has_river || !special;
      const std::string layer = sentence(layers, FreecivLayout::padded(place / 4, 2), "_");
      if (!layout_.has_layer(layer)) note("the rows ", layer, " are missing, so the file gives no ", name);
      for (Tile* tile : land_with(layer, place % 4)) {
        tile->special = special.value_or(tile->special);
        tile->river = tile->river || !special;
      }
    }
    return has_river;
  }

  /// In the oldest files each bit has a fixed meaning, and a tile has its terrain's first or second resource.
  void read_unlisted() {
    for (Tile* tile : land_with("n", 1)) tile->river = true;
    Per<Terrain, std::array<Special, 2>> resources{};
    resources[Terrain::hills] = {Special::coal, Special::wine};
    resources[Terrain::mountains] = {Special::gold, Special::iron};
    resources[Terrain::forest] = {Special::none, Special::silk};
    resources[Terrain::swamp] = {Special::none, Special::spice};
    for (Tile* tile : land_with("l", 0)) tile->special = resources[tile->terrain][0];
    for (Tile* tile : land_with("n", 0)) tile->special = resources[tile->terrain][1];
  }

  /// A layer has one hexadecimal digit for each tile.
  std::vector<Tile*> land_with(const std::string& layer, std::size_t bit) {
    std::vector<Tile*> tiles;
    if (!layout_.has_layer(layer)) return tiles;
    layout_.each_letter(layer, [&](int index, char digit, const Value& row) {
      const std::size_t bits = std::string_view{"0123456789abcdef"}.find(digit);
      if (bits == std::string_view::npos)
        refuse(layout_.where(row, index % sheet_.width), "'", digit, "' is not a hexadecimal digit");
      if ((bits >> bit & 1) != 0 && sheet_.tiles[index].terrain != Terrain::ocean)
        tiles.push_back(&sheet_.tiles[index]);
    });
    return tiles;
  }

  /// Up to 2.6 a resource is a letter of the ruleset: a small one in most, and a capital in civ1.
  void read_resource_letters() {
    if (!layout_.has_layer("res")) return;
    const std::map<char, Special> specials{{'$', Special::gold}, {'/', Special::iron}, {'c', Special::coal},
                                           {'w', Special::wine}, {'s', Special::silk}, {'t', Special::spice},
                                           {'H', Special::gold}, {'C', Special::coal}, {'I', Special::horses}};
    layout_.each_letter("res", [&](int index, char letter, const Value&) {
      Tile& tile = sheet_.tiles[index];
      if (specials.contains(letter) && tile.terrain != Terrain::ocean) tile.special = specials.at(letter);
    });
  }

  /// How the keys of each one's x and y begin.
  std::vector<std::string> start_positions() {
    std::vector<std::string> rows = save_.rows("map.startpos");
    while (layout_.is_old() && save_.find(sentence("map.r", rows.size(), "sx")) != nullptr)
      rows.push_back(sentence("map.r", rows.size(), "s"));
    const Value* stated = save_.find("map.startpos_count");
    if (stated == nullptr) return rows;
    const int count = as_whole(stated->text()).value_or(-1);
    if (count == std::ssize(rows)) return rows;
    const std::size_t listed = rows.size();
    if (count >= 0 && count < std::ssize(rows)) rows.resize(count);
    note("startpos_count is ", stated->text(), ", but ", listed, " are listed; the map gets ", rows.size());
    return rows;
  }

  void read_start_positions() {
    int order = 0;
    for (const std::string& row : start_positions()) {
      const int x = as_whole(save_[row + "x"]).value_or(-1);
      const int y = as_whole(save_[row + "y"]).value_or(-1);
      const Value* first = save_.find(row + "x");
      if (x < 0 || x >= sheet_.width || y < 0 || y >= sheet_.height)
        refuse(place(file_, first != nullptr ? first->line : 1), "the start position ", save_[row + "x"], ",",
               save_[row + "y"], " is not on the map");
      sheet_.tiles[y * sheet_.width + x].start_order = ++order;
    }
  }

  File file_;
  FreecivFile save_;
  FreecivLayout layout_;
  Sheet sheet_;
};

} // namespace file_family
