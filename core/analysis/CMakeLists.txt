sightline_layer(sightline_analysis)
target_link_libraries(sightline_analysis PUBLIC sightline_project)
target_precompile_headers(sightline_analysis REUSE_FROM sightline_project)

# Exports carry the very shader that the viewport uses.
set(shader_file ${PROJECT_SOURCE_DIR}/resources/shaders/cutout.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shader_file})
file(READ ${shader_file} shader)
file(CONFIGURE OUTPUT cutout_glsl.inc CONTENT "R\"glsl(@shader@)glsl\"\n" @ONLY)
target_include_directories(sightline_analysis PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
