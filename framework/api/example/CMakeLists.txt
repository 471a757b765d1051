cmake_minimum_required(VERSION 3.25)
project(gift C)

find_package(clashlab REQUIRED)
add_executable(gift gift.c)
target_link_libraries(gift PRIVATE clashlab::session)
