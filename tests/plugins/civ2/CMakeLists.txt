clashlab_add_tests(civ2 LIBRARIES civ2_rules clashlab_base)
add_dependencies(test_civ2 clashlab-civ2 civ2.military civ2.research file.map file.start)
