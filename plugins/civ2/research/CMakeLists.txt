bundled_plugin(WARM DATA ${CMAKE_CURRENT_SOURCE_DIR}/../common/rules.txt)
