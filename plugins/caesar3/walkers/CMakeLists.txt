bundled_plugin()
target_link_libraries(caesar3.walkers PRIVATE caesar3_rules)
