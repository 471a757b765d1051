clashlab_add_tests(empire LIBRARIES nlohmann_json::nlohmann_json)
