add_library(clashlab_sdk INTERFACE)
add_library(clashlab::sdk ALIAS clashlab_sdk)
set_target_properties(clashlab_sdk PROPERTIES EXPORT_NAME sdk)
target_include_directories(clashlab_sdk INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:include>)
target_compile_features(clashlab_sdk INTERFACE cxx_std_20)
target_link_libraries(clashlab_sdk INTERFACE Eigen3::Eigen)
# A fused multiply-add rounds once where other CPUs round twice, which makes another history.
target_compile_options(clashlab_sdk INTERFACE -ffp-contract=off)
target_compile_definitions(clashlab_sdk INTERFACE EIGEN_DONT_VECTORIZE)
