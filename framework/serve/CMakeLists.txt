clashlab_add_layer(serve COLD)
set_target_properties(clashlab_serve PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
# It holds Asio and Beast, and only waits, so optimising it would cost more than it saves.
set_source_files_properties(network.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
target_link_libraries(clashlab_serve PUBLIC clashlab_console clashlab_report PRIVATE Boost::headers)
