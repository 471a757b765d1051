// Reads the game's .map and .sav files.
#pragma once

#include <stdexcept>
#include <string_view>

#include "city.hpp"

namespace caesar3 {

/// Says what is wrong with the bytes; the caller knows the name of the file.
struct BadFile : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Tells the two formats apart by their contents. Any bytes at all give a city or throw BadFile.
City read_city(std::string_view bytes);

} // namespace caesar3
