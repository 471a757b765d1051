find_package(pugixml REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(clashlab ${sources} ../kit/fixture/exported_pow.cpp)
target_link_options(clashlab PRIVATE LINKER:--export-dynamic-symbol=pow)
clashlab_cold(clashlab)
set_target_properties(clashlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR})
target_compile_definitions(clashlab PRIVATE CLASHLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(clashlab PRIVATE clashlab_console clashlab_report clashlab_serve clashlab_dialin clashlab_kit
                                       pugixml::pugixml)
add_dependencies(product clashlab)

# The build tree sees the bundled configs as they are edited.
file(MAKE_DIRECTORY ${CLASHLAB_SHARE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${CLASHLAB_SHARE_DIR}/configs SYMBOLIC)
