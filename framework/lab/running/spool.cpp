#include "lab/running/spool.hpp"

namespace clashlab::lab {

void Spool::add(const std::string& table, std::string_view lines) {
  constexpr std::size_t piece_bytes = 1 << 20;
  std::string& waiting = waiting_[table];
  waiting += lines;
  if (waiting.size() >= piece_bytes) write_piece(table, waiting);
}

void Spool::finish() {
  for (auto& [table, lines] : waiting_) write_piece(table, lines);
}

void Spool::write_piece(const std::string& table, std::string& lines) {
  if (!file_.is_open()) file_.open(path_, std::ios::binary);
  const std::string packed = compressed(lines);
  lines.clear();
  file_ << table << ' ' << packed.size() << '\n' << packed << std::flush;
  if (!file_) throw Unwritten{fmt::format("cannot write {}: {}", path_.string(), std::strerror(errno))};
}

void Spool::read(const std::filesystem::path& path, const PieceVisitor& visit) {
  std::ifstream file{path, std::ios::binary};
  std::string table;
  for (std::streamsize size = 0; file >> table >> size;) {
    std::string packed(size, '\0');
    if (!file.ignore().read(packed.data(), size)) throw bad_input("cannot read {}: it ends too soon", path.string());
    visit(table, packed);
  }
}

} // namespace clashlab::lab
