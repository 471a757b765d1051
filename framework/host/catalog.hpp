// Finds models by id or by path.
#pragma once

#include "host/library.hpp"

namespace clashlab {

/// The folder that holds bin/, lib/ and share/, wherever the program has been moved.
fs::path installation();

class Catalog {
public:
  /// Looks in `folders`, then in CLASHLAB_PLUGIN_PATH, then among the bundled models.
  explicit Catalog(const std::vector<fs::path>& folders = {});

  /// Makes a model from a file that is not a library.
  std::function<std::unique_ptr<Model>(Slot&)> scripted;

  static bool is_script(std::string_view use) { return use.ends_with(".lua"); }
  static bool is_path(std::string_view use) {
    return is_script(use) || use.ends_with(".so") || use.find('/') != std::string_view::npos;
  }

  std::unique_ptr<Model> construct(Slot& slot);
  std::shared_ptr<const Library> library(const std::string& use, const Place& place);
  /// Every library that loads, by id. Each that does not adds to `complaints`.
  std::map<std::string, std::shared_ptr<const Library>> all(Names& complaints);
  /// Of the libraries loaded so far.
  Names fingerprints() const;

private:
  std::shared_ptr<const Library> by_id(const std::string& id);
  std::shared_ptr<const Library> load(const fs::path& path);

  std::vector<fs::path> folders_;
  std::map<fs::path, std::shared_ptr<const Library>> loaded_;
};

} // namespace clashlab
