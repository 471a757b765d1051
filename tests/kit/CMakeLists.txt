clashlab_add_program_tests(kit)

# It parses Eigen's solvers, so it is built with the tests and not with the product.
clashlab_add_plugin(example.grain SOURCES ${PROJECT_SOURCE_DIR}/examples/grain/grain.cpp
                    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/examples)
