find_package(Boost 1.74 REQUIRED)
find_package(TBB REQUIRED)

clashlab_add_layer(host)
target_link_libraries(clashlab_host PUBLIC clashlab_world PRIVATE Boost::headers TBB::tbb ${CMAKE_DL_LIBS})
