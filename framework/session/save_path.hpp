// Where a result keeps its save.
#pragma once

#include <filesystem>

namespace clashlab {

inline constexpr const char* final_save = "final.save";

/// A folder stands for the save that `run --out` left in it.
inline std::filesystem::path save_path(const std::filesystem::path& given) {
  std::error_code absent;
  return std::filesystem::is_directory(given, absent) ? given / final_save : given;
}

} // namespace clashlab
