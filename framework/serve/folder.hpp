// The folder in which the workbench was started, which is all that it may touch.
#pragma once

#include <map>

#include "base/file_guard.hpp"
#include "base/files.hpp"

namespace clashlab::serve {

/// Where the workbench keeps saves, scenarios and results.
inline constexpr const char* work_folder = "workbench";

class Fence {
public:
  /// Clashlab's own models and scenarios may be read too, and so may the plugin folders.
  explicit Fence(std::vector<fs::path> plugin_folders);

  /// Bad input if the path leads outside, by whatever links.
  void check(const fs::path& path, FileUse use) const;

private:
  fs::path folder_ = fs::current_path();
  std::vector<fs::path> readable_;
};

/// The scenarios, saves and Lua files in the folder and not far below it.
struct FolderContents {
  FolderContents();

  Names scenarios;
  Names saves;
  Names scripts;
};

/// workbench/NAME-N, such that nothing there begins so.
fs::path unused_stem(const std::string& name);

/// Tells when files have changed. It asks for their times, which survives an editor that saves by renaming.
class FileWatch {
public:
  /// A file that is watched already keeps what is known of it.
  void add(const fs::path& path);
  /// Those that have changed, once two calls in a row have found them the same, so that none is half written.
  std::vector<fs::path> changed();

private:
  struct Versions {
    std::string taken;
    std::string seen;
  };

  std::map<fs::path, Versions> files_;
};

} // namespace clashlab::serve
