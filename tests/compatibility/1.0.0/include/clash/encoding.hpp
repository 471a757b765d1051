// Text files as people save them. The host applies this to what models read; tools call it themselves.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace clash {
namespace detail {

inline void append_utf8(std::string& text, char32_t code) {
  const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead{0, 0xc0, 0xe0, 0xf0};
  text += static_cast<char>(lead[tail] | code >> (6 * tail));
  for (int left = tail - 1; left >= 0; --left) text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3f));
}

inline bool is_utf8(std::string_view bytes) {
  for (std::size_t at = 0; at < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[at++]);
    if (lead < 0x80) continue;
    if (lead < 0xc2 || lead > 0xf4) return false;
    int low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    int high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int tail = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3; tail > 0; --tail, low = 0x80, high = 0xbf) {
      const int next = at < bytes.size() ? static_cast<unsigned char>(bytes[at++]) : 0;
      if (next < low || next > high) return false;
    }
  }
  return true;
}

inline std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (code >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
      at += 2;
      code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
    }
    append_utf8(text, code >> 11 == 0x1b ? 0xfffd : code);
  }
  return text;
}

inline std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view row_80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  std::string text;
  for (const char letter : bytes) {
    const auto byte = static_cast<unsigned char>(letter);
    append_utf8(text, byte >= 0x80 && byte < 0xa0 ? row_80[byte - 0x80] : byte);
  }
  return text;
}

inline std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
    return from_utf16(bytes.substr(2), bytes[0] == '\xfe');
  const bool unmarked_utf16 = bytes.size() >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
                              (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0);
  if (unmarked_utf16) return from_utf16(bytes, bytes[0] == 0);
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  return is_utf8(bytes) ? std::string{bytes} : from_windows_1252(bytes);
}

} // namespace detail

/// UTF-8, UTF-16 or else Windows-1252, as UTF-8 with no byte-order mark and "\n" for every line end.
inline std::string decoded(std::string_view bytes) {
  std::string text = detail::to_utf8(bytes);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool carriage_return = text[at] == '\r';
    if (carriage_return && at + 1 < text.size() && text[at + 1] == '\n') continue;
    text[kept++] = carriage_return ? '\n' : text[at];
  }
  text.resize(kept);
  if (text.ends_with('\x1a')) text.pop_back(); // the end-of-file mark of DOS
  return text;
}

} // namespace clash
