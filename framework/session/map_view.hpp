// The map as text or as a picture: the ground by one field, and the agents on it.
#pragma once

#include <unordered_map>

#include "draw/tiles.hpp"
#include "session/layer.hpp"

namespace clashlab {

class MapView {
public:
  /// `names` has, between commas, at most one field of square, province or civ, and any tables of agents, as TABLE or
  /// TABLE.FIELD; "agents" is all of those. With no names, it shows the land and all agents.
  MapView(World& world, std::string_view names);

  std::string as_text(bool colour) const;
  draw::Picture as_picture(int square_size) const;

private:
  /// The squares that an agent covers. It ends at the edge of the map.
  struct Block {
    int x;
    int y;
    int across;
    int down;
  };

  void add_agents(const Table& table, const FieldRef& part);
  std::vector<const Layer*> layers() const;
  Layer::Swatch ground_at(int square) const;
  Block block_of(const Layer& layer, int agent) const;
  /// By square.
  std::unordered_map<int, Layer::Swatch> uppermost_agents() const;
  void draw_ground(draw::Picture& picture, const draw::Tiles& tiles) const;
  void draw_rivers(draw::Picture& picture, const draw::Tiles& tiles) const;
  void draw_blocks(draw::Picture& picture, int size) const;
  void draw_agents(draw::Picture& picture, const draw::Tiles& tiles) const;

  static constexpr const char* no_map = "This game has no map: nothing is on its squares";

  World& world_;
  Shape shape_;
  const Column& terrain_;
  bool has_sea_; // a game with no terrain at all is not at sea
  bool is_empty_;
  std::optional<Layer> ground_;
  std::vector<Layer> agents_;
};

} // namespace clashlab
