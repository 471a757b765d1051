// What a program may do to its process, and a library may not.
#pragma once

namespace clashlab::cli {

void set_up_process();

} // namespace clashlab::cli
