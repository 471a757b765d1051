// For tests that need a package which may be missing.
#pragma once

#include <cstdlib>

#include "catch.hpp"

/// Whether the test can go on. In CI, where every package is installed, a missing one is a failure.
inline bool have_package(const std::string& name, bool present) {
  if (present) return true;
  if (std::getenv("CLASHLAB_CI") != nullptr) FAIL(name << " is not installed");
  WARN("skipped: " << name << " is not installed");
  return false;
}
