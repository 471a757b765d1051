find_package(fmt REQUIRED GLOBAL)
clashlab_precompile(framework_headers <algorithm> <chrono> <cmath> <deque> <filesystem> <functional> <map> <memory>
                    <mutex> <numeric> <set> <span> <unordered_map> <variant> <fmt/core.h> <clash/words.hpp>)
target_link_libraries(framework_headers PRIVATE fmt::fmt)

# clashlab_add_layer(NAME [WARM|COLD]) makes the library clashlab_NAME of the sources in this folder and below it.
# See clashlab_warm and clashlab_cold.
function(clashlab_add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WARM;COLD" "" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/(kit/templates|kit/fixture)/|/cli/main.cpp$")
  add_library(clashlab_${name} STATIC ${sources})
  target_include_directories(clashlab_${name} PUBLIC ${PROJECT_SOURCE_DIR}/framework)
  target_precompile_headers(clashlab_${name} REUSE_FROM framework_headers)
  if(arg_COLD)
    clashlab_cold(clashlab_${name})
  elseif(arg_WARM)
    clashlab_warm(clashlab_${name})
  endif()
endfunction()

# Each layer may use only those before it.
foreach(layer sdk base net draw world host lua scenario session wiring history console lab web report serve
        dialin api kit cli python)
  add_subdirectory(${layer})
endforeach()
