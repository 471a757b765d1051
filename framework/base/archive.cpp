#include "base/archive.hpp"

#include <algorithm>
#include <fstream>

#include "base/file_guard.hpp"

namespace clashlab {
namespace {

constexpr std::size_t largest_piece = 512 << 20; // SQLite takes no blob of a gigabyte

std::string piece_name(const std::string& part, std::size_t piece) {
  return piece == 0 ? part : fmt::format("{} +{}", part, piece);
}

std::uint64_t checksum_of(std::string_view part, std::string_view packed) { return hash_of(packed, hash_of(part)); }

} // namespace

Archive Archive::create(const std::string& kind, const fs::path& path) {
  Archive archive;
  archive.in_memory_ = path.empty();
  if (!path.empty()) archive.file_ = std::make_unique<AtomicFile>(path);
  archive.database_ =
      std::make_unique<Database>(path.empty() ? path : archive.file_->path(), Database::Mode::write, path.string());
  // The draft is renamed into place when it is whole, so it needs no journal.
  archive.database_->run("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;"
                         "CREATE TABLE clashlab (kind TEXT, version INTEGER, seal TEXT);"
                         "CREATE TABLE part (name TEXT PRIMARY KEY, data BLOB);");
  Database::Query{*archive.database_, "INSERT INTO clashlab VALUES (?, ?, '')"}.bind(kind).bind(format_version).next();
  return archive;
}

void Archive::put(const std::string& part, std::string_view bytes) {
  const std::string packed = compressed(bytes);
  for (std::size_t piece = 0; piece * largest_piece < packed.size(); ++piece) {
    const std::string name = piece_name(part, piece);
    const std::string_view data = std::string_view{packed}.substr(piece * largest_piece, largest_piece);
    Database::Query{*database_, "INSERT INTO part VALUES (?, ?)"}.bind(name).bind_blob(data).next();
    checksum_ += checksum_of(name, data);
  }
}

void Archive::commit() {
  Database::Query{*database_, "UPDATE clashlab SET seal = ?"}.bind(hex(checksum_)).next();
  database_->run("COMMIT");
  if (file_) file_->commit();
}

bool Archive::looks_like_one(const fs::path& path) {
  std::error_code absent;
  std::string start(15, '\0');
  return fs::is_regular_file(path, absent) && std::ifstream{path, std::ios::binary}.read(start.data(), 15) &&
         start == "SQLite format 3";
}

Archive Archive::open(const std::string& kind, const fs::path& path) {
  if (file_guard) file_guard(path, FileUse::reading);
  if (!fs::exists(path)) throw bad_input("cannot read {}: there is no such file", path.string());
  if (!looks_like_one(path)) throw bad_input("{} is not a Clashlab {}, or is damaged", path.string(), kind);
  Archive archive;
  archive.database_ = std::make_unique<Database>(path, Database::Mode::foreign, path.string());
  at_place(path.string(), [&] { archive.verify(kind); });
  return archive;
}

void Archive::verify(const std::string& kind) {
  Database::Query tables{*database_, "SELECT 1 FROM sqlite_master WHERE name = 'clashlab'"};
  if (!tables.next()) throw bad_input("this is not a Clashlab {}", kind);
  Database::Query head{*database_, "SELECT kind, version, seal FROM clashlab"};
  if (!head.next()) throw damaged("it has no heading");
  if (head.text(0) != kind) throw bad_input("this is a {}, not a {}", head.text(0), kind);
  if (head.whole(1) > format_version)
    throw bad_input("this {} has format {}, newer than this program's {}; upgrade Clashlab", kind, head.whole(1),
                    format_version);
  Database::Query parts{*database_, "SELECT name, data FROM part"};
  while (parts.next()) checksum_ += checksum_of(parts.text(0), parts.text(1));
  if (hex(checksum_) != head.text(2)) throw damaged("its contents do not match their checksum");
}

std::string Archive::get(const std::string& part) const {
  std::string packed;
  for (std::size_t piece = 0; packed.size() == piece * largest_piece; ++piece) {
    Database::Query query{*database_, "SELECT data FROM part WHERE name = ?"};
    if (query.bind(piece_name(part, piece)).next()) packed += query.text(0);
  }
  return at_place(name(), [&] {
    if (packed.empty()) throw damaged("it lacks the part " + part);
    return decompressed(packed);
  });
}

} // namespace clashlab
