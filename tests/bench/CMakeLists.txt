find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)
find_package(embree REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_include_directories(benchmarks SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(benchmarks PRIVATE sightline_test_support benchmark::benchmark_main embree ${BULLET_LIBRARIES})

# These need a display.
file(GLOB sources CONFIGURE_DEPENDS frames/*.cpp)
add_executable(frame_benchmarks ${sources} ../viewport/cutout_survey.cpp)
target_link_libraries(frame_benchmarks PRIVATE sightline_test_support sightline_app benchmark::benchmark assimp::assimp embree)
target_compile_definitions(frame_benchmarks PRIVATE SIGHTLINE_PROGRAM="$<TARGET_FILE:sightline>")
add_dependencies(frame_benchmarks sightline)
add_dependencies(benchmarks frame_benchmarks)
