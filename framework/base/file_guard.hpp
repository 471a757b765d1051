// A say in which files this process opens.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace clashlab {

enum class FileUse : std::uint8_t { reading, writing };

/// If there is one, it is told before a file is read or written, and throws to refuse. Only a program sets it.
inline std::function<void(const std::filesystem::path&, FileUse)> file_guard;

} // namespace clashlab
