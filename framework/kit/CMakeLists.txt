clashlab_add_layer(kit COLD)
target_link_libraries(clashlab_kit PUBLIC clashlab_lab)
target_compile_definitions(clashlab_kit PRIVATE CLASHLAB_RELEASE="${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}")

add_library(clashlab_fixture SHARED fixture/fixture.cpp fixture/exported_pow.cpp)
add_library(clashlab::fixture ALIAS clashlab_fixture)
set_target_properties(clashlab_fixture PROPERTIES EXPORT_NAME fixture INSTALL_RPATH $ORIGIN
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_include_directories(clashlab_fixture PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/fixture>)
target_link_libraries(clashlab_fixture PUBLIC clashlab::sdk PRIVATE clashlab_api $<BUILD_INTERFACE:clashlab_base>)
add_dependencies(product clashlab_fixture)

# What `clashlab new` copies. Where a slot has a baseline model, that is its template.
file(GLOB_RECURSE templates CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/*)
foreach(template IN LISTS templates)
  configure_file(${template} ${CLASHLAB_SHARE_DIR}/${template} COPYONLY)
endforeach()
file(GLOB baselines ${PROJECT_SOURCE_DIR}/plugins/basic/*/*.cpp)
foreach(source IN LISTS baselines)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME slot)
  configure_file(${source} ${CLASHLAB_SHARE_DIR}/templates/models/${slot}.cpp COPYONLY)
endforeach()
