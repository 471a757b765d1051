bundled_plugin(WARM)
target_link_libraries(file.start PRIVATE file_readers)
