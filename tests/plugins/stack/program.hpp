// The program and the source tree, as the tests of whole stacks see them.
#pragma once

#include <array>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <sys/wait.h>

#include <clash/fixture.hpp>
#include <clash/words.hpp>
#include <nlohmann/json.hpp>

#include "support/catch.hpp"

namespace stack_test {
namespace fs = std::filesystem;
using clash::Fixture;
using clash::sentence;
using Json = nlohmann::json;
using Names = std::vector<std::string>;

inline const fs::path source = CLASHLAB_SOURCE_DIR;

inline std::string contents(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path}.rdbuf();
  return bytes.str();
}

inline Names split(const std::string& text, char separator) {
  Names pieces;
  std::istringstream stream{text};
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

struct Outcome {
  int status = 0;
  std::string printed;
};

/// Runs the program, without the plugins of whoever runs the tests.
inline Outcome clashlab(const std::string& arguments) {
  FILE* pipe = popen(("env -u CLASHLAB_PLUGIN_PATH '" CLASHLAB_BIN_DIR "/clashlab' " + arguments).c_str(), "r");
  REQUIRE(pipe != nullptr);
  Outcome outcome;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = fread(buffer.data(), 1, buffer.size(), pipe))
    outcome.printed.append(buffer.data(), count);
  const int status = pclose(pipe);
  outcome.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return outcome;
}

inline Json json_of(const std::string& arguments) {
  const Outcome outcome = clashlab(arguments + " --json");
  INFO("clashlab " << arguments);
  REQUIRE(outcome.status == 0);
  return Json::parse(outcome.printed);
}

struct Model {
  std::string id;
  std::string slot;
};

inline std::vector<Model> bundled_models() {
  std::vector<Model> models;
  for (const Json& model : json_of("models")) models.push_back({model["id"], model["slot"]});
  REQUIRE_FALSE(models.empty());
  return models;
}

} // namespace stack_test
