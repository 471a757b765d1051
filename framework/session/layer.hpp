// One field as colours and letters: over the squares of the map, or over the agents that stand on them.
#pragma once

#include "draw/palette.hpp"
#include "world/naming.hpp"

namespace clashlab {

class Layer {
public:
  struct Swatch {
    draw::Colour colour;
    char letter;
    std::string label = {};
  };

  /// Its items are the squares, by a field of square, province or civ. Without `has_sea`, ocean counts as land.
  Layer(World& world, const FieldRef& part, bool has_sea);
  /// Its items are the rows of a table that has a place. With no column in `part` they are all of colour `plain`.
  /// Their letters are not among those `taken`. With a `size` they are blocks.
  Layer(const Table& agents, const FieldRef& part, Column* size, draw::Colour plain, std::string taken);

  /// Makes the colours of kinds pale, so that agents in the same colours show against them.
  void fade() { is_faded_ = true; }

  /// Whether it is a field that squares can be coloured by.
  static bool suits(const Column& column);

  const Column* column() const { return part_.column; }
  std::string title() const;
  int count() const { return count_; }
  /// Of an item; -1 for an agent that stands nowhere.
  int square_of(int item) const { return place_ != nullptr ? static_cast<int>(place_->get(item)) : item; }
  bool has_blocks() const { return size_ != nullptr; }
  /// Of an agent's block, in squares; 1 if it is none.
  int side_of(int item) const;
  /// With no label. Nothing, for a square that has nothing to show.
  std::optional<Swatch> swatch_of(int item) const;
  std::vector<Swatch> legend() const;
  /// All that its items may have.
  std::string letters() const;

private:
  struct Kind {
    int items = 0;
    char letter = '?';
  };

  bool is_scale() const;
  bool is_terrain() const { return part_.column != nullptr && part_.column == terrain_; }
  /// A quantity, the place of a label, or the id of a row; NaN where there is nothing to show.
  double value(int item) const;
  std::string label(double value) const;
  Swatch swatch(double value) const;
  void survey();

  FieldRef part_;
  int count_;
  const Column* terrain_ = nullptr;
  bool has_sea_ = false;
  Column* row_of_ = nullptr; // from a square to the row that holds the value
  Column* place_ = nullptr;
  Column* size_ = nullptr;
  bool is_faded_ = false;
  draw::Colour plain_;
  std::string_view shades_ = "0123456789";
  double low_ = infinity;
  double high_ = -infinity;
  std::map<double, Kind> kinds_;
};

} // namespace clashlab
