// One of GRID, TEXTURE, FIGURE (the player or an actor) and CAP (a stump's cap) is defined. ALPHA adds an alpha mask,
// CUT the cutout, SLICE the height slice, and SHOW_MASK a tint for one of the cutout's masks. MASK draws the player
// in white and the rest in black, or each pixel's distance. SHADOW_TAPS is the number of shadow map samples.
in vec3 fromEye;
in vec3 normal;
in vec2 uv;
in vec3 tint;
in vec3 inShadowMap;
#ifdef FIGURE
flat in float flash;
#endif
out vec4 pixel;

uniform vec3 eye;
uniform float closed;
uniform float cuttable;
uniform sampler2D image;
uniform float alphaCutoff;
uniform float sliceHeight;
uniform float isPlayer;
uniform float playerKnee;
uniform float twoSided;
uniform float backFaceLimit; // A one-sided face is not drawn from behind above this height.
uniform float isActor;
uniform float thinActors;
uniform int shownMask;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel;

// Draws a 1 m grid that shows the scale of an untextured surface. It fades out before it would alias.
float gridLines(vec3 point, vec3 face) {
    vec3 perPixel = max(fwidth(fromEye), 1e-5);
    vec3 toLine = abs(fract(point - 0.5) - 0.5) / perPixel;
    vec3 lines = clamp(1.2 - toLine, 0.0, 1.0) * clamp(1.0 - perPixel * 5.0, 0.0, 1.0) * step(abs(face), vec3(0.8));
    return max(lines.x, max(lines.y, lines.z));
}

// Returns the sun's strength. Shadows keep a quarter of it, so that shapes stay readable indoors.
float sunlight(vec3 face) {
#if SHADOW_TAPS > 0 && !defined(SLICE)
    // Offset along the normal by a few texels to avoid shadow acne.
    vec3 at = inShadowMap + (face * toSunSpace) * vec3(1.0, 1.0, sunDepthScale) * shadowTexel * 2.2;
#if SHADOW_TAPS > 1
    vec3 along = vec3(0.8, 0.3, 0.0) * shadowTexel;
    vec3 across = vec3(-0.3, 0.8, 0.0) * shadowTexel;
    at.z -= shadowTexel * sunDepthScale;
    float lit = (texture(shadowMap, at + along) + texture(shadowMap, at - along) + texture(shadowMap, at + across) +
                 texture(shadowMap, at - across)) / 4.0;
#else
    float lit = texture(shadowMap, at);
#endif
    vec3 fromMiddle = abs(at - 0.5);
    float beyond = clamp((max(fromMiddle.x, max(fromMiddle.y, fromMiddle.z)) - 0.45) * 20.0, 0.0, 1.0);
    return 0.25 + 0.75 * max(lit, beyond);
#else
    return 1.0;
#endif
}

