# The rules of the game, free of the host, so that the tool and the models give the same answers.
pkg_check_modules(DYNAMITE REQUIRED IMPORTED_TARGET GLOBAL libdynamite)
bundled_rules()
target_link_libraries(caesar3_rules PRIVATE PkgConfig::DYNAMITE)
