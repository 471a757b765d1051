find_package(Catch2 REQUIRED)

# Tests are mostly headers and assertions: optimising them costs more than it saves.
set(CMAKE_CXX_FLAGS_RELEASE "-O0")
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

clashlab_add_folders()
