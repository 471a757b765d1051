// Rules files for the tests: our own, altered at will, and real ones where they are at hand.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include <unistd.h>

#include "civ2/common/reader.hpp"
#include "support/catch.hpp"

namespace civ2::test {

inline const std::filesystem::path real_files = CLASHLAB_SOURCE_DIR "/../shared/data/civ2";

inline bool have_real_files() {
  if (std::filesystem::exists(real_files)) return true;
  WARN("skipped: the real rules files are not here");
  return false;
}

inline std::string contents(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

inline std::string own_rules() { return contents(CLASHLAB_SOURCE_DIR "/plugins/civ2/common/rules.txt"); }

/// `text` with `line` in place of the first line that starts so.
inline std::string with(std::string text, const std::string& start, const std::string& line) {
  const std::size_t at = text.find("\n" + start);
  REQUIRE(at != std::string::npos);
  return text.replace(at + 1, text.find('\n', at + 1) - at - 1, line);
}

inline int line_of(const std::string& text, const std::string& start) {
  return 2 + static_cast<int>(std::ranges::count(text.substr(0, text.find("\n" + start)), '\n'));
}

inline std::string repeated(const std::string& line, int count) {
  std::string lines;
  for (int made = 0; made < count; ++made) lines += line + "\n";
  return lines;
}

/// Our own rules, padded to all the rows that a version reads.
inline std::string whole_rules(const Layout& layout) {
  std::string text = own_rules();
  const auto pad = [&](const std::string& header, const std::string& line, int rows) {
    const int missing = rows - Sections{text}[header].size();
    text.insert(text.find("\n\n", text.find("\n" + header + "\n")) + 1, repeated(line, missing));
  };
  pad("@COSMIC", "0", layout.cosmic);
  pad("@CIVILIZE", "Unused, 0, 0, no, no, 0, 0", layout.advances);
  pad("@UNITS", "Spare, nil, 0, 1., 0, 0a, 1d, 1h, 1f, 1, 0, 0, no, 000000000000000", layout.units);
  text += "\n@IMPROVE\n" + repeated("Hall, 4, 1, nil,", layout.improvements) + "\n@ENDWONDER\n" + repeated("nil,", 28);
  for (const char* header : {"GOVERNMENTS", "LEADERS", "CARAVAN", "ORDERS", "DIFFICULTY", "ATTITUDES"})
    text += sentence("\n@", header, "\n", repeated("Name", 21));
  if (layout.version >= Version::tot) text += "\n@CIVILIZE2\n" + repeated("0", layout.advances);
  return text;
}

/// A file in a folder with a space in its name, for as long as this lives.
class TempFile {
public:
  explicit TempFile(const std::string& bytes) {
    static int made = 0;
    folder_ = std::filesystem::temp_directory_path() / sentence("clashlab civ2 ", getpid(), "-", ++made);
    std::filesystem::create_directory(folder_);
    std::ofstream{path(), std::ios::binary} << bytes;
  }
  TempFile(const TempFile&) = delete;
  ~TempFile() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string path() const { return folder_ / "rules.txt"; }

private:
  std::filesystem::path folder_;
};

} // namespace civ2::test
