pkg_check_modules(NLopt REQUIRED IMPORTED_TARGET nlopt)

clashlab_add_layer(lab COLD)
target_link_libraries(clashlab_lab PUBLIC clashlab_history PRIVATE PkgConfig::NLopt)
