find_package(nlohmann_json REQUIRED)
clashlab_add_tests(caesar3 LIBRARIES caesar3_rules nlohmann_json::nlohmann_json)
add_dependencies(test_caesar3 clashlab-caesar3)
