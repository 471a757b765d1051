find_package(ZLIB REQUIRED)
bundled_plugin(DATA ${PROJECT_SOURCE_DIR}/framework/sdk/terrain.yaml)
target_link_libraries(file.map PRIVATE ZLIB::ZLIB)
