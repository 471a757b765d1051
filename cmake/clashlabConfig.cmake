# find_package(clashlab) gives clashlab_add_plugin(), and the targets clashlab::sdk, clashlab::session,
# clashlab::fixture and clashlab::program.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
include(${CMAKE_CURRENT_LIST_DIR}/clashlabTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/ClashlabPlugin.cmake)
