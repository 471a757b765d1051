bundled_plugin(HOT)
# Its hot loops run over a handful of sectors, goods or neighbours, and -O2 does not unroll them.
target_compile_options(clash.economy PRIVATE $<$<CONFIG:Release>:-O3>)
