clashlab_add_tests(stack LIBRARIES nlohmann_json::nlohmann_json)
