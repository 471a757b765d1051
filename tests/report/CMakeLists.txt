clashlab_add_program_tests(report)

# These need `npm ci` in framework/web, and Chromium on the PATH.
file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME report.${name} COMMAND node ${script})
  set_tests_properties(report.${name} PROPERTIES ENVIRONMENT CLASHLAB_BUILD=${PROJECT_BINARY_DIR} LABELS browser)
endforeach()
