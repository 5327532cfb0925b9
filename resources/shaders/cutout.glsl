// The shader twin of core/runtime/cutout/cutout.cpp, which explains each mask. Pixel tests compare the two.

const int cutOff = 0;
const int cutDepthFade = 1;
const int cutConeOnly = 2;
const int cutFull = 4;

// Defining CUT_USUAL compiles only the full mode with the Bayer pattern.
#ifdef CUT_USUAL
const int cutMode = 4;
const int cutDither = 0;
#else
uniform int cutMode;
uniform int cutDither; // Bayer, noise or hatch.
#endif

// From cutoutUniforms().
uniform vec4 cutEye;    // The eye, and the openness.
uniform vec4 cutAxis;   // From the eye to the body's centre, and one over its length squared.
uniform vec4 cutPlane;  // The depth plane's normal, and its offset from the eye.
uniform vec4 cutBody;   // From the eye to the low end of the body's axis, and that axis's length.
uniform vec4 cutCone;   // Camera radius, player radius, the edge as a fraction of the radius, and the knee line.
uniform vec4 cutGround; // The clear distance from the body's axis, one over the margin, the ground's top, and the narrowing.
uniform vec4 cutNoise;  // One over the size, the strength, where depth fade starts, and one over its length.
                        // A hole that adapts has these in place of the last two: its top, and -1 under a roof or else 0.
uniform vec4 cutTint;   // Colour and strength.

// The four corners of a cell that share one z.
vec4 cutLatticeValues(uint corner) {
    uvec4 hash = uvec4(corner, corner + 0x8DA6B343u, corner + 0xD8163841u, corner + 0x65BCEB84u);
    hash = (hash ^ (hash >> 15u)) * 0x2C1B3C6Du;
    return vec4(ivec4(hash >> 16u));
}

// How far the blotch at a point reaches into the soft edge.
float cutBlotch(vec3 place) {
    vec3 scaled = place * cutNoise.x;
    vec3 cell = floor(scaled);
    vec3 share = scaled - cell;
    vec3 ease = share * share * (3.0 - 2.0 * share);
    uvec3 bits = uvec3(ivec3(cell));
    uint corner = bits.x * 0x8DA6B343u + bits.y * 0xD8163841u + bits.z * 0xCB1AB31Fu;
    vec4 face = mix(cutLatticeValues(corner), cutLatticeValues(corner + 0xCB1AB31Fu), ease.z);
    vec2 edge = mix(face.xy, face.zw, ease.y);
    return mix(edge.x, edge.y, ease.x) * (1.0 / 65535.0) * cutNoise.y;
}

// The cone from the camera to a body. `axis` and `cone` are as cutAxis and cutCone.
float cutWideConeOf(vec3 offset, vec4 axis, vec4 cone) {
    float along = max(dot(offset, axis.xyz) * axis.w, 0.0);
    float radius = along <= 1.0 ? mix(cone.x, cone.y, along) : cone.y * along;
    return 1.0 - clamp((length(offset - axis.xyz * along) - radius) / max(cone.z * radius, 1e-6), 0.0, 1.0);
}

float cutWideCone(vec3 offset) {
    return cutWideConeOf(offset, cutAxis, cutCone);
}

// A body's outline with a small margin. `body` and `ground` are as cutBody and cutGround.
float cutTightConeOf(vec3 offset, vec4 body, vec4 ground) {
    float reach = max(dot(offset, offset), 1e-12);
    float ahead = dot(offset, body.xyz);
    float rise = (offset.y * ahead - body.y * reach) / max(reach - offset.y * offset.y, 1e-6 * reach);
    rise = clamp(rise, 0.0, body.w);
    float miss = length(body.xyz + vec3(0.0, rise, 0.0) - offset * (max(ahead + offset.y * rise, 0.0) / reach));
    return 1.0 - clamp((miss - ground.x) * ground.y, 0.0, 1.0);
}

float cutTightCone(vec3 offset) {
    return cutTightConeOf(offset, cutBody, cutGround);
}

float cutConeAt(vec3 place, bool tight) {
    return tight ? cutTightCone(place - cutEye.xyz) : cutWideCone(place - cutEye.xyz);
}

// Cone, depth, noise and stump. `normal` is the face's own, by its winding.
vec4 cutMasks(vec3 place, vec3 normal) {
    vec3 offset = place - cutEye.xyz;
    bool slopesToPlayer = dot(normal, vec3(cutBody.x, cutGround.z - cutEye.y, cutBody.z) - offset) > 0.0;
    bool isOverhead = cutNoise.w < 0.0 && place.y > cutGround.z + 1.2;
    bool isGround = place.y < cutGround.z ? abs(normal.y) > 0.64 : normal.y > 0.64 && slopesToPlayer && !isOverhead;
    float aboveTop = cutNoise.w > 0.0 ? 0.0 : clamp((place.y - cutNoise.z) * 5.0, 0.0, 1.0);
    float narrowing = cutMode != cutFull ? 0.0 : isGround ? 1.0 : max(cutGround.w, aboveTop);
    float cone = mix(cutWideCone(offset), cutTightCone(offset), narrowing);
    return vec4(cone, dot(offset, cutPlane.xyz) > cutPlane.w ? 1.0 : 0.0,
                clamp(1.0 + (cone - cutBlotch(place)) * 4.0, 0.0, 1.0), place.y > cutCone.w ? 1.0 : 0.0);
}

float cutAmount(vec3 place, vec3 normal) {
    float amount = 0.0;
    bool beyond = cutMode != cutConeOnly && dot(place - cutEye.xyz, cutPlane.xyz) <= cutPlane.w;
    if (cutMode == cutDepthFade) {
        amount = 1.0 - clamp((distance(place, cutEye.xyz) - cutNoise.z) * cutNoise.w, 0.0, 1.0);
    } else if (cutMode != cutOff && !beyond && (cutMode != cutFull || place.y > cutCone.w)) {
        vec4 masks = cutMasks(place, normal);
        amount = masks.x * masks.z;
    }
    return amount * cutEye.w;
}

// For an actor, which thins out where it covers the player. `normal` is the smooth one, and `strength` is
// cutout.thin_actors.
float cutActorAmount(vec3 place, vec3 normal, float strength) {
    vec3 offset = place - cutEye.xyz;
    float outline = clamp((abs(dot(normal, normalize(offset))) - 0.2) * 5.0, 0.0, 1.0);
    bool covers = cutMode >= cutConeOnly && dot(offset, cutPlane.xyz) > cutPlane.w;
    return covers ? strength * cutTightCone(offset) * outline : 0.0;
}

// A pixel is cut when the amount is above this.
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
