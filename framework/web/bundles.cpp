#include "web/bundles.hpp"

// The assembler reads each file in, so that no source has to be generated.
#define CLASHLAB_CARRY(name, path)                                                                                     \
  asm(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n.byte 0\n.popsection");                                  \
  extern "C" __attribute__((visibility("hidden"))) const char name[] // NOLINT(bugprone-macro-parentheses)

CLASHLAB_CARRY(reports_html, SOURCES "reports/page.html");
CLASHLAB_CARRY(reports_css, BUNDLES "reports.css");
CLASHLAB_CARRY(reports_js, BUNDLES "reports.js");
CLASHLAB_CARRY(workbench_html, SOURCES "workbench/page.html");
CLASHLAB_CARRY(workbench_css, BUNDLES "workbench.css");
CLASHLAB_CARRY(workbench_js, BUNDLES "workbench.js");

namespace clashlab::web {

const Bundle reports{reports_html, reports_css, reports_js};
const Bundle workbench{workbench_html, workbench_css, workbench_js};

} // namespace clashlab::web
