find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
bundled_tool()
target_link_libraries(clashlab-caesar3 PRIVATE
  caesar3_rules clashlab_draw CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
