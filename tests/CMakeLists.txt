find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(assimp REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(TBB REQUIRED)

# Each NAME_test.cpp holds one suite, and each suite is one CTest test. Suites share a program, because linking is slow.
function(sightline_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LAUNCHER")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
    add_executable(${name} ${sources})
    sightline_moc(${name})
    target_link_libraries(${name} PRIVATE sightline_test_support)
    target_precompile_headers(${name} PRIVATE <Eigen/Geometry> <filesystem> <QTest>)
    if(NOT MSVC) # Compiling the tests takes longer than running them.
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
    # GCC takes the files of a unity batch for headers, and then warns about their file-local types.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${suite} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 900 LABELS ${name})
    endforeach()
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(sightline_test_support STATIC ${support})
target_include_directories(sightline_test_support PUBLIC .)
target_link_libraries(sightline_test_support PUBLIC sightline_core Qt6::Test rapidcheck TBB::tbb)
target_compile_definitions(sightline_test_support PRIVATE SIGHTLINE_SOURCE="${PROJECT_SOURCE_DIR}")

if(NOT MSVC) # This is the reference, not the code under test. A sanitizer would spend most of its time here.
    set_source_files_properties(support/brute_force.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()

sightline_test_program(core_tests FOLDERS core)
target_link_libraries(core_tests PRIVATE assimp::assimp)
target_compile_definitions(core_tests PRIVATE SIGHTLINE_EXAMPLE="$<TARGET_FILE:bullet_game>")
add_dependencies(core_tests bullet_game)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set(with_display ${CMAKE_CURRENT_SOURCE_DIR}/with-display)
endif()
sightline_test_program(editor_tests FOLDERS viewport app LAUNCHER ${with_display})
find_package(SDL2 REQUIRED)
target_link_libraries(editor_tests PRIVATE sightline_app SDL2::SDL2)
target_compile_definitions(editor_tests PRIVATE SIGHTLINE_PROGRAM="$<TARGET_FILE:sightline>")
add_dependencies(editor_tests sightline)

add_test(NAME layouts_at_200_percent COMMAND ${with_display} $<TARGET_FILE:editor_tests> layouts_test nothingIsClipped)
set_tests_properties(layouts_at_200_percent PROPERTIES LABELS editor_tests
    ENVIRONMENT "QT_SCALE_FACTOR=2;SIGHTLINE_SCREEN=2560x1440")

# CTest starts the slowest suites first, so that no core is idle at the end.
set_tests_properties(audit_test authoring_test cutout_pixels_test monkey_test safety_test PROPERTIES COST 100)

add_subdirectory(release)

if(NOT APPLE) # Only the shared library has allocator hooks, so this is a program of its own.
    add_executable(allocator_test allocator_test.c)
    sightline_warnings(allocator_test)
    target_link_libraries(allocator_test PRIVATE Sightline::runtime_shared)
    add_test(NAME allocator_test COMMAND allocator_test ${CMAKE_CURRENT_SOURCE_DIR}/fixtures/format-2/courtyard.sldata)
endif()

add_test(NAME check_includes_test COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/include_cases
    "-DQT_WIDGETS=$<TARGET_PROPERTY:Qt6::Widgets,INTERFACE_INCLUDE_DIRECTORIES>"
    -DCHECKER=${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake -P ${CMAKE_CURRENT_SOURCE_DIR}/check_includes_test.cmake)

if(SIGHTLINE_FUZZ) # The runtime measures coverage in its parsers only, because that would slow the simulation.
    add_executable(fuzz_parsers fuzz/fuzz_parsers.cpp)
    target_link_libraries(fuzz_parsers PRIVATE sightline_test_support)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
    foreach(layer base project simulation editing audit export) # The last four share the project's precompiled header.
        target_compile_options(sightline_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    set_source_files_properties(../core/runtime/data/runtime_data.cpp ../core/runtime/upgrades/description.cpp
        ../core/runtime/live/saved_state.cpp
        TARGET_DIRECTORY sightline_runtime PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
endif()

if(SIGHTLINE_BENCHMARKS)
    add_subdirectory(bench)
endif()
