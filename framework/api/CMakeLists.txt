add_library(clashlab_api SHARED handle.cpp playing.cpp reading.cpp)
add_library(clashlab::session ALIAS clashlab_api)
set_target_properties(clashlab_api PROPERTIES OUTPUT_NAME clashlab EXPORT_NAME session SOVERSION 1
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib DEFINE_SYMBOL "")
target_include_directories(clashlab_api PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_definitions(clashlab_api PRIVATE CLASHLAB_VERSION="${PROJECT_VERSION}")
clashlab_cold(clashlab_api)
target_link_libraries(clashlab_api PRIVATE $<BUILD_INTERFACE:clashlab_console>)
# Never unloaded, as the threads of oneTBB may outlive a session.
target_link_options(clashlab_api PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map LINKER:--as-needed LINKER:-z,nodelete)
add_dependencies(product clashlab_api)
