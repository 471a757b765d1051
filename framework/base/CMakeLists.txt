find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Boost 1.74 REQUIRED GLOBAL)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED GLOBAL)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(BaseLibraries REQUIRED IMPORTED_TARGET sleef libelf libxxhash libzstd)

clashlab_add_layer(base)
set_source_files_properties(json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(clashlab_base
  PUBLIC clashlab::sdk fmt::fmt nlohmann_json::nlohmann_json TBB::tbb
  PRIVATE SQLite::SQLite3 PkgConfig::BaseLibraries ${CMAKE_DL_LIBS}
          $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
