// What a shared library leaves to others, read from the bytes of its file.
#pragma once

#include "base/text.hpp"

namespace clashlab {

class Imports {
public:
  /// What is no library, or is damaged, imports nothing.
  explicit Imports(std::string_view library);

  Names symbols;
  /// By the names that the loader is given.
  Names libraries;

  /// The library with this import defined, at an address of this process. The loader then looks no further.
  std::string bound(std::string library, std::string_view symbol, void* address) const;

private:
  std::vector<std::size_t> offsets_; // of each symbol's entry
};

} // namespace clashlab
