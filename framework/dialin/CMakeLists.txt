pkg_check_modules(Sodium REQUIRED IMPORTED_TARGET libsodium)

clashlab_add_layer(dialin COLD)
target_link_libraries(clashlab_dialin PUBLIC clashlab_console clashlab_net PRIVATE PkgConfig::Sodium)
