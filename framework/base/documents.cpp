#include "base/documents.hpp"

#include <algorithm>
#include <mutex>

#include <clash/encoding.hpp>

#include "base/packing.hpp"

namespace clashlab {
namespace {

struct ParsedFile {
  Place start;
  std::string bytes;
  std::shared_ptr<const Node> root;
  bool was_parsed_here;
};

struct ParsedFiles {
  std::shared_ptr<const Node> find(const Files::Opened& file) const {
    const Source& wanted = *file.start.source;
    const auto found = std::ranges::find_if(latest, [&](const ParsedFile& known) {
      const Source& source = *known.start.source;
      return source.name == wanted.name && source.folder == wanted.folder && source.edition == wanted.edition &&
             known.bytes == file.bytes;
    });
    return found != latest.end() ? found->root : nullptr;
  }

  void add(ParsedFile parsed) {
    constexpr std::size_t most_files = 32;
    constexpr std::size_t most_bytes = 256 << 10;
    if (parsed.bytes.size() <= most_bytes && !find({parsed.start, parsed.bytes})) latest.push_back(std::move(parsed));
    if (latest.size() > most_files) latest.erase(latest.begin());
  }

  std::mutex guard;
  std::vector<ParsedFile> latest;
};

ParsedFiles& parsed_files() {
  static auto& files = *new ParsedFiles; // a game on another thread may outlast the statics
  return files;
}

} // namespace

std::shared_ptr<const Node> document_in(const Files::Opened& file) {
  const std::lock_guard lock{parsed_files().guard};
  if (auto known = parsed_files().find(file)) return known;
  auto root = std::make_shared<const Node>(parse_yaml(clash::decoded(file.bytes), file.start));
  parsed_files().add({file.start, file.bytes, root, true});
  return root;
}

std::string packed_documents() {
  const std::lock_guard lock{parsed_files().guard};
  Packer out;
  for (const ParsedFile& each : parsed_files().latest)
    if (each.was_parsed_here) out.put(each.start).put(each.bytes).put(*each.root);
  return std::move(out.bytes);
}

void remember_documents(std::string packed) {
  const std::lock_guard lock{parsed_files().guard};
  for (Unpacker in{std::move(packed), true}; !in.done();)
    parsed_files().add({in.place(), in.text(), std::make_shared<const Node>(in.node()), false});
}

} // namespace clashlab
