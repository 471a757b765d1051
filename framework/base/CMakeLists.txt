find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Boost 1.74 REQUIRED GLOBAL)
find_package(CLI11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(TBB REQUIRED GLOBAL)
find_package(yaml-cpp REQUIRED)
pkg_check_modules(BaseLibraries REQUIRED IMPORTED_TARGET sleef libelf libxxhash libzstd)

clashlab_add_layer(base)
set_source_files_properties(json.cpp command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# As clashlab_warm.
set_source_files_properties(json.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
# So that libclashlab leaves out what only a program may do, such as forking.
target_compile_options(clashlab_base PRIVATE -ffunction-sections)
# It holds the heaviest header and runs once, so optimising it would cost more than it saves.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)
target_link_libraries(clashlab_base
  PUBLIC compiled_sdk fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE TBB::tbb CLI11::CLI11 SQLite::SQLite3 PkgConfig::BaseLibraries ${CMAKE_DL_LIBS}
          $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
