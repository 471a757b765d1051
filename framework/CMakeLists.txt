find_package(fmt REQUIRED GLOBAL)

# The SDK with its longer functions compiled once. A plugin takes only those that it calls, and reuses these headers.
add_library(compiled_sdk STATIC sdk/bodies.cpp)
target_link_libraries(compiled_sdk PUBLIC clashlab::sdk)
target_compile_definitions(compiled_sdk PUBLIC CLASH_COMPILED_SDK PRIVATE CLASH_NO_EIGEN)
target_precompile_headers(compiled_sdk PRIVATE sdk/lean_cmath.hpp <clash/plugin.hpp> <map> <numeric> <set>)
target_compile_options(compiled_sdk PRIVATE -ffunction-sections -fdata-sections)
target_link_options(compiled_sdk INTERFACE LINKER:--gc-sections)

set(usual_headers <algorithm> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory> <mutex> <numeric> <set>
                  <span> <unordered_map> <variant> <fmt/core.h> <clash/words.hpp>)
clashlab_precompile(framework_headers ${usual_headers})
# GCC inlines as the flags of the precompiled headers say, so cold targets need their own.
clashlab_precompile(cold_headers ${usual_headers} base/json.hpp base/output_folder.hpp base/sorting.hpp
                    session/timeline.hpp)
target_compile_options(cold_headers PRIVATE "${CLASHLAB_COLD_FLAGS}")

# clashlab_add_layer(NAME [WARM|COLD]) makes the library clashlab_NAME of the sources in this folder and below it.
# See clashlab_warm and clashlab_cold.
function(clashlab_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WARM;COLD" "" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(kit/templates|kit/fixture)/")
  add_library(clashlab_${name} STATIC ${sources})
  target_include_directories(clashlab_${name} PUBLIC ${PROJECT_SOURCE_DIR}/framework)
  if(arg_COLD)
    clashlab_cold(clashlab_${name})
  else()
    target_precompile_headers(clashlab_${name} REUSE_FROM framework_headers)
  endif()
  if(arg_WARM)
    clashlab_warm(clashlab_${name})
  endif()
endfunction()

# Each layer may use only those before it.
foreach(layer sdk base net draw world host lua scenario session wiring history console lab web report serve
        dialin api kit cli python)
  add_subdirectory(${layer})
endforeach()
