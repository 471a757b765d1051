#include "draw/picture.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <png.h>

#include "draw/font.hpp"

namespace clashlab::draw {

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

void Picture::write(int x, int y, std::string_view text, Colour colour, std::size_t most_letters) {
  std::vector<const Glyph*> glyphs = glyphs_of(text);
  if (glyphs.size() > most_letters) {
    glyphs.resize(most_letters);
    glyphs.back() = glyphs_of("…").front();
  }
  for (const Glyph* glyph : glyphs) {
    for (int dot = 0; dot < std::ssize(glyph->cover); ++dot) {
      const int column = x + glyph->left + dot % glyph->width;
      const int row = y + capital_height - glyph->top + dot / glyph->width;
      if (column >= 0 && column < width_ && row >= 0 && row < height_)
        pixels_[place(column, row)] = mix(at(column, row), colour, glyph->cover[dot] / 255.0);
    }
    x += letter_width;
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
