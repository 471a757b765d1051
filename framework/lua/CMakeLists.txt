# The C++ build of Lua runs destructors when an error unwinds; CMake's FindLua picks the other.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET lua5.4-c++)

clashlab_add_layer(lua)
target_link_libraries(clashlab_lua PUBLIC clashlab_host PRIVATE PkgConfig::Lua)
# Lua is a shared library, and its smallest functions are called several times for each field that a model reads.
target_compile_options(clashlab_lua PRIVATE -fno-plt)
