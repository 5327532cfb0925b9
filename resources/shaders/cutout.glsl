// The shader twin of core/runtime/cutout/cutout.cpp, which explains each mask. Pixel tests compare the two.

const int cutOff = 0;
const int cutDepthFade = 1;
const int cutConeOnly = 2;
const int cutFull = 4;

uniform int cutMode;
uniform int cutDither; // Bayer, noise or hatch.
uniform vec3 cutEye;
uniform vec3 cutCentre;
uniform vec3 cutPlaneNormal;
uniform float cutDepthMargin;
uniform float cutKneeLine;
uniform float cutOpenness;
uniform vec3 cutFeet;
uniform vec2 cutBody;  // Radius and height.
uniform vec4 cutCone;  // Camera radius, player radius, edge width and ground margin.
uniform vec2 cutNoise; // Size and strength.
uniform vec2 cutFade;  // Near and far.
uniform vec4 cutTint;  // Colour and strength.

float cutLinearStep(float low, float high, float value) {
    return clamp((value - low) / max(high - low, 1e-6), 0.0, 1.0);
}

// The four corners of a cell that share one z.
vec4 cutLatticeValues(uint corner) {
    uvec4 hash = corner + uvec4(0u, 0x8DA6B343u, 0xD8163841u, 0x65BCEB84u);
    hash = (hash ^ (hash >> 15u)) * 0x2C1B3C6Du;
    return vec4(ivec4(hash >> 16u));
}

float cutValueNoise(vec3 point) {
    vec3 cell = floor(point);
    vec3 share = point - cell;
    vec3 ease = share * share * (3.0 - 2.0 * share);
    uvec3 bits = uvec3(ivec3(cell));
    uint corner = bits.x * 0x8DA6B343u + bits.y * 0xD8163841u + bits.z * 0xCB1AB31Fu;
    vec4 face = mix(cutLatticeValues(corner), cutLatticeValues(corner + 0xCB1AB31Fu), ease.z);
    vec2 edge = mix(face.xy, face.zw, ease.y);
    return mix(edge.x, edge.y, ease.x) / 65535.0;
}

float cutWideCone(vec3 point) {
    vec3 axis = cutCentre - cutEye;
    vec3 offset = point - cutEye;
    float along = max(dot(offset, axis) / max(dot(axis, axis), 1e-6), 0.0);
    float radius = along <= 1.0 ? mix(cutCone.x, cutCone.y, along) : cutCone.y * along;
    float edge = cutCone.z * radius / max(cutCone.y, 1e-3);
    return 1.0 - cutLinearStep(radius, radius + edge, length(offset - axis * along));
}

float cutTightCone(vec3 point) {
    vec3 sight = normalize(point - cutEye);
    vec3 low = cutFeet + vec3(0.0, cutBody.x, 0.0) - cutEye;
    float span = max(cutBody.y - 2.0 * cutBody.x, 0.0);
    float rise = (sight.y * dot(sight, low) - low.y) / max(1.0 - sight.y * sight.y, 1e-6);
    vec3 nearest = low + vec3(0.0, clamp(rise, 0.0, span), 0.0);
    float miss = length(nearest - sight * max(dot(sight, nearest), 0.0));
    float clear = cutBody.x + cutCone.w;
    return 1.0 - cutLinearStep(clear, clear + cutCone.w, miss);
}

bool cutIsGround(vec3 point, vec3 normal) {
    return normal.y > 0.64 || (normal.y < -0.64 && point.y < cutFeet.y + cutBody.y);
}

// Cone, depth, noise and stump. `normal` is the face's own, by its winding.
vec4 cutMasks(vec3 point, vec3 normal) {
    float cone = cutMode == cutFull && cutIsGround(point, normal) ? cutTightCone(point) : cutWideCone(point);
    float blotch = cutValueNoise(point / max(cutNoise.x, 1e-2)) * cutNoise.y;
    return vec4(cone, dot(point - cutCentre, cutPlaneNormal) > cutDepthMargin ? 1.0 : 0.0,
                clamp(1.0 + (cone - blotch) * 4.0, 0.0, 1.0), point.y > cutKneeLine ? 1.0 : 0.0);
}

float cutAmount(vec3 point, vec3 normal) {
    if (cutMode == cutDepthFade) {
        return cutOpenness * (1.0 - cutLinearStep(cutFade.x, cutFade.y, distance(point, cutEye)));
    }
    // Most pixels leave here, before the cones and the noise.
    bool beyond = cutMode != cutConeOnly && dot(point - cutCentre, cutPlaneNormal) <= cutDepthMargin;
    if (cutMode == cutOff || beyond || (cutMode == cutFull && point.y <= cutKneeLine)) {
        return 0.0;
    }
    vec4 masks = cutMasks(point, normal);
    return cutOpenness * masks.x * masks.z;
}

float cutDitherThreshold(vec2 pixel) {
    uint column = uint(int(pixel.x));
    uint row = uint(int(pixel.y));
    uint mixed = column ^ row;
    uint bayer = ((mixed & 1u) << 7u) | ((row & 1u) << 6u) | ((mixed & 2u) << 4u) | ((row & 2u) << 3u);
    uint phase = cutDither == 1 ? column * 0xC13FA9A9u + row * 0x91E10DA5u : (column + row) << 29u;
    return (cutDither == 0 ? float(int(bayer)) + 8.0 : float(int(phase >> 24u)) + 0.5) / 256.0;
}

// For what is left of a surface, by the amount that is cut there.
vec3 cutTinted(vec3 colour, float amount) {
    return mix(colour, cutTint.rgb, cutTint.a * min(amount * 5.0, 1.0));
}
