cmake_minimum_required(VERSION 3.25)
project(clashlab VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Swap one model of a strategy game, and see what it changed")

option(CLASHLAB_PROGRAM "Build the program and its models, and not only offer the SDK" ${PROJECT_IS_TOP_LEVEL})
option(CLASHLAB_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CLASHLAB_WERROR "Treat warnings in the source as errors" OFF)

find_package(Eigen3 3.4 REQUIRED NO_MODULE GLOBAL)
include(cmake/ClashlabPlugin.cmake)
if(NOT CLASHLAB_PROGRAM)
  # Fetched by a plugin's project, which needs only the headers and Eigen.
  add_subdirectory(framework/sdk)
  return()
endif()

include(cmake/Settings.cmake)
include(cmake/Bundled.cmake)

add_subdirectory(framework)
add_subdirectory(plugins)
include(cmake/Install.cmake)
if(CLASHLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
