find_package(ZLIB REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Thousands of maps are too slow without the optimiser.
add_library(civ1_sampler STATIC sampler/sampler.cpp)
target_include_directories(civ1_sampler PRIVATE ${PROJECT_SOURCE_DIR}/plugins)
target_compile_options(civ1_sampler PRIVATE -O2)

clashlab_add_tests(maps LIBRARIES civ1_sampler ZLIB::ZLIB)
clashlab_add_program_tests(maps)
add_test(NAME earth_targets
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/earth_targets.py ${CLASHLAB_BIN_DIR}/clashlab)
