# How the models and tools of this repository are built. There is no central list: a folder is enough.

# The program with all that it carries, and no tests.
add_custom_target(product)

# clashlab_precompile(NAME header...) parses headers once, for targets that then REUSE_FROM NAME.
function(clashlab_precompile name)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/framework)
  target_link_libraries(${name} PRIVATE compiled_sdk fmt::fmt)
  target_precompile_headers(${name} PRIVATE sdk/lean_cmath.hpp ${ARGN})
endfunction()

# The last polish of machine code, which only a loop repays.
set(polish forward-propagate dse dce cprop-registers compare-elim combine-stack-adjustments shrink-wrap split-wide-types
           reorder-blocks ipa-pure-const guess-branch-probability)
list(TRANSFORM polish PREPEND -fno-)
set(CLASHLAB_COLD_FLAGS "$<$<CONFIG:Release>:-Og;$<$<COMPILE_LANG_AND_ID:CXX,GNU>:${polish}>>")

# For a target that runs in no loop over turns or rows: builds it for the speed of the build.
function(clashlab_cold target)
  target_compile_options(${target} PRIVATE "${CLASHLAB_COLD_FLAGS}")
  target_precompile_headers(${target} REUSE_FROM cold_headers)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL EXECUTABLE)
    # GCC reuses headers only under the flags that parsed them, and those are a library's.
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    target_compile_options(${target} PRIVATE ${CMAKE_CXX_COMPILE_OPTIONS_PIC})
  endif()
endfunction()

# For a target whose time goes in branches and waits for memory, as most rules' does. It builds
# sooner; docs/performance.md says what that costs a game.
function(clashlab_warm target)
  target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O1;-fstrict-aliasing;-ftree-vectorize>")
endfunction()

function(clashlab_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# bundled_rules() in plugins/FAMILY/common builds the sources there once, as FAMILY_rules, for its models and its tool.
function(bundled_rules)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH family_dir)
  cmake_path(GET family_dir FILENAME family)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_library(${family}_rules STATIC ${sources})
  target_link_libraries(${family}_rules PUBLIC compiled_sdk)
  target_compile_definitions(${family}_rules PRIVATE CLASH_NO_EIGEN)
  target_compile_options(${family}_rules PRIVATE -ffunction-sections)
  target_precompile_headers(${family}_rules REUSE_FROM compiled_sdk)
  clashlab_warm(${family}_rules)
endfunction()

find_program(CLASHLAB_GOLD ld.gold) # it comes with binutils, and links a plugin sooner

# bundled_plugin([WARM|HOT] [DATA file...]) in plugins/FAMILY/NAME builds FAMILY.NAME from the sources there.
# Its YAML files go along, and it includes what its family shares as "common/NAME.hpp".
# WARM and HOT build far sooner, with precompiled headers that leave out Eigen. HOT is for the busy models of the
# default stack and the maps, on which most games wait; see clashlab_warm.
function(bundled_plugin)
  cmake_parse_arguments(PARSE_ARGV 0 arg "WARM;HOT" "" "DATA")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH family_dir)
  cmake_path(GET family_dir FILENAME family)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  file(GLOB data CONFIGURE_DEPENDS *.yaml)
  clashlab_add_plugin(${family}.${name} SOURCES ${sources} DATA ${data} ${arg_DATA}
                      OUTPUT_DIRECTORY ${CLASHLAB_PLUGIN_DIR})
  target_link_libraries(${family}.${name} PRIVATE compiled_sdk $<TARGET_NAME_IF_EXISTS:${family}_rules>)
  if(arg_WARM OR arg_HOT)
    target_compile_definitions(${family}.${name} PRIVATE CLASH_NO_EIGEN)
    target_precompile_headers(${family}.${name} REUSE_FROM compiled_sdk)
  endif()
  target_include_directories(${family}.${name} PRIVATE ${family_dir})
  if(CLASHLAB_GOLD)
    target_link_options(${family}.${name} PRIVATE $<$<CONFIG:Release>:-fuse-ld=gold>)
  endif()
  if(arg_WARM)
    clashlab_warm(${family}.${name})
  endif()
  add_dependencies(product ${family}.${name})
endfunction()

# bundled_tool([library...]) in plugins/FAMILY/tool builds clashlab-FAMILY, which `clashlab FAMILY` runs.
function(bundled_tool)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH family_dir)
  cmake_path(GET family_dir FILENAME family)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(clashlab-${family} ${sources})
  target_include_directories(clashlab-${family} PRIVATE ${family_dir})
  target_link_libraries(clashlab-${family} PRIVATE clashlab_base $<TARGET_NAME_IF_EXISTS:${family}_rules> ${ARGN})
  target_compile_definitions(clashlab-${family} PRIVATE CLASH_NO_EIGEN)
  clashlab_cold(clashlab-${family})
  set_target_properties(clashlab-${family} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CLASHLAB_BIN_DIR})
  add_dependencies(product clashlab-${family})
  install(TARGETS clashlab-${family})
endfunction()

# clashlab_embed(TARGET NAME file...) gives the target a header NAME.hpp, in which embedded::NAME
# is the text of the files, one after another.
function(clashlab_embed target name)
  set(text "")
  foreach(file IN LISTS ARGN)
    file(READ ${file} content)
    string(APPEND text "${content}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded/${name}.hpp @ONLY CONTENT
       "#pragma once\nnamespace embedded {\ninline constexpr char @name@[] = R\"embedded(@text@)embedded\";\n}\n")
  foreach(property INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
    set_property(TARGET ${target} APPEND PROPERTY ${property} ${PROJECT_BINARY_DIR}/embedded)
  endforeach()
endfunction()
