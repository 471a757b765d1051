clashlab_add_tests(ruler)
