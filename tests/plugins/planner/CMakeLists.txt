clashlab_add_tests(planner)
