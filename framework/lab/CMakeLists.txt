pkg_check_modules(NLopt REQUIRED IMPORTED_TARGET nlopt)

clashlab_add_layer(lab COLD)
# Two units, so that an edit to the rest does not wait for Eigen and Boost.
set_target_properties(clashlab_lab PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources clashlab_lab SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP experiments)
set_source_files_properties(balance/climber.cpp balance/surface.cpp statistics/rates.cpp statistics/sensitivity.cpp
                            statistics/statistics.cpp PROPERTIES UNITY_GROUP numbers)
# Only numbers wider than the processor's need that header, and it is slow to parse.
target_compile_definitions(clashlab_lab PRIVATE BOOST_MATH_NO_LEXICAL_CAST)
target_link_libraries(clashlab_lab PUBLIC clashlab_history clashlab_wiring PRIVATE PkgConfig::NLopt)
