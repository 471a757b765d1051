find_package(ZLIB REQUIRED)

clashlab_add_layer(report WARM)
target_link_libraries(clashlab_report PUBLIC clashlab_lab clashlab_web PRIVATE ZLIB::ZLIB)
