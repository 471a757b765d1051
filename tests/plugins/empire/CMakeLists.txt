clashlab_add_tests(empire)
