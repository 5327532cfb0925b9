find_package(assimp REQUIRED)
find_package(embree REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(TBB REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_search_module(orcus REQUIRED IMPORTED_TARGET liborcus-0.17 liborcus-0.18 liborcus-0.20)

add_subdirectory(runtime)

function(sightline_core_layer folder)
    sightline_layer(sightline_${folder} ${folder} ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(sightline_${folder} ${ARGN})
    if(NOT MSVC) # Without fused multiply-adds, a simulation gives the same bits on every processor.
        target_compile_options(sightline_${folder} PRIVATE -ffp-contract=off)
    endif()
endfunction()

sightline_core_layer(base PUBLIC sightline_runtime tl::expected fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE Qt6::Core ICU::uc ICU::i18n PkgConfig::muparser PkgConfig::orcus PkgConfig::xlsxwriter)
sightline_core_layer(level PUBLIC sightline_base embree PRIVATE assimp::assimp meshoptimizer::meshoptimizer)
sightline_core_layer(project PUBLIC sightline_level)
sightline_core_layer(simulation PUBLIC sightline_project)
sightline_core_layer(editing PUBLIC sightline_simulation)
sightline_core_layer(audit PUBLIC sightline_editing PRIVATE TBB::tbb)
sightline_core_layer(export PUBLIC sightline_simulation)

sightline_quick_to_compile(sightline_editing)
sightline_quick_to_compile(sightline_export)

target_compile_definitions(sightline_level PUBLIC SIGHTLINE_EMBREE_MAJOR=${embree_VERSION_MAJOR})
target_precompile_headers(sightline_project PRIVATE <Eigen/Geometry> <filesystem> <fmt/format.h> <tl/expected.hpp>)
foreach(folder simulation editing audit export)
    target_precompile_headers(sightline_${folder} REUSE_FROM sightline_project)
endforeach()

add_library(sightline_core INTERFACE)
target_link_libraries(sightline_core INTERFACE sightline_audit sightline_export)

# Exports carry the same shader that the viewport uses.
foreach(name cutout cutout_subjects)
    set(shader_file ${PROJECT_SOURCE_DIR}/resources/shaders/${name}.glsl)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_file})
    file(READ ${shader_file} shader)
    file(CONFIGURE OUTPUT ${name}_glsl.inc CONTENT "R\"glsl(@shader@)glsl\"\n" @ONLY)
endforeach()
target_include_directories(sightline_export PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
