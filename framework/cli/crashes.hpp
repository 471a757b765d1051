#pragma once

namespace clashlab::cli {

/// Has a crash inside a plugin name the model and the turn. The process still dies of the signal, as a core file,
/// a debugger and a sanitizer expect.
void report_crashes();

} // namespace clashlab::cli
