clashlab_add_program_tests(deity)

add_test(NAME deity.scenarios COMMAND clashlab test ${PROJECT_SOURCE_DIR}/configs/scenarios --threads 1)

# Two editions of one plugin, for what a replay says when a plugin has changed.
foreach(wage 1 2)
  add_library(test_wage_${wage} MODULE wage.cpp)
  target_include_directories(test_wage_${wage} PRIVATE ${PROJECT_SOURCE_DIR}/framework/sdk)
  target_compile_definitions(test_wage_${wage} PRIVATE WAGE=${wage})
  set_target_properties(test_wage_${wage} PROPERTIES PREFIX "" OUTPUT_NAME test.wage
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/wage-${wage})
endforeach()
