# This folder also builds alone, and needs only Eigen.
if(NOT COMMAND sightline_layer)
    cmake_minimum_required(VERSION 3.25)
    include(${CMAKE_CURRENT_LIST_DIR}/cmake/layers.cmake)
    project(Sightline VERSION ${sightline_version} LANGUAGES C CXX)
    sightline_defaults()
endif()
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
sightline_find_eigen()

sightline_layer(sightline_runtime . ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(sightline_runtime PUBLIC $<BUILD_INTERFACE:Eigen3::Eigen>)
target_precompile_headers(sightline_runtime PRIVATE <Eigen/Geometry>)
target_compile_definitions(sightline_runtime PRIVATE SL_BUILDING)
set_target_properties(sightline_runtime PROPERTIES EXPORT_NAME runtime CXX_VISIBILITY_PRESET hidden)

add_library(sightline_runtime_shared SHARED $<FILTER:$<TARGET_OBJECTS:sightline_runtime>,EXCLUDE,\\.[gp]ch$>
    c_api/allocator.cpp)
target_compile_definitions(sightline_runtime_shared PRIVATE SL_BUILDING SL_SHARED_LIBRARY)
sightline_warnings(sightline_runtime_shared)
add_dependencies(sightline_runtime_shared sightline_runtime)
target_include_directories(sightline_runtime_shared PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(sightline_runtime_shared PROPERTIES EXPORT_NAME runtime_shared OUTPUT_NAME sightline
    LINKER_LANGUAGE CXX VERSION ${PROJECT_VERSION} SOVERSION 0)

if(MSVC)
    set_target_properties(sightline_runtime PROPERTIES OUTPUT_NAME sightline_static)
else()
    set_target_properties(sightline_runtime PROPERTIES OUTPUT_NAME sightline)
    # Without fused multiply-adds the same input gives the same result on every processor.
    target_compile_options(sightline_runtime PRIVATE -fno-exceptions -fno-rtti -ffp-contract=off)
    # In a unity build GCC would otherwise run out of its inlining budget, and stop inlining the vector maths.
    target_compile_options(sightline_runtime PRIVATE $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
endif()
if(MINGW)
    target_link_options(sightline_runtime_shared PRIVATE -static) # The DLL then needs none of the compiler's own DLLs.
    set_target_properties(sightline_runtime_shared PROPERTIES PREFIX "")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(sightline_runtime_shared PRIVATE -static-libstdc++ LINKER:--gc-sections
        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/cmake/exports.map)
endif()

# A project in plain C does not link the C++ standard library by itself.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
target_link_libraries(sightline_runtime INTERFACE "$<INSTALL_INTERFACE:${cxx_libraries}>")

add_library(Sightline::runtime ALIAS sightline_runtime)
add_library(Sightline::runtime_shared ALIAS sightline_runtime_shared)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Sightline)
install(TARGETS sightline_runtime sightline_runtime_shared EXPORT Sightline INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES sightline.h TYPE INCLUDE)
install(EXPORT Sightline NAMESPACE Sightline:: FILE SightlineConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(SightlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/SightlineConfigVersion.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM cxx_libraries PREPEND -l)
list(JOIN cxx_libraries " " cxx_libraries)
configure_file(cmake/sightline.pc.in sightline.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sightline.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
