find_package(pugixml REQUIRED)

clashlab_add_layer(cli COLD)
target_link_libraries(clashlab_cli PUBLIC clashlab_console clashlab_report clashlab_serve clashlab_dialin clashlab_kit
                      PRIVATE pugixml::pugixml)

add_executable(clashlab main.cpp ../kit/fixture/exported_pow.cpp)
target_link_options(clashlab PRIVATE LINKER:--export-dynamic-symbol=pow)
clashlab_reuse_headers(clashlab framework_headers)
clashlab_cold(clashlab)
set_target_properties(clashlab PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR})
target_compile_definitions(clashlab PRIVATE CLASHLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(clashlab PRIVATE clashlab_cli)
add_dependencies(product clashlab)

# The build tree sees the bundled configs as they are edited.
file(MAKE_DIRECTORY ${CLASHLAB_SHARE_DIR})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/configs ${CLASHLAB_SHARE_DIR}/configs SYMBOLIC)
