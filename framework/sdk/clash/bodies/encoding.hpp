#pragma once

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>

#include <iconv.h>

#include <clash/encoding.hpp>

namespace clash {
namespace detail {

/// By iconv. Where that balks, `mend(rest, text)` adds something in its place, and gives the number of bytes to skip.
template <class Mend>
std::string converted(std::string_view bytes, const char* from, const char* to, const Mend& mend) {
  iconv_t opened = iconv_open(to, from);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) throw std::system_error{errno, std::generic_category(), from};
  const std::unique_ptr<void, int (*)(iconv_t)> closer{opened, iconv_close};
  std::string text;
  std::array<char, 4096> piece{};
  while (!bytes.empty()) {
    char* in = const_cast<char*>(bytes.data());
    char* out = piece.data();
    std::size_t left = bytes.size();
    std::size_t room = piece.size();
    const bool balked = iconv(opened, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(piece.data(), out);
    bytes = {in, left};
    if (balked) bytes.remove_prefix(std::min<std::size_t>(mend(bytes, text), left));
  }
  return text;
}

CLASH_INLINE bool is_utf8(std::string_view bytes) {
  bool sound = true;
  if (std::any_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) != 0; }))
    converted(bytes, "UTF-8", "UTF-16LE",
              [&](std::string_view rest, std::string&) { return sound = false, rest.size(); });
  return sound;
}

/// Half of a surrogate pair becomes U+FFFD, and an odd last byte is dropped.
inline std::string from_utf16(std::string_view bytes, bool big_endian) {
  return converted(bytes.substr(0, bytes.size() / 2 * 2), big_endian ? "UTF-16BE" : "UTF-16LE", "UTF-8",
                   [](std::string_view, std::string& text) { return text += "\xef\xbf\xbd", 2U; });
}

/// The five bytes that it leaves undefined keep their codes, as in Windows.
inline std::string from_windows_1252(std::string_view bytes) {
  return converted(bytes, "CP1252", "UTF-8", [](std::string_view rest, std::string& text) {
    return text += {'\xc2', rest[0]}, 1U;
  });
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

CLASH_INLINE std::string decoded(std::string_view bytes) {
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
