# A relocatable installation, a CMake package for it and for the build tree, and a .deb.
include(CMakePackageConfigHelpers)

set(package_dir lib/cmake/clashlab)
install(TARGETS clashlab clashlab_sdk clashlab_api clashlab_fixture EXPORT clashlab
        RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
install(DIRECTORY ${CLASHLAB_PLUGIN_DIR} DESTINATION lib/clashlab)
install(DIRECTORY framework/sdk/clash framework/api/clash framework/kit/fixture/clash DESTINATION include)
install(DIRECTORY configs schemas ${CLASHLAB_SHARE_DIR}/templates DESTINATION share/clashlab)
install(FILES framework/sdk/terrain.yaml DESTINATION share/clashlab)
install(DIRECTORY docs examples DESTINATION share/doc/clashlab)
# What the manual links to.
install(DIRECTORY plugins DESTINATION share/doc/clashlab FILES_MATCHING PATTERN README.md PATTERN *.yaml PATTERN rules.txt)
foreach(file configs/experiments/array.sbatch framework/sdk/terrain.yaml schemas/data-model.json
             tests/kit/plugins/scraper.c framework/api/clash/session.h framework/api/example/gift.c
             framework/api/example/CMakeLists.txt framework/base/packing.hpp
             configs/scenarios/civil-violence.lua configs/scenarios/scarce-scholars.lua
             plugins/classic/epstein/epstein.cpp)
  cmake_path(GET file PARENT_PATH folder)
  install(FILES ${file} DESTINATION share/doc/clashlab/${folder})
endforeach()
install(FILES README.md LICENSE DESTINATION share/doc/clashlab)
set_target_properties(clashlab PROPERTIES EXPORT_NAME program)

configure_file(framework/sdk/terrain.yaml ${CLASHLAB_SHARE_DIR}/terrain.yaml COPYONLY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/schemas ${CLASHLAB_SHARE_DIR}/schemas SYMBOLIC)
foreach(file clashlabConfig.cmake ClashlabPlugin.cmake plugin.map)
  configure_file(cmake/${file} ${PROJECT_BINARY_DIR}/${package_dir}/${file} COPYONLY)
  install(FILES cmake/${file} DESTINATION ${package_dir})
endforeach()
write_basic_package_version_file(${PROJECT_BINARY_DIR}/${package_dir}/clashlabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/${package_dir}/clashlabConfigVersion.cmake DESTINATION ${package_dir})
export(EXPORT clashlab NAMESPACE clashlab:: FILE ${PROJECT_BINARY_DIR}/${package_dir}/clashlabTargets.cmake)
install(EXPORT clashlab NAMESPACE clashlab:: FILE clashlabTargets.cmake DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Clashlab authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake, g++, libeigen3-dev, catch2, python3-numpy, python3-pandas")
include(CPack)
