// Unpacks a file that was packed in any of the ways in which Freeciv packs its saves.
#pragma once

#include <functional>
#include <memory>
#include <span>

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

#include "common/text.hpp"

namespace file_family {

/// One packed stream, behind the same face whichever library reads it.
class Unpacker {
public:
  enum class State { going, ended, damaged };
  struct Step {
    State state;
    std::size_t input_left;
    std::size_t room_left;
  };

  Unpacker() = default;
  Unpacker(const Unpacker&) = delete;
  virtual ~Unpacker() = default;
  virtual Step step(std::string_view input, std::span<char> room) = 0;

protected:
  static State state(bool going, bool ended) { return ended ? State::ended : going ? State::going : State::damaged; }
  static void started(bool well) {
    if (!well) throw std::bad_alloc{};
  }

  /// The streams of zlib, liblzma and libbz2 name their members alike.
  template <class Stream> static Stream* aimed(Stream& stream, std::string_view input, std::span<char> room) {
    stream.next_in = reinterpret_cast<decltype(stream.next_in)>(const_cast<char*>(input.data()));
    stream.avail_in = static_cast<unsigned>(input.size());
    stream.next_out = reinterpret_cast<decltype(stream.next_out)>(room.data());
    stream.avail_out = static_cast<unsigned>(room.size());
    return &stream;
  }
};

struct Gzip : Unpacker {
  z_stream stream{};

  Gzip() { started(inflateInit2(&stream, 16 + MAX_WBITS) == Z_OK); }
  ~Gzip() override { inflateEnd(&stream); }
  Step step(std::string_view input, std::span<char> room) override {
    const int status = inflate(aimed(stream, input, room), Z_NO_FLUSH);
    return {state(status == Z_OK, status == Z_STREAM_END), stream.avail_in, stream.avail_out};
  }
};

struct Bzip2 : Unpacker {
  bz_stream stream{};

  Bzip2() { started(BZ2_bzDecompressInit(&stream, 0, 0) == BZ_OK); }
  ~Bzip2() override { BZ2_bzDecompressEnd(&stream); }
  Step step(std::string_view input, std::span<char> room) override {
    const int status = BZ2_bzDecompress(aimed(stream, input, room));
    return {state(status == BZ_OK, status == BZ_STREAM_END), stream.avail_in, stream.avail_out};
  }
};

struct Xz : Unpacker {
  static constexpr std::uint64_t most_memory = 512 << 20; // `xz -9` needs 65 MB
  lzma_stream stream{};

  Xz() { started(lzma_stream_decoder(&stream, most_memory, LZMA_CONCATENATED) == LZMA_OK); }
  ~Xz() override { lzma_end(&stream); }
  Step step(std::string_view input, std::span<char> room) override {
    const lzma_ret status = lzma_code(aimed(stream, input, room), LZMA_FINISH);
    return {state(status == LZMA_OK, status == LZMA_STREAM_END), stream.avail_in, stream.avail_out};
  }
};

struct Zstd : Unpacker {
  ZSTD_DStream* stream = ZSTD_createDStream();

  Zstd() { started(stream != nullptr); }
  ~Zstd() override { ZSTD_freeDStream(stream); }
  Step step(std::string_view input, std::span<char> room) override {
    ZSTD_inBuffer from{input.data(), input.size(), 0};
    ZSTD_outBuffer to{room.data(), room.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream, &to, &from);
    return {state(ZSTD_isError(status) == 0, status == 0), from.size - from.pos, to.size - to.pos};
  }
};

struct Packing {
  const char* name;
  std::string_view magic;
  Unpacker* (*open)();
};

/// Null if the bytes are not packed.
inline const Packing* packing_of(std::string_view bytes) {
  static constexpr std::array<Packing, 5> packings{{
      {"gzip", "\x1f\x8b", []() -> Unpacker* { return new Gzip; }},
      {"bzip2", "BZh", []() -> Unpacker* { return new Bzip2; }},
      {"xz", "\3757zXZ", []() -> Unpacker* { return new Xz; }},
      {"zstd", "\x28\xb5\x2f\xfd", []() -> Unpacker* { return new Zstd; }},
      {"zstd", "\x50\x2a\x4d\x18", []() -> Unpacker* { return new Zstd; }}, // a frame to skip, as pzstd writes first
  }};
  for (const Packing& packing : packings)
    if (bytes.starts_with(packing.magic)) return &packing;
  return nullptr;
}

/// Files that were joined unpack as one. Anything else at the end is padding, which gzip passes over too.
inline void each_unpacked_piece(const File& file, const std::function<void(std::string_view)>& take) {
  std::vector<char> room(1 << 16);
  std::string_view rest = file.content;
  while (const Packing* packing = packing_of(rest)) {
    const std::unique_ptr<Unpacker> unpacker{packing->open()};
    for (bool ended = false; !ended;) {
      const auto [state, input_left, room_left] = unpacker->step(rest, room);
      ended = state == Unpacker::State::ended;
      const bool stuck = !ended && input_left == rest.size() && room_left == room.size();
      if (stuck || state == Unpacker::State::damaged)
        refuse(place(file, 1), "the ", packing->name, " data is damaged or cut short");
      take({room.data(), room.size() - room_left});
      rest.remove_prefix(rest.size() - input_left);
    }
  }
}

/// Measures it first, so that too much is refused in little memory.
inline std::string unpacked(const File& file) {
  constexpr std::size_t largest = std::size_t{256} << 20; // as for a file that is not packed
  std::size_t size = 0;
  each_unpacked_piece(file, [&](std::string_view piece) {
    size += piece.size();
    if (size > largest) refuse(place(file, 1), "it unpacks to more than the limit of 256 MB");
  });
  std::string bytes;
  bytes.reserve(size);
  each_unpacked_piece(file, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

} // namespace file_family
