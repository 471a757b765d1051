// The pages, as the program carries them.
#pragma once

namespace clashlab::web {

struct Bundle {
  const char* html; ///< with {{title}}, {{style}}, {{data}} and {{script}} to fill in
  const char* style;
  const char* script;
};

extern const Bundle reports;
extern const Bundle workbench;

} // namespace clashlab::web
