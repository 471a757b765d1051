clashlab_add_tests(economy LIBRARIES clashlab::sdk)
