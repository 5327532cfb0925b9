// One of GRID, TEXTURE, FIGURE (the player or an actor) and CAP (a stump's cap) is defined, or FIGURE and TEXTURE. ALPHA
// adds an alpha mask, BLEND transparency, GLOW unlit and emissive colour, CUT the cutout, SLICE the height slice, and
// SHOW_MASK a tint for one of the cutout's masks. MASK draws the player in white and the rest in black, or each pixel's
// distance. QUALITY is 0, 1 or 2.
in vec3 fromEye;
in vec3 normal;
in vec2 uv;
in vec3 tint;
#if QUALITY > 0
in vec3 inShadowMap;
#endif
#ifdef BLEND
in float vertexOpacity;
#endif
#ifdef GRID
flat in float greyness;
#endif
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
uniform float opacity;
uniform float unlit;
uniform vec3 emissive;
uniform sampler2D emissiveImage;
uniform float walkableRise; // The least Y of a normal that the player can stand on.
uniform float haze;         // One over the distance at which the haze hides half of a surface.

#ifdef GRID
// Returns the colour of an untextured surface. Floors are cool, walls are warm, and slopes that are too steep to walk
// are orange with contour lines. A surface with a colour of its own keeps it. A 1 m grid shows the scale, and fades out
// before it would alias.
vec3 blockoutColour(vec3 point, vec3 face) {
    bool isFloor = face.y >= walkableRise;
    bool isSteep = !isFloor && face.y > 0.17;
    vec3 kind = isFloor ? vec3(0.54, 0.68, 0.82) : isSteep ? vec3(1.30, 0.74, 0.42) : vec3(1.62, 1.52, 1.32);
    vec3 linesPerMetre = vec3(1.0, isSteep ? 4.0 : 1.0, 1.0);
    vec3 perPixel = max(fwidth(fromEye), 1e-5) * linesPerMetre;
    vec3 toLine = abs(fract(point * linesPerMetre - 0.5) - 0.5) / perPixel;
    vec3 lines = clamp(1.2 - toLine, 0.0, 1.0) * clamp(1.0 - perPixel * 5.0, 0.0, 1.0) * step(abs(face), vec3(0.8));
    return mix(min(tint, 0.7), min(tint, 0.42) * kind, greyness) * (1.0 - 0.22 * max(lines.x, max(lines.y, lines.z)));
}
#endif

// Returns the tint of the sun's shadow. It is light, and the exposure makes up for it under a roof.
vec3 sunShadow(vec3 face) {
#if QUALITY > 0 && !defined(SLICE) && !defined(CAP)
    // Offset along the normal by a few texels to avoid shadow acne.
    vec3 at = inShadowMap + (face * toSunSpace) * (vec3(2.2, 2.2, 2.2 * sunDepthScale) * shadowTexel);
#if QUALITY > 1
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
    return 1.0 + vec3(0.28, 0.25, 0.19) * (max(lit, beyond) - 1.0 + darkness);
#else
    return vec3(1.0);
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
    albedo = blockoutColour(point, facing);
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
#ifdef BLEND
    float alpha = opacity * vertexOpacity;
#ifdef TEXTURE
    alpha *= texel.a;
#endif
#ifdef MASK
    if (alpha < 0.5) {
        discard;
    }
#endif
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
    // Each of the six axis directions gets its own brightness, in the sun and out of it.
    vec3 light = (0.80 + dot(shading, vec3(0.17, 0.24, 0.06))) * sunShadow(facing);
#ifdef FIGURE
    light *= 0.5 + 0.55 * abs(dot(shading, fromEye)) / distance;
#endif
    vec3 colour = albedo * light;
#ifdef GLOW
    vec3 glow = emissive;
#ifdef GLOW_TEXTURE
    vec3 glowTexel = texture(emissiveImage, uv).rgb;
    glow *= glowTexel * glowTexel;
#endif
#ifdef GRID
    albedo = mix(albedo, tint, unlit);
#endif
    colour = mix(colour, albedo, unlit) + glow;
#endif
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
    pixel = vec4(sqrt(mix(colour, underRoof(horizonColour), distance * haze / (distance * haze + 1.0))), 1.0);
#ifdef BLEND
    pixel.a = alpha;
#elif QUALITY > 0
    // finish.frag weakens its lines and shading by this alpha, and leaves a dithered edge alone.
#if defined(TEXTURE) || defined(FIGURE)
    pixel.a = 0.1;
#else
    pixel.a = 0.0;
#endif
#ifdef CUT
    pixel.a = cut > 0.0 ? 1.0 : pixel.a;
#endif
#endif
#endif
}
