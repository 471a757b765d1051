set(test_plugins ${PROJECT_BINARY_DIR}/tests/plugins-for-players)
foreach(name market rogue seer)
  clashlab_add_plugin(test.${name} NO_EIGEN SOURCES plugins/${name}.cpp OUTPUT_DIRECTORY ${test_plugins})
endforeach()
clashlab_add_plugin(test.bare SOURCES plugins/bare.c OUTPUT_DIRECTORY ${test_plugins})

clashlab_add_program_tests(players)
