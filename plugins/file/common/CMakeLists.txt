# What the readers of this family link.
find_library(CLASHLAB_LIBCSV csv REQUIRED)
add_library(file_readers INTERFACE)
target_link_libraries(file_readers INTERFACE ${CLASHLAB_LIBCSV})
