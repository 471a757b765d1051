# How everything in this repository is compiled.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# -O3 builds far slower; with this cost model -O2 vectorises the loops over columns as well.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fvect-cost-model=dynamic>)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Parsing headers is most of the cost of a file, so the files of a target are compiled together.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile the files of a target together")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Left to itself GCC collects its garbage from 128 MB on, which is a tenth of its time.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1048576>)
# These passes lengthen the build, and games are no faster for them.
set(idle_passes tree-pta tree-vrp thread-jumps schedule-insns2 ipa-icf ipa-modref ipa-vrp ipa-bit-cp ipa-reference)
list(TRANSFORM idle_passes PREPEND -fno-)
add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${idle_passes}>")
# Following where each object's life ends gives every temporary a cleanup to compile, and wins a little stack.
add_compile_options("$<$<AND:$<CONFIG:Release>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-fstack-reuse=none;-fno-lifetime-dse>")

find_program(CLASHLAB_CCACHE ccache)
if(CLASHLAB_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without this it would cache nothing that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CLASHLAB_CCACHE})
endif()

add_compile_options(-Wall -Wextra -Wpedantic)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${CLASHLAB_WERROR})
if(NOT CLASHLAB_WERROR)
  # Checking each format string while compiling is slow, so it is left to the strict build, which CI makes.
  add_compile_definitions(FMT_CONSTEVAL=)
endif()

# The build tree is laid out as an installed one, so the program finds its parts in the same way.
set(CLASHLAB_BIN_DIR ${PROJECT_BINARY_DIR}/bin)
set(CLASHLAB_PLUGIN_DIR ${PROJECT_BINARY_DIR}/lib/clashlab/plugins)
set(CLASHLAB_SHARE_DIR ${PROJECT_BINARY_DIR}/share/clashlab)

find_package(PkgConfig REQUIRED)
