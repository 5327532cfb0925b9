sightline_layer(sightline_level)
target_link_libraries(sightline_level
    PUBLIC sightline_runtime tl::expected fmt::fmt
    PRIVATE assimp::assimp embree meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
target_compile_definitions(sightline_level PUBLIC SIGHTLINE_EMBREE_MAJOR=${embree_VERSION_MAJOR})
target_precompile_headers(sightline_level PRIVATE <Eigen/Geometry> <filesystem> <fmt/core.h> <tl/expected.hpp>)
if(NOT MSVC)
    # Collision answers feed the simulation, which must give the same bits on every processor.
    target_compile_options(sightline_level PRIVATE -ffp-contract=off)
endif()
