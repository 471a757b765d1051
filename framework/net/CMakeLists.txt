# It holds Asio and Beast, and only waits, so optimising it would cost more than it saves.
clashlab_add_layer(net)
set_source_files_properties(network.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
# Beast's own timers then take the lighter of Asio's two executors.
target_compile_definitions(clashlab_net PRIVATE BOOST_ASIO_USE_TS_EXECUTOR_AS_DEFAULT)
target_link_libraries(clashlab_net PUBLIC clashlab_base PRIVATE Boost::headers)
