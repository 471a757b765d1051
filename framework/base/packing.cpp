#include "base/packing.hpp"

#include <algorithm>
#include <unistd.h>

#include <zstd.h>

namespace clashlab {
namespace {

constexpr int deepest_node = 128;
constexpr std::uint8_t before_hash_bit = 1;
constexpr std::uint8_t quoted_bit = 2;

} // namespace

Error damaged(std::string_view what) { return bad_input("the file is damaged: {}", what); }

std::string compressed(std::string_view bytes) {
  thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc{};
  packed.resize(size);
  return packed;
}

std::string decompressed(std::string_view bytes) {
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  constexpr std::uint64_t best_ratio = 1 << 16; // a block of 128 kB takes at least 4 bytes
  if (size > bytes.size() * best_ratio) throw damaged("a part does not unpack");
  if (size > static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE))
    throw bad_input("a part unpacks to {} MB, which is more than this machine's memory", size >> 20);
  std::string plain(size, '\0');
  if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != size)
    throw damaged("a part fails its checksum");
  return plain;
}

Packer& Packer::put(std::string_view text) {
  put<std::uint64_t>(text.size()).bytes += text;
  return *this;
}

Packer& Packer::put(const Names& names) {
  put<std::uint64_t>(names.size());
  for (const std::string& name : names) put(name);
  return *this;
}

Packer& Packer::put(const Place& place) {
  put(place.line);
  if (!place.source) return put(-1);
  const auto [known, fresh] = sources_.emplace(place.source.get(), static_cast<std::int32_t>(sources_.size()));
  put(known->second);
  return fresh
             ? put(place.source->name).put(place.source->folder.string()).put(stored_edition(place.edition(), edition_))
             : *this;
}

Packer& Packer::put(const Node& node) {
  const std::uint8_t marks = (node.before_hash ? before_hash_bit : 0) | (node.quoted ? quoted_bit : 0);
  put(static_cast<std::uint8_t>(node.kind)).put(node.key).put(node.text).put(node.place);
  put(node.text_offset).put(marks).put<std::uint64_t>(node.items.size());
  for (const Node& item : node.items) put(item);
  return *this;
}

std::string_view Unpacker::take(std::uint64_t count) {
  if (count > bytes_.size() - at_) throw damaged("a part ends too soon");
  at_ += count;
  return std::string_view{bytes_}.substr(at_ - count, count);
}

Names Unpacker::names() {
  Names all;
  for (auto left = get<std::uint64_t>(); left > 0; --left) all.push_back(text());
  return all;
}

Place Unpacker::place() {
  const int line = std::clamp(get<int>(), 0, 1 << 28);
  const int source = get<int>();
  if (source == std::ssize(sources_)) {
    Source read{text(), text(), get<int>()};
    if (!trusted_) read.edition = std::max(read.edition, 1);
    sources_.push_back(std::make_shared<Source>(std::move(read)));
  }
  if (source >= 0 && source < std::ssize(sources_)) return {sources_[source], line};
  return {trusted_ ? nullptr : std::make_shared<Source>(Source{"the save", "/", 1}), 0};
}

Node Unpacker::node(int depth) {
  Node read;
  const auto kind = get<std::uint8_t>();
  if (kind > static_cast<int>(Node::Kind::map) || depth > deepest_node) throw damaged("its scenario makes no sense");
  read.kind = static_cast<Node::Kind>(kind);
  read.key = text();
  read.text = text();
  read.place = place();
  read.text_offset = std::clamp(get<int>(), -(1 << 28), 1 << 28);
  const auto marks = get<std::uint8_t>();
  read.before_hash = (marks & before_hash_bit) != 0;
  read.quoted = (marks & quoted_bit) != 0;
  for (auto left = get<std::uint64_t>(); left > 0; --left) read.items.push_back(node(depth + 1));
  return read;
}

} // namespace clashlab
