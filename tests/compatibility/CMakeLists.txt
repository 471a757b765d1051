clashlab_add_program_tests(compatibility)

set(CLASHLAB_PLUGIN_DIR ${CMAKE_CURRENT_BINARY_DIR}/folder/plugins)
add_subdirectory(folder/doubling)
