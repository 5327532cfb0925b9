cmake_minimum_required(VERSION 3.25)
project(Sightline VERSION 0.1.0 LANGUAGES C CXX)

option(SIGHTLINE_TESTS "Build the tests" ON)
option(SIGHTLINE_BENCHMARKS "Build the benchmarks, which need Bullet and Google Benchmark" OFF)
option(SIGHTLINE_STRICT "Treat warnings in the source as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(SIGHTLINE_CCACHE ccache)
if(SIGHTLINE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_CXX_CLANG_TIDY)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${SIGHTLINE_CCACHE})
endif()

# One layer of the program, made of every source file below the current folder. That folder is its only include root,
# so a header of a layer that it does not link cannot be found.
function(sightline_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    sightline_warnings(${name})
endfunction()

function(sightline_warnings name)
    if(MSVC)
        target_compile_options(${name} PRIVATE /W4 /utf-8 $<$<BOOL:${SIGHTLINE_STRICT}>:/WX>)
    else()
        target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${SIGHTLINE_STRICT}>:-Werror>)
    endif()
endfunction()

# Qt's generated code is not ours to lint.
function(sightline_generated)
    set_target_properties(${ARGN} PROPERTIES CXX_CLANG_TIDY "" UNITY_BUILD OFF)
endfunction()

function(sightline_moc name)
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    # clang-tidy refuses to run with no check at all.
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/.clang-tidy "Checks: '-*,misc-misplaced-const'\n")
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Widgets 3DCore 3DRender)

add_subdirectory(core)
add_subdirectory(viewport)
add_subdirectory(app)
if(SIGHTLINE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
