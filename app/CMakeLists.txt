find_package(CLI11 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Concurrent)
find_package(SDL2 REQUIRED)

sightline_layer(sightline_app . ${CMAKE_CURRENT_SOURCE_DIR})
sightline_moc(sightline_app)
sightline_quick_to_compile(sightline_app)
target_link_libraries(sightline_app PUBLIC sightline_viewport Qt6::Widgets
    PRIVATE CLI11::CLI11 Qt6::Concurrent SDL2::SDL2)
target_compile_definitions(sightline_app PRIVATE SIGHTLINE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(sightline_app PRIVATE <Eigen/Geometry> <filesystem> <fmt/format.h> <QWidget> <QAction>
    <QFutureWatcher> <QPromise>)

file(GLOB assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/sample/*
    ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(sightline_app assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets}
    OUTPUT_TARGETS generated)
sightline_generated(${generated})

add_executable(sightline main.cpp)
target_link_libraries(sightline PRIVATE sightline_app)
sightline_warnings(sightline)
