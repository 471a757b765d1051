find_package(PNG REQUIRED)
pkg_check_modules(FreeType REQUIRED IMPORTED_TARGET freetype2)
find_file(CLASHLAB_FONT DejaVuSansMono.ttf PATHS /usr/share/fonts
          PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-mono-fonts truetype TTF REQUIRED)

clashlab_add_layer(draw WARM)
target_link_libraries(clashlab_draw PRIVATE clashlab_base Boost::boost PNG::PNG PkgConfig::FreeType)
target_compile_definitions(clashlab_draw PRIVATE CLASHLAB_FONT="${CLASHLAB_FONT}")
