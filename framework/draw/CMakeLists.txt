find_package(PNG REQUIRED)
add_library(clashlab_draw STATIC picture.cpp)
target_include_directories(clashlab_draw PUBLIC ${PROJECT_SOURCE_DIR}/framework)
target_link_libraries(clashlab_draw PRIVATE PNG::PNG)
