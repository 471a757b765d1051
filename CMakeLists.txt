cmake_minimum_required(VERSION 3.25)
project(clashlab VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Swap one model of a strategy game, and see what it changed")

option(CLASHLAB_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CLASHLAB_WERROR "Treat warnings in the source as errors" OFF)

include(cmake/Settings.cmake)
include(cmake/ClashlabPlugin.cmake)
include(cmake/Bundled.cmake)

add_subdirectory(framework)
add_subdirectory(plugins)
if(CLASHLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
