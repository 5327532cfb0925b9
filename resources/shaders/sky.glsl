// Lighting uses a gamma of 2 (square, then square root), which is a cheap approximation of sRGB.

const vec3 sunDirection = vec3(0.46, 0.77, 0.44);
const vec3 horizonColour = vec3(0.50, 0.58, 0.67);

// These must match `RenderMode`.
const int paintLit = 0;
const int paintPlayerAlone = 2;
const int paintDistance = 3;
uniform int paint;

uniform float darkness; // From 0 to 1. It rises while the player is under a roof.

vec3 underRoof(vec3 sky) {
    return mix(vec3(0.004, 0.005, 0.007), sky, (1.0 - darkness) * (1.0 - darkness));
}

vec3 skyColour(vec3 direction) {
    vec3 far = direction.y > 0.0 ? vec3(0.12, 0.25, 0.52) : vec3(0.045, 0.055, 0.075);
    float height = abs(direction.y);
    return underRoof(mix(horizonColour, far, height * 1.25 / (height + 0.25)));
}

// The centre and radius of the sphere that the shadow map covers. The map extends farther along the light.
uniform vec4 shadowArea;
const vec3 sunRight = vec3(0.6912, 0.0, -0.7226);
const mat3 toSunSpace = mat3(sunRight, cross(sunDirection, sunRight), -sunDirection);
const float sunDepthScale = 0.5;

// Converts a world position to shadow map space, which runs from -1 to 1.
vec3 seenBySun(vec3 point) {
    return ((point - shadowArea.xyz) * toSunSpace) * vec3(1.0, 1.0, sunDepthScale) / shadowArea.w;
}
