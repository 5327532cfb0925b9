in vec3 vertexPosition;
in vec2 vertexUv;
in vec4 instanceRow0;
in vec4 instanceRow1;
in vec4 instanceRow2;
out vec2 uv;

void main() {
    uv = vertexUv;
    vec3 seen = seenBySun(vec4(vertexPosition, 1.0) * mat3x4(instanceRow0, instanceRow1, instanceRow2));
    // Clamp the depth, so that geometry in front of the map's near plane still casts a shadow.
    gl_Position = vec4(seen.xy, max(seen.z, -1.0), 1.0);
}
