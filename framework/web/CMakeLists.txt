find_program(CLASHLAB_ESBUILD esbuild REQUIRED)
find_file(CLASHLAB_CHART_MODULE chart.mjs PATHS /usr/share/javascript/chart.js /usr/share/nodejs/chart.js/dist REQUIRED
          DOC "Chart.js 3, as a module")

file(GLOB page_sources CONFIGURE_DEPENDS common/* game/* reports/* workbench/*)
set(bundles reports.js reports.css workbench.js workbench.css)
list(TRANSFORM bundles PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(
  OUTPUT ${bundles}
  COMMAND ${CLASHLAB_ESBUILD} reports=reports/main.ts workbench=workbench/main.ts
          --outdir=${CMAKE_CURRENT_BINARY_DIR}
          --bundle --minify --format=esm --target=es2022 --alias:chart.js=${CLASHLAB_CHART_MODULE} --log-level=warning
  DEPENDS ${page_sources} ${CLASHLAB_CHART_MODULE}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the pages"
  VERBATIM)

add_library(clashlab_web STATIC bundles.cpp ${bundles})
target_include_directories(clashlab_web PUBLIC ${PROJECT_SOURCE_DIR}/framework)
set_source_files_properties(bundles.cpp PROPERTIES
  OBJECT_DEPENDS "${bundles};${CMAKE_CURRENT_SOURCE_DIR}/reports/page.html;${CMAKE_CURRENT_SOURCE_DIR}/workbench/page.html"
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS "SOURCES=\"${CMAKE_CURRENT_SOURCE_DIR}/\";BUNDLES=\"${CMAKE_CURRENT_BINARY_DIR}/\"")
