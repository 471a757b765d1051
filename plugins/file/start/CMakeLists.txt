bundled_plugin()
target_link_libraries(file.start PRIVATE file_readers)
