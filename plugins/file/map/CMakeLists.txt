find_package(BZip2 REQUIRED)
pkg_check_modules(Unpacking REQUIRED IMPORTED_TARGET zlib liblzma libzstd)
bundled_plugin(WARM DATA ${PROJECT_SOURCE_DIR}/framework/sdk/terrain.yaml)
target_link_libraries(file.map PRIVATE file_readers BZip2::BZip2 PkgConfig::Unpacking)
