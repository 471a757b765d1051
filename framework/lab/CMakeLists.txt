pkg_check_modules(NLopt REQUIRED IMPORTED_TARGET nlopt)

clashlab_add_layer(lab COLD)
# In one piece it would take 2 GB to compile.
set_target_properties(clashlab_lab PROPERTIES UNITY_BUILD_BATCH_SIZE 24)
target_link_libraries(clashlab_lab PUBLIC clashlab_history clashlab_wiring PRIVATE PkgConfig::NLopt)
