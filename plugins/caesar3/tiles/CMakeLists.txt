bundled_plugin()
target_link_libraries(caesar3.tiles PRIVATE caesar3_rules)
