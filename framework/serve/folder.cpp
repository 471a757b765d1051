#include "serve/folder.hpp"

#include <sys/stat.h>

#include "base/shared_object.hpp"
#include "base/sorting.hpp"
#include "host/catalog.hpp"

namespace clashlab::serve {
namespace {

constexpr int deepest_listed = 2;
constexpr int most_files_looked_at = 20'000;
constexpr std::size_t most_files_listed = 200;

bool is_under(const fs::path& path, const fs::path& folder) {
  const fs::path way = path.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

fs::path resolved(const fs::path& path) {
  std::error_code unreadable;
  return fs::weakly_canonical(fs::absolute(path), unreadable);
}

/// By a look at its keys, as most YAML files are not scenarios.
bool seems_a_scenario(const fs::path& path) {
  try {
    const Node tree = read_yaml_file(path);
    return tree["extends"] || tree["models"];
  } catch (const Error&) {
    return true; // opening it will say what is wrong
  }
}

/// Empty if it is not there.
std::string version_on_disk(const fs::path& path) {
  struct stat file {};
  if (::stat(path.c_str(), &file) != 0) return "";
  return fmt::format("{} {} {}.{}", file.st_ino, file.st_size, file.st_mtim.tv_sec, file.st_mtim.tv_nsec);
}

} // namespace

Fence::Fence(std::vector<fs::path> plugin_folders) : readable_{std::move(plugin_folders)} {
  readable_.push_back(installation() / "share/clashlab/configs");
}

void Fence::check(const fs::path& path, FileUse use) const {
  const fs::path real = resolved(path);
  if (is_under(real, folder_)) return;
  // A link that lies in one of these folders was put there by whoever installed the models.
  const bool climbs = std::find(path.begin(), path.end(), "..") != path.end();
  const auto holds = [&](const fs::path& folder) {
    return is_under(real, resolved(folder)) || (!climbs && is_under(path, folder));
  };
  if (use == FileUse::reading && std::ranges::any_of(readable_, holds)) return;
  throw bad_input("{} is outside {}; the workbench reads and writes only under the folder where it was started",
                  path.string(), folder_.string());
}

FolderContents::FolderContents() {
  std::error_code unreadable;
  fs::recursive_directory_iterator entry{".", fs::directory_options::skip_permission_denied, unreadable};
  for (int count = 0; entry != end(entry) && count < most_files_looked_at; entry.increment(unreadable), ++count) {
    const fs::path path = entry->path().lexically_relative(".");
    const bool is_hidden = path.filename().string().starts_with('.');
    const bool is_ours = *path.begin() == work_folder && entry.depth() > 0;
    if (is_hidden || is_ours || entry.depth() >= deepest_listed) entry.disable_recursion_pending();
    if (is_hidden || !entry->is_regular_file(unreadable) || !is_under(resolved(path), fs::current_path())) continue;
    if (path.extension() == ".save") saves.push_back(path);
    if (Catalog::is_script(path.string())) scripts.push_back("./" + path.string());
    const bool is_yaml = path.extension() == ".yaml" || path.extension() == ".yml";
    if (is_yaml && scenarios.size() < most_files_listed && seems_a_scenario(path)) scenarios.push_back(path);
  }
  for (Names* names : {&scenarios, &saves, &scripts}) {
    sort_ascending(*names);
    names->resize(std::min(names->size(), most_files_listed));
  }
}

fs::path unused_stem(const std::string& name) {
  if (file_guard) file_guard(work_folder, FileUse::writing);
  std::error_code failure;
  fs::create_directories(work_folder, failure);
  if (failure) throw bad_input("cannot make the folder {}: {}", work_folder, failure.message());
  std::string plain = name.substr(0, 60);
  std::ranges::replace_if(
      plain, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  for (int number = 1;; ++number) {
    const std::string stem = fmt::format("{}/{}-{}", work_folder, plain, number);
    const auto is_taken = [&](const char* ending) { return fs::exists(fs::symlink_status(stem + ending)); };
    if (std::ranges::none_of(std::array{"", ".save", ".yaml", "-files"}, is_taken)) return stem;
  }
}

void FileWatch::add(const fs::path& path) {
  const std::string version = version_on_disk(path);
  files_.try_emplace(fs::absolute(path).lexically_normal(), Versions{version, version});
}

std::vector<fs::path> FileWatch::changed() {
  bool is_settled = true;
  for (auto& [path, versions] : files_) {
    const std::string version = version_on_disk(path);
    is_settled = std::exchange(versions.seen, version) == version && is_settled;
  }
  std::vector<fs::path> paths;
  for (auto& [path, versions] : files_) // a linker removes a library before it writes the new one
    if (is_settled && !versions.seen.empty() && std::exchange(versions.taken, versions.seen) != versions.seen)
      paths.push_back(path);
  return paths;
}

} // namespace clashlab::serve
