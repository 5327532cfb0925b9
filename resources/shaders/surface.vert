in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColour;

out vec3 fromEye;
out vec3 normal;
out vec2 uv;
out vec3 tint;

uniform mat4 modelMatrix;
uniform mat3 modelNormalMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eye;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;
uniform vec3 baseColour;
uniform float closed;
uniform int hiddenIn;
uniform int layer;

void main() {
    fromEye = (modelMatrix * vec4(vertexPosition, 1.0)).xyz - eye;
    normal = modelNormalMatrix * vertexNormal;
    normal *= inversesqrt(max(dot(normal, normal), 1e-12));
    // Seen from inside, a closed solid's bottom must hide the floor that it stands on, or its stump looks hollow.
    fromEye.y += normal.y < -0.99 && fromEye.y < 0.0 ? closed * 0.01 : 0.0;
    uv = vertexUv;
    tint = baseColour * vertexColour.rgb * vertexColour.rgb;
    gl_Position = projectionMatrix * vec4(dot(fromEye, viewRight), dot(fromEye, viewUp), -dot(fromEye, viewForward), 1.0);
    if ((hiddenIn & layer) != 0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
