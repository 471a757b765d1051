# Each layer may use only those before it.
foreach(layer sdk draw)
  add_subdirectory(${layer})
endforeach()
