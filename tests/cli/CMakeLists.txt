set(test_plugins ${PROJECT_BINARY_DIR}/tests/plugins-for-cli)
clashlab_add_plugin(test.probe SOURCES plugins/probe.cpp OUTPUT_DIRECTORY ${test_plugins})

add_library(test.std_pow MODULE plugins/std_pow.c)
target_link_libraries(test.std_pow PRIVATE clashlab::sdk m)
set_target_properties(test.std_pow PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${test_plugins})

# Libraries that must be refused, each for one reason.
foreach(fault NEWER_ABI NO_ENTRY UNDEFINED_SYMBOL)
  add_library(unfit_${fault} MODULE plugins/unfit.c)
  target_compile_definitions(unfit_${fault} PRIVATE ${fault})
  target_link_libraries(unfit_${fault} PRIVATE clashlab::sdk)
  set_target_properties(unfit_${fault} PROPERTIES PREFIX "" UNITY_BUILD OFF LIBRARY_OUTPUT_DIRECTORY ${test_plugins}/unfit)
endforeach()

clashlab_add_program_tests(cli)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  add_test(NAME planted_race COMMAND clashlab run basic --turns 1 --threads 4 --plugin-path ${test_plugins}
                                     --set probe=test.probe --set probe.act=race)
  set_tests_properties(planted_race PROPERTIES PASS_REGULAR_EXPRESSION "ThreadSanitizer: data race")
endif()
