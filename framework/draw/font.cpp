#include "draw/font.hpp"

#include <map>
#include <memory>
#include <stdexcept>

#include <boost/locale/utf.hpp>
#include <freetype/freetype.h>

// The font's file is part of the program, so that a picture is the same wherever it is drawn.
asm(".pushsection .rodata\nclashlab_font:\n.incbin \"" CLASHLAB_FONT "\"\nclashlab_font_end:\n.popsection");
extern "C" [[gnu::visibility("hidden")]] const FT_Byte clashlab_font[], clashlab_font_end[];

namespace clashlab::draw {
namespace {

void demand(FT_Error error) {
  if (error != 0) throw std::runtime_error{"FreeType cannot draw text: error " + std::to_string(error)};
}

class Font {
public:
  Font() {
    constexpr int pixels = 13; // at which a letter is 8 wide
    FT_Library library = nullptr;
    demand(FT_Init_FreeType(&library));
    library_.reset(library);
    demand(FT_New_Memory_Face(library, clashlab_font, clashlab_font_end - clashlab_font, 0, &face_));
    demand(FT_Set_Pixel_Sizes(face_, 0, pixels));
  }

  const Glyph& operator[](char32_t code) {
    const auto known = glyphs_.find(code);
    return known != glyphs_.end() ? known->second : glyphs_[code] = render(code);
  }

private:
  Glyph render(char32_t code) const {
    demand(FT_Load_Char(face_, code, FT_LOAD_RENDER));
    const FT_Bitmap& bitmap = face_->glyph->bitmap;
    Glyph glyph{face_->glyph->bitmap_left, face_->glyph->bitmap_top, static_cast<int>(bitmap.width), {}};
    for (std::ptrdiff_t row = 0; row < bitmap.rows; ++row) {
      const std::uint8_t* first = bitmap.buffer + row * bitmap.pitch;
      glyph.cover.insert(glyph.cover.end(), first, first + bitmap.width);
    }
    return glyph;
  }

  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  FT_Face face_ = nullptr; ///< the library owns it
  std::map<char32_t, Glyph> glyphs_;
};

} // namespace

std::vector<const Glyph*> glyphs_of(std::string_view text) {
  thread_local Font font;
  std::vector<const Glyph*> glyphs;
  for (const auto* at = text.begin(); at != text.end();)
    glyphs.push_back(&font[boost::locale::utf::utf_traits<char>::decode(at, text.end())]);
  return glyphs;
}

} // namespace clashlab::draw
