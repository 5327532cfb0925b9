find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)
find_package(embree REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(benchmarks ${sources})
target_include_directories(benchmarks SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(benchmarks PRIVATE sightline_test_support benchmark::benchmark_main embree ${BULLET_LIBRARIES})
