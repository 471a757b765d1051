#include "web/bundles.hpp"

// The assembler reads each file in, so that no source has to be generated.
#define CLASHLAB_CARRY(name, path)                                                                                     \
  asm(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection");                                  \
  extern "C" __attribute__((visibility("hidden"))) const char name[] // NOLINT(bugprone-macro-parentheses)

CLASHLAB_CARRY(reports_html, SOURCES "reports/page.html");
CLASHLAB_CARRY(reports_css, BUNDLES "reports.css");
CLASHLAB_CARRY(reports_js, BUNDLES "reports.js");

namespace clashlab::web {

const Bundle reports{reports_html, reports_css, reports_js};

} // namespace clashlab::web
