// A shared library that holds one model.
#pragma once

#include "host/slot.hpp"

namespace clashlab {

class Library {
public:
  /// A file that is truncated, foreign, too new or incomplete is bad input.
  explicit Library(fs::path file);

  const fs::path path;
  clash_model model{};
  std::uint64_t fingerprint = 0;

private:
  std::shared_ptr<void> handle_;
};

/// Constructs the library's model across the C boundary.
std::unique_ptr<Model> construct_plugin(std::shared_ptr<const Library> library, Slot& slot);

} // namespace clashlab
