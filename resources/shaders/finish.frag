// Copies a view's opaque surfaces to the screen, with cavity shading and anti-aliasing, and at High with ambient
// occlusion. The depth buffer is linear across a flat surface, so its second difference measures how sharply the surface
// bends. A software renderer pays for every fetch, so Medium makes only four.
noperspective in vec2 inView;
out vec4 pixel;

uniform sampler2D sceneColour;
uniform sampler2D sceneDepth;
uniform vec2 viewSize;
uniform vec2 scenePixel; // One over the textures' size.
// Each pair is a value at a depth of 1 and its gain as the depth falls to 0. The first is the change in depth over one
// pixel of a 45-degree slope, and the second is the number of pixels in a metre.
uniform vec4 depthScales;

const float depthNoise = 4.0 / 16777216.0;

float depthAt(ivec2 offset) {
    return texelFetch(sceneDepth, ivec2(gl_FragCoord.xy) + offset, 0).r;
}

vec4 colourAt(vec2 offset) {
    return textureLod(sceneColour, (gl_FragCoord.xy + offset) * scenePixel, 0.0);
}

// Returns the sines of the angles between the slopes from the centre to its two sides, where a nearer sample gives a
// positive slope. They are positive in a valley and negative on a ridge.
vec2 bendsOf(vec2 before, vec2 after, float noise) {
    vec2 sum = before + after;
    return (sum - clamp(sum, -noise, noise)) * inversesqrt((1.0 + before * before) * (1.0 + after * after));
}

#if QUALITY > 1
// Returns the sum over two directions at right angles.
float occlusionAlong(vec2 direction, float radius, vec2 room, float centre, float perDepth) {
    ivec2 a = ivec2(clamp(direction * radius, -room, room));
    ivec2 b = ivec2(clamp(vec2(-direction.y, direction.x) * radius, -room, room));
    vec2 before = (centre - vec2(depthAt(-a), depthAt(-b))) * perDepth / radius;
    vec2 after = (centre - vec2(depthAt(a), depthAt(b))) * perDepth / radius;
    // Something far in front is a separate object, and casts no halo.
    return dot(max(bendsOf(before, after, 0.1), 0.0), clamp(1.6 - 0.4 * max(before, after), 0.0, 1.0));
}

float occlusionAt(vec2 room, float centre, float perDepth) {
    const float metres = 0.7;
    float radius = clamp(metres * (depthScales.z + depthScales.w * (1.0 - centre)), 4.0, viewSize.y / 14.0);
    // Each pixel of a 2 by 2 block samples its own directions and distances, and the derivatives average the block.
    vec2 inBlock = mod(floor(gl_FragCoord.xy), 2.0);
    float turn = inBlock.x + 2.0 * inBlock.y;
    vec2 direction = vec2(cos(0.39 * turn), sin(0.39 * turn));
    float occlusion = occlusionAlong(direction, radius * (0.25 + 0.1 * turn), room, centre, perDepth) +
                      occlusionAlong(direction.yx, radius * (1.1 - 0.15 * turn), room, centre, perDepth);
    occlusion += dFdx(occlusion) * (0.5 - inBlock.x);
    return (occlusion + dFdy(occlusion) * (0.5 - inBlock.y)) / 2.0;
}
#endif

void main() {
    float centre = depthAt(ivec2(0));
    gl_FragDepth = centre;
    vec2 room = (1.0 - abs(inView)) * viewSize / 2.0; // The pixels to the view's edge, beyond which another view lies.

    float perDepth = 1.0 / (depthScales.x + depthScales.y * (1.0 - centre));
    // The neighbours within the pixel's 2 by 2 block come from derivatives, and only those outside it need a fetch.
    ivec2 outward = (ivec2(gl_FragCoord.xy) & 1) * 2 - 1;
#ifdef GL_ARB_derivative_control
    vec2 before = vec2(dFdxFine(centre), dFdyFine(centre)) * vec2(outward) * perDepth;
#else
    vec2 before = (centre - vec2(depthAt(ivec2(-outward.x, 0)), depthAt(ivec2(0, -outward.y)))) * perDepth;
#endif
    vec2 after = (centre - vec2(depthAt(ivec2(outward.x, 0)), depthAt(ivec2(0, outward.y)))) * perDepth;
    vec2 bends = bendsOf(before, after, depthNoise * perDepth) * step(1.0, room);
    float valley = clamp(max(bends.x, bends.y) * 1.4 - 0.15, 0.0, 1.0);
    float ridge = clamp(min(bends.x, bends.y) * -1.4 - 0.15, 0.0, 1.0);
    float shade = 1.0 - 0.36 * valley + 0.22 * ridge;

    // A pixel at an edge takes in some of its neighbour across that edge, and more at a step's corner.
    vec2 across = clamp(abs(bends) * 3.0, 0.0, 1.0);
    across *= vec2(outward) * sign(abs(after) - abs(before)) * (0.2 + 0.12 * across.yx);
    vec4 colour = colourAt(across);
#if QUALITY > 1
    vec2 along = vec2(-across.y, across.x) * 6.0 * step(3.0, min(room.x, room.y));
    colour.rgb = (colour.rgb + colourAt(along).rgb + colourAt(-along).rgb) / 3.0;
    shade *= 1.0 - 0.3 * min(occlusionAt(room, centre, perDepth), 1.2);
#endif
    pixel = vec4(colour.rgb * mix(1.0, shade, max(1.0 - 5.0 * colour.a, 0.0)), 1.0);
}
