cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/core/runtime/cmake/layers.cmake)
project(Sightline VERSION ${sightline_version} LANGUAGES C CXX)
sightline_defaults()

option(SIGHTLINE_EDITOR "Build the editor. When this is off, only the runtime is built" ${PROJECT_IS_TOP_LEVEL})
option(SIGHTLINE_TESTS "Build the tests" ON)
option(SIGHTLINE_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)
option(SIGHTLINE_FUZZ "Build the fuzzer, which needs Clang" OFF)

if(NOT SIGHTLINE_EDITOR)
    add_subdirectory(core/runtime)
    return()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

find_program(SIGHTLINE_CCACHE ccache)
if(SIGHTLINE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_CXX_CLANG_TIDY)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${SIGHTLINE_CCACHE})
endif()
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On a batch this large, GCC otherwise spends much of its time collecting garbage. The size is in kilobytes.
    add_compile_options(--param=ggc-min-heapsize=1500000)
endif()

# Optimises code that is not where time is spent less hard, which compiles much faster.
function(sightline_quick_to_compile name)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Keeps clang-tidy away from the code that Qt generates.
function(sightline_generated)
    set_target_properties(${ARGN} PROPERTIES CXX_CLANG_TIDY "" UNITY_BUILD OFF)
endfunction()

function(sightline_moc name)
    # moc reads only headers, so it need not wait for the libraries that the target links.
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Generated code is not linted, but clang-tidy refuses to run with no check at all.
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/.clang-tidy "Checks: '-*,misc-misplaced-const'\n")
endfunction()

sightline_find_eigen()
find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets 3DCore 3DRender)

add_subdirectory(core)
add_subdirectory(viewport)
block()
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 50) # The app compiles last, so two similar batches keep two cores busy.
    add_subdirectory(app)
endblock()
add_subdirectory(packaging)

# This takes a fraction of a second, so it runs on every build, before the editor's layers are compiled.
add_custom_target(check_includes ALL VERBATIM COMMENT "Checking includes"
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
        "-DQT_WIDGETS=$<TARGET_PROPERTY:Qt6::Widgets,INTERFACE_INCLUDE_DIRECTORIES>"
        -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
add_dependencies(sightline_base check_includes)

if(SIGHTLINE_TESTS)
    enable_testing()
    add_subdirectory(examples/bullet_game)
    add_subdirectory(tests)
endif()
