pkg_check_modules(Edit REQUIRED IMPORTED_TARGET libedit)

clashlab_add_layer(console COLD)
target_link_libraries(clashlab_console PUBLIC clashlab_history PRIVATE PkgConfig::Edit)
# So that libclashlab takes a Sitting, and leaves the terminal and its signals.
target_compile_options(clashlab_console PRIVATE -ffunction-sections -fdata-sections)
