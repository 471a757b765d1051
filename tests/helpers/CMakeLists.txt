clashlab_add_plugin(test.ants SOURCES ants.cpp OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} NO_EIGEN)
clashlab_add_program_tests(helpers)
