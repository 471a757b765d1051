clashlab_add_layer(host)
target_link_libraries(clashlab_host PUBLIC clashlab_world PRIVATE Boost::headers ${CMAKE_DL_LIBS})
