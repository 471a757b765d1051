// Models written in Lua.
#pragma once

#include "host/slot.hpp"

namespace clashlab::lua {

/// For Catalog::scripted.
std::unique_ptr<Model> construct_model(Slot& slot);

} // namespace clashlab::lua
