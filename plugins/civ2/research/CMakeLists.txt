bundled_plugin(DATA ${CMAKE_CURRENT_SOURCE_DIR}/../common/rules.txt)
