# Build rules for every layer. They live in the runtime's folder, so that a game can copy that folder alone.

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/../sightline.h sightline_version REGEX "define SL_VERSION ")
string(REGEX MATCH "[0-9.]+" sightline_version "${sightline_version}")

option(SIGHTLINE_STRICT "Treat warnings in the source as errors" OFF)

macro(sightline_defaults)
    set(CMAKE_CXX_STANDARD 20)
    set(CMAKE_CXX_STANDARD_REQUIRED ON)
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
endmacro()

# Eigen 5 rejects a request for version 3.4, and Eigen 3.4 rejects a range that spans two major versions.
macro(sightline_find_eigen)
    find_package(Eigen3 REQUIRED NO_MODULE)
    if(Eigen3_VERSION VERSION_LESS 3.4)
        message(FATAL_ERROR "Sightline needs Eigen 3.4 or newer, but ${Eigen3_DIR} has ${Eigen3_VERSION}.")
    endif()
endmacro()

# Adds a static library of every source file below `folder`. Its headers are included by their path from `include_root`.
function(sightline_layer name folder include_root)
    get_filename_component(folder ${folder} ABSOLUTE)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/CMakeFiles/")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
    sightline_warnings(${name})
endfunction()

function(sightline_warnings name)
    if(MSVC)
        target_compile_options(${name} PRIVATE /W4 /utf-8 $<$<BOOL:${SIGHTLINE_STRICT}>:/WX>)
    else()
        target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wimplicit-fallthrough
            "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>"
            $<$<BOOL:${SIGHTLINE_STRICT}>:-Werror>)
    endif()
endfunction()
