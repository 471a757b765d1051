# Benchmarks, not tests: `./dev bench` builds and runs them.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
clashlab_add_plugin(bench.logistic SOURCES logistic.cpp OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bench)
add_executable(bench_plain_loop plain_loop.cpp)
target_compile_options(bench_plain_loop PRIVATE -ffp-contract=off)
set_target_properties(bench.logistic bench_plain_loop PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(benchmarks)
add_dependencies(benchmarks product bench.logistic bench_plain_loop)
