pkg_check_modules(Edit REQUIRED IMPORTED_TARGET libedit)

clashlab_add_layer(console COLD)
target_link_libraries(clashlab_console PUBLIC clashlab_history PRIVATE PkgConfig::Edit)
# Two units, so that the library takes a Sitting and leaves the terminal and its signals.
set_target_properties(clashlab_console PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(request.cpp sitting.cpp PROPERTIES UNITY_GROUP sitting)
set_source_files_properties(console.cpp piped_lines.cpp terminal.cpp walk.cpp PROPERTIES UNITY_GROUP terminal)
