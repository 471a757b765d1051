// Finds models by id or by path.
#pragma once

#include <atomic>

#include "host/library.hpp"

namespace clashlab {

/// Copies of a game share one, on any threads. It keeps each edition of a library as it first found it.
class Catalog {
public:
  /// Looks in `folders`, then in CLASHLAB_PLUGIN_PATH, then among the bundled models.
  explicit Catalog(const std::vector<fs::path>& folders = {});

  /// Makes a model from a file that is not a library.
  std::function<std::unique_ptr<Model>(Slot&)> scripted;
  /// Makes a player of a model, which may be null.
  std::function<std::unique_ptr<Model>(Slot&, std::unique_ptr<Model>)> seat;
  /// For a process that may live to see its libraries rebuilt.
  bool loads_copies = false;

  static bool is_script(std::string_view use);
  static bool is_path(std::string_view use) {
    return is_script(use) || use.ends_with(".so") || use.find('/') != std::string_view::npos;
  }

  const std::vector<fs::path>& folders() const { return folders_; }
  std::unique_ptr<Model> construct(Slot& slot);
  std::shared_ptr<const Library> library(const std::string& use, const Place& place);
  /// Every library that loads, by id. Each that does not adds to `complaints`.
  std::map<std::string, std::shared_ptr<const Library>> all(Names& complaints);
  /// Of the libraries loaded so far.
  Names fingerprints() const;
  /// Whether a library of this edition has been rebuilt.
  bool changed_on_disk(int edition) const;
  int new_edition() { return --edition_; }

private:
  std::shared_ptr<const Library> by_id(const std::string& id, int edition);
  std::shared_ptr<const Library> load(const fs::path& path, int edition);

  std::vector<fs::path> folders_;
  std::atomic<int> edition_ = 0;
  mutable std::mutex mutex_;
  std::map<std::pair<int, fs::path>, std::shared_ptr<const Library>> loaded_;
};

} // namespace clashlab
