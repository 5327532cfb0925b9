sightline_layer(sightline_runtime)
target_link_libraries(sightline_runtime PUBLIC Eigen3::Eigen)
target_precompile_headers(sightline_runtime PRIVATE <Eigen/Geometry>)
if(NOT MSVC)
    # Without fused multiply-adds the same input gives the same result on every processor.
    target_compile_options(sightline_runtime PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off)
endif()
