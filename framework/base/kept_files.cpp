#include "base/kept_files.hpp"

#include <algorithm>

#include "base/archive.hpp"

namespace clashlab {

fs::path Files::locate(const std::string& path, const Place& place) {
  return ((place.source ? place.source->folder : fs::current_path()) / path).lexically_normal();
}

Files::Opened Files::open(const std::string& path, const Place& place, std::size_t most_bytes) {
  const fs::path full = locate(path, place);
  const Key key{place.edition(), full.string()};
  if (!kept.contains(key)) {
    if (place.from_save()) throw bad_input(place, "the save does not hold the file {}", path);
    keep(key, at_place(place, [&] { return read_file(full, most_bytes); }));
  }
  const fs::path near = full.lexically_relative(fs::current_path());
  const std::string name = near.empty() || *near.begin() == ".." ? full : near;
  return {{std::make_shared<Source>(Source{name, full.parent_path(), place.edition()}), 1}, *kept.at(key)};
}

void Files::keep(Key key, std::string bytes) {
  kept.emplace(std::move(key), std::make_shared<const std::string>(std::move(bytes)));
}

const std::string* Files::held(const Node& path) const {
  const auto found = path.is_scalar() ? kept.find({path.place.edition(), locate(path.text, path.place)}) : kept.end();
  return found != kept.end() ? found->second.get() : nullptr;
}

bool Files::changed_on_disk(int edition) const {
  return std::any_of(kept.begin(), kept.end(), [&](const auto& file) {
    const auto& [key, bytes] = file;
    std::error_code gone; // a pipe cannot be read twice, and of a file that has gone we have the last contents
    return key.first == edition && fs::is_regular_file(key.second, gone) &&
           (fs::file_size(key.second, gone) != bytes->size() || read_file(key.second) != *bytes);
  });
}

void pack_files(Archive& archive, const Files& files, int first_edition) {
  Packer out;
  for (const auto& [key, bytes] : files.kept)
    out.put(stored_edition(key.first, first_edition)).put(key.second).put(*bytes);
  archive.put("files", out.bytes);
}

Files unpack_files(const Archive& archive) {
  Files files;
  for (Unpacker in = archive.unpack("files"); !in.done();) {
    const int edition = in.get<int>();
    const Files::Key key{archive.in_memory() ? edition : std::clamp(edition, 1, 1 << 30), in.text()};
    files.keep(key, in.text());
  }
  return files;
}

} // namespace clashlab
