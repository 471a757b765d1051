// Recorded rows on their way from a worker to the store. They go through a file, so that neither holds them all.
#pragma once

#include <fstream>
#include <functional>

#include "base/packing.hpp"

namespace clashlab::lab {

/// Takes some lines of a table, compressed.
using PieceVisitor = std::function<void(const std::string& table, std::string_view packed_rows)>;

class Spool {
public:
  /// The disk's fault, which must not be held against the run.
  struct Unwritten {
    std::string message;
  };

  explicit Spool(std::filesystem::path path) : path_{std::move(path)} {}

  void add(const std::string& table, std::string_view lines);
  void finish();
  /// What a spool wrote there, if anything, in order.
  static void read(const std::filesystem::path& path, const PieceVisitor& visit);

private:
  void write_piece(const std::string& table, std::string& lines);

  std::filesystem::path path_;
  std::ofstream file_;
  std::map<std::string, std::string> waiting_;
};

} // namespace clashlab::lab
