find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(HostLibraries REQUIRED IMPORTED_TARGET sleef libxxhash libzstd)

clashlab_add_layer(host)
set_source_files_properties(json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(clashlab_host
  PUBLIC clashlab::sdk fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE Boost::headers SQLite::SQLite3 TBB::tbb PkgConfig::HostLibraries ${CMAKE_DL_LIBS}
          $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
