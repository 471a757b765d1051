// Unpacks a gzip file.
#pragma once

#include <memory>

#define ZLIB_CONST
#include <zlib.h>

#include "common/text.hpp"

namespace file_family {

inline bool is_gzip(const File& file) { return file.content.starts_with("\x1f\x8b"); }

template <class Take> void each_unpacked_piece(const File& file, const Take& take) {
  constexpr int gzip_window = 16 + MAX_WBITS;
  z_stream stream{};
  if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc{};
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer{&stream, inflateEnd};
  stream.next_in = reinterpret_cast<const Bytef*>(file.content.data());
  stream.avail_in = static_cast<uInt>(file.content.size());
  std::vector<char> piece(1 << 16);
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) refuse(place(file, 1), "the gzip data is damaged or cut short");
    take(std::string_view{piece.data(), piece.size() - stream.avail_out});
    // Files that were joined unpack as one. Anything else at the end is padding, which gzip passes over too.
    const File rest{file.name, file.content.substr(file.content.size() - stream.avail_in)};
    if (status == Z_STREAM_END && is_gzip(rest)) status = inflateReset(&stream);
  }
}

/// Measures it first, so that too much is refused in little memory.
inline std::string gunzip(const File& file) {
  constexpr std::size_t largest = std::size_t{256} << 20; // as for a file that is not packed
  std::size_t size = 0;
  each_unpacked_piece(file, [&](std::string_view piece) {
    size += piece.size();
    if (size > largest) refuse(place(file, 1), "it unpacks to more than the limit of 256 MB");
  });
  std::string text;
  text.reserve(size);
  each_unpacked_piece(file, [&](std::string_view piece) { text += piece; });
  return text;
}

} // namespace file_family
