find_package(CLI11 REQUIRED)

clashlab_add_layer(cli COLD)
set_target_properties(clashlab_cli PROPERTIES UNITY_BUILD_BATCH_SIZE 14)
target_link_libraries(clashlab_cli PUBLIC clashlab_console clashlab_report clashlab_kit)

add_executable(clashlab main.cpp)
set_target_properties(clashlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR})
target_compile_definitions(clashlab PRIVATE CLASHLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(clashlab PRIVATE clashlab_cli CLI11::CLI11)
add_dependencies(product clashlab)

# It holds the heaviest header and runs once, so optimising it would cost more than it saves.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

# The build tree sees the bundled configs as they are edited.
file(MAKE_DIRECTORY ${CLASHLAB_SHARE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${CLASHLAB_SHARE_DIR}/configs SYMBOLIC)
