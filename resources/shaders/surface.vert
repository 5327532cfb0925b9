in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColour;

out vec3 fromEye;
out vec3 normal;
out vec2 uv;
out vec3 tint;
out vec3 inShadowMap;

uniform mat4 modelMatrix;
uniform mat3 modelNormalMatrix;
uniform mat4 projectionMatrix;
uniform vec3 eye;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;
uniform vec3 baseColour;
uniform int hiddenIn;
uniform int layer;
uniform float stride;

void main() {
    vec3 position = vertexPosition;
#ifdef FIGURE
    float swing = stride * vertexUv.x;
    position.yz = vec2(vertexUv.y, 0.0) + mat2(cos(swing), sin(swing), -sin(swing), cos(swing)) *
                                              (position.yz - vec2(vertexUv.y, 0.0));
#endif
    fromEye = (modelMatrix * vec4(position, 1.0)).xyz - eye;
    inShadowMap = seenBySun(fromEye + eye) * 0.5 + 0.5;
    normal = modelNormalMatrix * vertexNormal;
    normal *= inversesqrt(max(dot(normal, normal), 1e-12));
    uv = vertexUv;
    tint = baseColour * vertexColour.rgb * vertexColour.rgb;
    gl_Position = projectionMatrix * vec4(dot(fromEye, viewRight), dot(fromEye, viewUp), -dot(fromEye, viewForward), 1.0);
    if ((hiddenIn & layer) != 0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
