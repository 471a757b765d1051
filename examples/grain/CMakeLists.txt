cmake_minimum_required(VERSION 3.25)
project(grain LANGUAGES CXX)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(clashlab 1.1 REQUIRED)
clashlab_add_plugin(example.grain SOURCES grain.cpp)
