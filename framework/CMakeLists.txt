# clashlab_add_layer(NAME) makes the library clashlab_NAME of the sources in this folder and below it.
function(clashlab_add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(kit/templates|kit/fixture)/|/cli/main.cpp$")
  add_library(clashlab_${name} STATIC ${sources})
  target_include_directories(clashlab_${name} PUBLIC ${PROJECT_SOURCE_DIR}/framework)
  set_target_properties(clashlab_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
endfunction()

# Each layer may use only those before it.
foreach(layer sdk base draw world host lua scenario session history console lab web report kit cli)
  add_subdirectory(${layer})
endforeach()
