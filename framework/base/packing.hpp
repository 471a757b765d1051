// Values to bytes and back, little-endian. Reading never runs past the end: that is bad input.
#pragma once

#include <bit>
#include <cstring>
#include <map>

#include "base/node.hpp"

namespace clashlab {

static_assert(std::endian::native == std::endian::little, "saves hold cells as they lie in memory");

/// zstd, with a checksum.
std::string compressed(std::string_view bytes);
std::string decompressed(std::string_view bytes);

Error damaged(std::string_view what);

/// The editions that this process read, 0 and below, are stored from `first` up; with a `first` of 0, as they are.
constexpr int stored_edition(int edition, int first) { return edition > 0 || first == 0 ? edition : first - edition; }

class Packer {
public:
  /// `edition` is the first for the sources that this process read.
  explicit Packer(int edition = 0) : edition_{edition} {}

  template <class T>
    requires std::is_arithmetic_v<T>
  Packer& put(T value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }
  Packer& put(std::string_view text);
  Packer& put(const Names& names);
  Packer& put(const Place& place);
  Packer& put(const Node& node);

  std::string bytes;

private:
  int edition_;
  std::map<const Source*, std::int32_t> sources_;
};

class Unpacker {
public:
  /// Unless it is trusted, every place that it gives is `from_save`.
  explicit Unpacker(std::string bytes, bool trusted = false) : bytes_{std::move(bytes)}, trusted_{trusted} {}

  bool done() const { return at_ == bytes_.size(); }

  template <class T> T get() {
    T value{};
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  bool flag() { return get<std::uint8_t>() != 0; }
  std::string text() { return std::string{take(get<std::uint64_t>())}; }
  Names names();
  Place place();
  Node node(int depth = 0);

private:
  std::string_view take(std::uint64_t count);

  std::string bytes_;
  std::size_t at_ = 0;
  bool trusted_;
  std::vector<std::shared_ptr<const Source>> sources_;
};

} // namespace clashlab
