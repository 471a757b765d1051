// A field of square, province or civ, laid over the map.
#pragma once

#include "draw/palette.hpp"
#include "world/naming.hpp"

namespace clashlab {

class Layer {
public:
  /// "pop", "unrest", "province.pop", "civ.tech.farming".
  Layer(World& world, std::string_view field);
  Layer(World& world, const FieldRef& part);

  /// Whether a map can show it.
  static bool suits(const Column& column);

  std::string title() const;
  /// A quantity, rather than one of several kinds.
  bool is_scale() const {
    return part_.column->spec.type == Type::number || part_.column->spec.type == Type::whole ||
           part_.column->spec.type == Type::list;
  }
  /// A quantity, the place of a label, or the id of a row; NaN where there is nothing to show.
  double value(int square) const;
  std::string label(double value) const;
  draw::Colour kind_colour(double value) const;

  std::string as_text(bool colour) const;
  draw::Picture as_picture(int square_size) const;

private:
  struct Swatch {
    double value;
    draw::Colour colour;
    char letter;
  };
  struct Extent {
    double low = infinity;
    double high = -infinity;
    std::map<double, int> kinds; // how many squares show each
  };

  bool is_sea(int square) const { return terrain_.get(square) == 0; }
  Extent survey() const;
  Swatch swatch(double value, const Extent& extent) const;
  Swatch swatch_at(int square, const Extent& extent) const;
  std::vector<Swatch> legend(const Extent& extent) const;
  void draw_details(draw::Picture& picture, int square, int size) const;

  FieldRef part_;
  Shape shape_;
  Column& terrain_;
  Column& river_;
  Column& civ_;
  Column* row_of_ = nullptr; // from a square to the row that holds the value
};

} // namespace clashlab
