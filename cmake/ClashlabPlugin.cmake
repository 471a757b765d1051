# clashlab_add_plugin(FAMILY.NAME SOURCES file... [DATA file...] [OUTPUT_DIRECTORY dir] [NO_EIGEN])
#
# Builds one model as FAMILY.NAME.so, by default in plugins/ of the build tree. DATA files are
# copied to the folder FAMILY.NAME beside it, where the defaults of path parameters are looked for.
# NO_EIGEN is for a model that never writes turn[column]: it then builds without parsing Eigen.
function(clashlab_add_plugin id)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NO_EIGEN" "OUTPUT_DIRECTORY" "SOURCES;DATA")
  if(NOT arg_OUTPUT_DIRECTORY)
    set(arg_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/plugins)
  endif()
  add_library(${id} MODULE ${arg_SOURCES})
  target_link_libraries(${id} PRIVATE clashlab::sdk)
  target_compile_definitions(${id} PRIVATE $<$<BOOL:${arg_NO_EIGEN}>:CLASH_NO_EIGEN>)
  set_target_properties(${id} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${arg_OUTPUT_DIRECTORY}
    C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # One exported symbol, so that two plugins never share a static; and no undefined ones.
  target_link_options(${id} PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_link_options(${id} PRIVATE "LINKER:-z,defs")
  endif()
  foreach(file IN LISTS arg_DATA)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${arg_OUTPUT_DIRECTORY}/${id}/${name} COPYONLY)
  endforeach()
endfunction()
