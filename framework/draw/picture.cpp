#include "draw/picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include <png.h>

namespace clashlab::draw {
namespace {

/// Three dots by five; each octal digit is a row, from the top.
int glyph(char letter) {
  constexpr std::string_view letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ.,-+_:/%()=<>";
  constexpr std::array<int, letters.size()> dots{
      075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656, 034443,
      065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 075555, 025552, 065644,
      025563, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247, 000002, 000024, 000700,
      002720, 000007, 002020, 011244, 051245, 012221, 042224, 007070, 012421, 042124};
  const bool small = letter >= 'a' && letter <= 'z';
  const std::size_t place = letters.find(small ? static_cast<char>(letter - 'a' + 'A') : letter);
  return place == std::string_view::npos ? 0 : dots[place];
}

} // namespace

Colour mix(Colour from, Colour to, double share) {
  const auto between = [share](int a, int b) { return static_cast<std::uint8_t>(std::lround(a + share * (b - a))); };
  return {between(from.red, to.red), between(from.green, to.green), between(from.blue, to.blue)};
}

Picture::Picture(int width, int height, Colour background)
    : width_{width}, height_{height}, pixels_(place(0, height), background) {}

void Picture::fill(int x, int y, int across, int down, Colour colour) {
  for (int row = std::max(y, 0); row < std::min(y + down, height_); ++row)
    for (int column = std::max(x, 0); column < std::min(x + across, width_); ++column)
      pixels_[place(column, row)] = colour;
}

void Picture::write(int x, int y, std::string_view text, Colour colour, int scale) {
  for (const char letter : text) {
    const int dots = glyph(letter);
    for (int dot = 0; dot < 15; ++dot)
      if ((dots >> (14 - dot) & 1) != 0) fill(x + dot % 3 * scale, y + dot / 3 * scale, scale, scale, colour);
    x += letter_width * scale;
  }
}

void Picture::save(const std::filesystem::path& path) const {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width_;
  image.height = height_;
  image.format = PNG_FORMAT_RGB;
  if (png_image_write_to_file(&image, path.c_str(), 0, pixels_.data(), 0, nullptr) == 0)
    throw std::runtime_error{path.string() + ": cannot write the picture: " + image.message};
}

} // namespace clashlab::draw
