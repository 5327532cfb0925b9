in vec3 vertexPosition;
out vec3 direction;

uniform mat4 projectionMatrix;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;

void main() {
    direction = viewForward + viewRight * vertexPosition.x / projectionMatrix[0][0] +
                viewUp * vertexPosition.y / projectionMatrix[1][1];
    if (projectionMatrix[3][3] > 0.5) {
        direction = vec3(0.0, -1.0, 0.0); // An orthographic view has a plain, dark background.
    }
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}
