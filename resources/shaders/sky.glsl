// Colours are squared to light them and rooted to show them, which is close to sRGB and cheap.

const vec3 sunDirection = vec3(0.46, 0.77, 0.44);
const vec3 horizonColour = vec3(0.50, 0.58, 0.67);

// Matches `Paint`.
const int paintLit = 0;
const int paintPlayerAlone = 2;
uniform int paint;

vec3 skyColour(vec3 direction) {
    vec3 far = direction.y > 0.0 ? vec3(0.12, 0.25, 0.52) : vec3(0.045, 0.055, 0.075);
    float height = abs(direction.y);
    return mix(horizonColour, far, height * 1.25 / (height + 0.25));
}

// The shadow map covers a sphere, given as its centre and radius, and reaches farther along the light.
uniform vec4 shadowArea;
const vec3 sunRight = vec3(0.6912, 0.0, -0.7226);
const mat3 toSunSpace = mat3(sunRight, cross(sunDirection, sunRight), -sunDirection);
const float sunDepthScale = 0.5;

// From -1 to 1 within the map.
vec3 seenBySun(vec3 point) {
    return ((point - shadowArea.xyz) * toSunSpace) * vec3(1.0, 1.0, sunDepthScale) / shadowArea.w;
}
