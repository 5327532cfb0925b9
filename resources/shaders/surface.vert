in vec3 vertexPosition;
in vec3 vertexNormal;
in vec2 vertexUv;
in vec4 vertexColour;
in vec4 instanceRow0; // The three rows of the transform into the world.
in vec4 instanceRow1;
in vec4 instanceRow2;
in vec4 instanceColour;
in vec3 instanceState; // The hit flash, the limbs' swing, and the layers that hide it.

out vec3 fromEye;
out vec3 normal;
out vec2 uv;
out vec3 tint;
#if QUALITY > 0
out vec3 inShadowMap;
#endif
#ifdef BLEND
out float vertexOpacity;
#endif
#ifdef GRID
flat out float greyness;
#endif
#ifdef FIGURE
flat out float flash;
#endif

uniform mat4 projectionMatrix;
uniform vec3 eye;
uniform vec3 viewRight;
uniform vec3 viewUp;
uniform vec3 viewForward;
uniform vec3 baseColour;
uniform int hiddenIn;
uniform int layer;

void main() {
    vec3 position = vertexPosition;
#ifdef FIGURE
    flash = instanceState.x;
    float swing = instanceState.y * vertexUv.x;
    position.yz = vec2(vertexUv.y, 0.0) + mat2(cos(swing), sin(swing), -sin(swing), cos(swing)) *
                                              (position.yz - vec2(vertexUv.y, 0.0));
#endif
    fromEye = vec4(position, 1.0) * mat3x4(instanceRow0, instanceRow1, instanceRow2) - eye;
#if QUALITY > 0
    inShadowMap = seenBySun(fromEye + eye) * 0.5 + 0.5;
#endif
    // The cofactors are the inverse transpose, apart from a positive factor.
    normal = vertexNormal * mat3(cross(instanceRow1.xyz, instanceRow2.xyz), cross(instanceRow2.xyz, instanceRow0.xyz),
                                 cross(instanceRow0.xyz, instanceRow1.xyz));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    uv = vertexUv;
    vec3 colour = vertexColour.rgb * instanceColour.rgb;
    tint = baseColour * colour * colour;
#ifdef BLEND
    vertexOpacity = vertexColour.a;
#endif
#ifdef GRID
    float brightest = max(max(tint.r, tint.g), max(tint.b, 1e-4));
    greyness = smoothstep(0.72, 0.85, min(min(tint.r, tint.g), tint.b) / brightest);
#endif
    gl_Position = projectionMatrix * vec4(dot(fromEye, viewRight), dot(fromEye, viewUp), -dot(fromEye, viewForward), 1.0);
    if (((hiddenIn | int(instanceState.z)) & layer) != 0) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
