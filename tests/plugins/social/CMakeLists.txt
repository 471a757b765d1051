clashlab_add_tests(social)
