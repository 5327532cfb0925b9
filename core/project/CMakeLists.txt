sightline_layer(sightline_project)
target_link_libraries(sightline_project PUBLIC sightline_level nlohmann_json::nlohmann_json)
target_precompile_headers(sightline_project PRIVATE <Eigen/Geometry> <filesystem> <fmt/core.h> <tl/expected.hpp>)
