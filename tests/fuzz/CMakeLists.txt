set(libraries clashlab_serve clashlab_dialin caesar3_rules civ2_rules file_readers)
clashlab_add_tests(fuzz LIBRARIES ${libraries})
add_dependencies(test_fuzz file.map file.start)
# Families name their shared headers alike, so this one is compiled apart.
set_source_files_properties(bare.cpp PROPERTIES
  INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/plugins/file SKIP_UNITY_BUILD_INCLUSION ON)

# `./dev fuzz` builds the same readers for libFuzzer.
if(CMAKE_CXX_FLAGS MATCHES "sanitize-coverage")
  add_executable(fuzzer fuzzer.cpp readers.cpp bare.cpp forgery.cpp requests.cpp)
  # These headers are the readers themselves; elsewhere, tracing comparisons costs more than it finds.
  target_compile_options(fuzzer PRIVATE -O2 -fsanitize-coverage=trace-cmp)
  target_compile_options(caesar3_rules PRIVATE -fsanitize-coverage=trace-cmp)
  target_compile_options(civ2_rules PRIVATE -fsanitize-coverage=trace-cmp)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzzer PRIVATE ${libraries})
  foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
    set_property(TARGET fuzzer PROPERTY ${property} $<TARGET_PROPERTY:test_fuzz,${property}>)
  endforeach()
  set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR} ENABLE_EXPORTS ON)
  add_dependencies(fuzzer file.map file.start)
endif()
