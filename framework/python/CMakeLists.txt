# Plain Python over libclashlab, so there is nothing to compile. The build tree sees it as it is edited.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/python)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/clashlab ${PROJECT_BINARY_DIR}/python/clashlab SYMBOLIC)
install(DIRECTORY clashlab DESTINATION lib/python3/dist-packages PATTERN __pycache__ EXCLUDE)
install(DIRECTORY examples DESTINATION share/doc/clashlab/framework/python PATTERN __pycache__ EXCLUDE)
