pkg_check_modules(Edit REQUIRED IMPORTED_TARGET libedit)

clashlab_add_layer(deity)
target_link_libraries(clashlab_deity PUBLIC clashlab_scenario clashlab_draw PRIVATE PkgConfig::Edit)
