// A shared library that holds one model.
#pragma once

#include "base/shared_object.hpp"
#include "host/slot.hpp"

namespace clashlab {

struct Library {
  /// One that is too new or incomplete is bad input.
  explicit Library(std::shared_ptr<const SharedObject> loaded);

  std::shared_ptr<const SharedObject> code;
  clash_model model{};
};

/// Constructs the library's model across the C boundary.
std::unique_ptr<Model> construct_plugin(std::shared_ptr<const Library> library, Slot& slot);

} // namespace clashlab
