find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(clashlab ${sources})
set_target_properties(clashlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR} UNITY_BUILD_BATCH_SIZE 13)
target_compile_definitions(clashlab PRIVATE CLASHLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(clashlab PRIVATE clashlab_report clashlab_kit CLI11::CLI11)
add_dependencies(product clashlab)

# It holds the heaviest header and runs once, so optimising it would cost more than it saves.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

# The build tree sees the bundled configs as they are edited.
file(MAKE_DIRECTORY ${CLASHLAB_SHARE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${CLASHLAB_SHARE_DIR}/configs SYMBOLIC)
