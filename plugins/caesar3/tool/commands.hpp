// The commands, apart from their command line. Bad input is thrown as a std::runtime_error.
#pragma once

#include <stdexcept>
#include <string>

namespace caesar3 {

/// A fair question whose answer is that nobody walks: exit status 1.
struct NoWalker : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Request {
  std::string file;
  std::string png;
  std::string area;
  std::string tile;
  std::string kind;
  std::string build;
  bool json = false;
  bool overwrite = false;
};

// Each returns what to print.
std::string run_tiles(const Request& request);
std::string run_buildings(const Request& request);
std::string run_info(const Request& request);
std::string run_walk(const Request& request);

} // namespace caesar3
