find_package(Catch2 REQUIRED)
find_package(Python3 REQUIRED)

# Tests are mostly headers and assertions: optimising them costs more than it saves.
set(CMAKE_CXX_FLAGS_RELEASE "-O0")
set(CMAKE_CXX_FLAGS_SANITIZE "-O0")
set(CMAKE_COMPILE_WARNING_AS_ERROR OFF)

# clashlab_add_tests(NAME [LIBRARIES target...]) builds test_NAME from the sources in this folder.
function(clashlab_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/plugins)
  target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain clashlab::fixture ${arg_LIBRARIES})
  target_compile_definitions(test_${name} PRIVATE
    CLASHLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CLASHLAB_BIN_DIR="${CLASHLAB_BIN_DIR}")
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

# clashlab_add_program_tests(NAME) makes a test NAME.X of each test_X.py in this folder.
function(clashlab_add_program_tests name)
  file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "${name}.\\1" test ${script})
    cmake_path(GET script FILENAME file)
    add_test(NAME ${test} COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/support/run_tests.py ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(${test} PROPERTIES
      ENVIRONMENT "CLASHLAB_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support"
      FAIL_REGULAR_EXPRESSION "Ran 0 tests")
  endforeach()
endfunction()

# clashlab_add_browser_tests(NAME) makes a test NAME.X of each X.test.js in this folder.
# They need `npm ci` in framework/web, and Chromium on the PATH.
function(clashlab_add_browser_tests name)
  file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
  foreach(script IN LISTS scripts)
    cmake_path(GET script STEM stem)
    add_test(NAME ${name}.${stem} COMMAND node ${script})
    set_tests_properties(${name}.${stem} PROPERTIES ENVIRONMENT CLASHLAB_BUILD=${PROJECT_BINARY_DIR} LABELS browser)
  endforeach()
endfunction()

clashlab_add_folders()