void main() {
    vec3 point = eye + fromEye;
    vec3 facing = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 albedo = tint;
#if defined(TEXTURE)
    vec4 texel = texture(image, uv);
    albedo *= texel.rgb * texel.rgb;
#elif defined(GRID)
    albedo = min(albedo, closed > 0.5 ? 0.7 : 0.42) * (1.0 - 0.22 * gridLines(point, facing));
#elif defined(CAP)
    albedo = cutTinted(min(albedo, 0.7) * 0.6, 0.12);
    if (cutMode != cutFull || cutEye.w * (1.0 - cutGround.w) * cutConeAt(point, false) <= 0.0) {
        discard;
    }
#endif

#ifdef ALPHA
    if (texel.a < alphaCutoff) {
        discard;
    }
#endif
#ifdef SLICE
    if (point.y > sliceHeight) {
        discard;
    }
#endif
#if !defined(FIGURE) && !defined(CAP)
    bool isCulledSide = !gl_FrontFacing && twoSided < 0.5;
    if (isCulledSide && point.y > backFaceLimit) {
        discard;
    }
#endif
#ifdef CUT
#ifdef FIGURE
    vec3 smoothNormal = dot(normal, normal) > 0.01 ? normalize(normal) : facing;
    float cut = cutActorAmount(point, smoothNormal, isActor * thinActors);
#else
    float cut = cuttable * cutAmount(point, facing * side);
#ifndef CUT_USUAL
    cut = max(cut, cuttable * cutSubjectsAmount(point, facing * side));
#endif
#endif
    if (cut > cutDitherThreshold(gl_FragCoord.xy)) {
        discard;
    }
#endif

#ifdef MASK
#ifdef FIGURE
    bool player = isPlayer > 0.5;
#else
    bool player = false;
#endif
    if (paint == paintPlayerAlone && !player) {
        discard;
    }
    pixel = vec4(vec3(player && point.y > playerKnee ? 1.0 : 0.0), 1.0);
    if (paint == paintDistance) {
        int millimetres = clamp(int(length(fromEye) * 1000.0), 1, 0xFFFFFF);
        pixel.rgb = vec3((ivec3(millimetres) >> ivec3(16, 8, 0)) & 255) / 255.0;
    }
#else
    vec3 shading = dot(normal, normal) > 0.01 ? normalize(normal) * side : facing;
    // Ignore normals that were smoothed across hard corners, which would blur a blockout's shape.
    shading = mix(facing, shading, smoothstep(0.8, 0.95, dot(shading, facing)));
    float distance = length(fromEye);
    vec3 ambient = mix(vec3(0.17, 0.16, 0.15), vec3(0.33, 0.38, 0.48), shading.y * 0.5 + 0.5);
#ifdef CAP
    float sun = 0.6; // A cap is always in its own wall's shadow, so it gets a fixed light.
#else
    float sun = sunlight(facing);
#endif
    vec3 light = ambient + vec3(0.80, 0.72, 0.58) * max(dot(shading, sunDirection), 0.0) * sun +
                 vec3(0.18) * abs(dot(shading, fromEye)) / distance - 0.05;
    vec3 colour = albedo * light;
    if (!gl_FrontFacing) {
        colour = closed > 0.5 ? tint * 0.12 : colour * 0.8;
    }
#if !defined(FIGURE) && !defined(CAP)
    // A one-sided wall has no thickness to cap, so a bright rim marks the top of its stump.
    if (isCulledSide && backFaceLimit - point.y < 0.05 && abs(facing.y) < 0.7) {
        colour = albedo * 0.9;
    }
#endif
#if defined(CUT) && !defined(FIGURE)
    colour = cutTinted(colour, cut);
#endif
#ifdef SHOW_MASK
    // Draw pink stripes where the mask would cut. Noise acts only in the soft edge, so it is sampled as if there.
    vec4 masks = cutMasks(point, facing * side);
    float blotch = cutBlotch(point);
    vec4 alone = vec4(masks.xy, clamp(1.0 + (0.25 - blotch) * 4.0, 0.0, 1.0), masks.w);
    float shown = shownMask < 4 ? alone[shownMask] : cuttable * masks.x * masks.y * masks.z * masks.w;
    float stripe = step(0.5, fract((gl_FragCoord.x + gl_FragCoord.y) / 8.0));
    colour = mix(vec3(dot(colour, vec3(0.25))), vec3(1.0, 0.1, 0.5) * (light + 0.1 * stripe), shown * 0.85);
#endif
#ifdef SLICE
    // Darken the slice's edge and the interiors that it exposes, like the walls on a floor plan.
    colour *= (gl_FrontFacing ? 1.0 : 0.4) * mix(0.25, 1.0, smoothstep(0.05, 0.25, sliceHeight - point.y));
#endif
#ifdef FIGURE
    colour = mix(colour + albedo * 0.22, vec3(1.0), flash);
#endif
    pixel = vec4(sqrt(mix(colour, underRoof(horizonColour), distance / (distance + 700.0))), 1.0);
#endif
}
