in vec3 vertexPosition;
noperspective out vec2 inView; // From -1 to 1.

void main() {
    inView = vertexPosition.xy;
    gl_Position = vec4(vertexPosition.xy, 0.0, 1.0);
}
