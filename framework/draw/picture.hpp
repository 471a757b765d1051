// A picture in memory, to paint grids on and save as PNG.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace clashlab::draw {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  bool operator==(const Colour&) const = default;
};

constexpr Colour rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// `share` of the way from one colour to another.
Colour mix(Colour from, Colour to, double share);

class Picture {
public:
  /// Of the letters of `write`, which are all as wide.
  static constexpr int letter_width = 8;
  static constexpr int capital_height = 10;

  Picture(int width, int height, Colour background);

  int width() const { return width_; }
  int height() const { return height_; }
  Colour at(int x, int y) const { return pixels_[place(x, y)]; }

  /// What falls outside the picture is left out.
  void fill(int x, int y, int across, int down, Colour colour);
  /// UTF-8 text, with the tops of its capitals at `y`. If it is too long, its last letter is an ellipsis.
  void write(int x, int y, std::string_view text, Colour colour, std::size_t most_letters = SIZE_MAX);

  /// Throws std::runtime_error with the path and the cause.
  void save(const std::filesystem::path& path) const;

private:
  std::size_t place(int x, int y) const { return static_cast<std::size_t>(y) * width_ + x; }

  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

} // namespace clashlab::draw
