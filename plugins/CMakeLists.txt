# What a family shares comes first, since its models link it.
file(GLOB lists CONFIGURE_DEPENDS */common/CMakeLists.txt)
file(GLOB rest CONFIGURE_DEPENDS */*/CMakeLists.txt)
list(APPEND lists ${rest})
list(REMOVE_DUPLICATES lists)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
