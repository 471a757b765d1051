# The rules of the game, free of the host, so that the tool and the models give the same answers.
pkg_check_modules(DYNAMITE REQUIRED IMPORTED_TARGET GLOBAL libdynamite)
add_library(caesar3_rules STATIC ground.cpp reader.cpp roaming.cpp streets.cpp)
target_link_libraries(caesar3_rules PUBLIC clashlab::sdk PRIVATE PkgConfig::DYNAMITE)
