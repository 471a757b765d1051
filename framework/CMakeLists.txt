function(clashlab_add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(clashlab_${name} STATIC ${sources})
  target_include_directories(clashlab_${name} PUBLIC ${PROJECT_SOURCE_DIR}/framework)
  set_target_properties(clashlab_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
endfunction()

# Each layer may use only those before it.
foreach(layer sdk draw host lua scenario deity lab report kit cli)
  add_subdirectory(${layer})
endforeach()
