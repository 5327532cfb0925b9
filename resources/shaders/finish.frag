// Copies a view's opaque surfaces to the screen, with crease lines, ambient occlusion and anti-aliasing. The depth buffer
// is linear across a flat surface, so its second difference measures how sharply the surface bends.
noperspective in vec2 inView;
out vec4 pixel;

uniform sampler2D sceneColour;
uniform sampler2D sceneDepth;
uniform vec2 viewSize;
uniform vec2 scenePixel; // One over the textures' size.
// Each pair is a value at a depth of 1 and its gain as the depth falls to 0. The first is the change in depth over one
// pixel of a 45-degree slope, and the second is the number of pixels in a metre.
uniform vec4 depthScales;

const float occlusionMetres = 0.7;
const float depthNoise = 4.0 / 16777216.0;

// Returns the slopes from the centre to a sample on each side of it. A nearer sample gives a positive slope.
vec2 slopesAcross(ivec2 offset, float centre, float perDepth) {
    ivec2 here = ivec2(gl_FragCoord.xy);
    return (centre - vec2(texelFetch(sceneDepth, here - offset, 0).r, texelFetch(sceneDepth, here + offset, 0).r)) * perDepth;
}

// Returns the sine of the angle between two slopes. It is positive in a valley and negative on a ridge.
float bendOf(vec2 slopes, float noise) {
    float sum = slopes.x + slopes.y;
    vec2 lengths = 1.0 + slopes * slopes;
    return (sum - clamp(sum, -noise, noise)) * inversesqrt(lengths.x * lengths.y);
}

float occlusionAlong(vec2 direction, float radius, vec2 room, float centre, float perDepth) {
    vec2 slopes = slopesAcross(ivec2(clamp(direction * radius, -room, room)), centre, perDepth / radius);
    // Something far in front is a separate object, and casts no halo.
    float steepest = max(slopes.x, slopes.y);
    return max(bendOf(slopes, 0.1), 0.0) * clamp(1.6 - 0.4 * steepest, 0.0, 1.0);
}

vec4 colourAt(ivec2 offset) {
    return texelFetch(sceneColour, ivec2(gl_FragCoord.xy) + offset, 0);
}

void main() {
    float centre = texelFetch(sceneDepth, ivec2(gl_FragCoord.xy), 0).r;
    gl_FragDepth = centre;
    vec2 room = (1.0 - abs(inView)) * viewSize / 2.0; // The pixels to the view's edge, beyond which another view lies.

    ivec2 beside = ivec2(min(room, 1.0));

    // Blurring along an edge smooths its steps, and leaves it sharp across.
    vec4 own = colourAt(ivec2(0));
    vec4 a = colourAt(ivec2(-beside.x, 0));
    vec4 b = colourAt(ivec2(beside.x, 0));
    vec4 c = colourAt(ivec2(0, -beside.y));
    vec4 d = colourAt(ivec2(0, beside.y));
    const vec3 luma = vec3(0.3, 0.5, 0.2);
    vec2 gradient = vec2(dot(b.rgb - a.rgb, luma), dot(d.rgb - c.rgb, luma));
    float contrast = abs(gradient.x) + abs(gradient.y);
    float smoothing = clamp(contrast * 14.0 - 0.5, 0.0, 0.6);
    vec3 along = mix(a.rgb + b.rgb, c.rgb + d.rgb, 0.1 + 0.8 * abs(gradient.x) / max(contrast, 1e-4)) / 2.0;
#if QUALITY > 1
    vec2 far = vec2(-gradient.y, gradient.x) / max(contrast, 1e-4) * 2.2 * step(3.0, min(room.x, room.y));
    along = mix(along, (textureLod(sceneColour, (gl_FragCoord.xy + far) * scenePixel, 0.0).rgb +
                        textureLod(sceneColour, (gl_FragCoord.xy - far) * scenePixel, 0.0).rgb) / 2.0, 0.4);
#endif
    vec3 colour = mix(own.rgb, along, smoothing);

    float perDepth = 1.0 / (depthScales.x + depthScales.y * (1.0 - centre));
    vec2 bends = vec2(bendOf(slopesAcross(ivec2(beside.x, 0), centre, perDepth), depthNoise * perDepth),
                      bendOf(slopesAcross(ivec2(0, beside.y), centre, perDepth), depthNoise * perDepth));
    float valley = clamp(max(bends.x, bends.y) * 1.4 - 0.15, 0.0, 1.0);
    float ridge = clamp(min(bends.x, bends.y) * -1.4 - 0.15, 0.0, 1.0);

    float radius = clamp(occlusionMetres * (depthScales.z + depthScales.w * (1.0 - centre)), 2.0, viewSize.y / 14.0);
    // Each pixel of a 2 by 2 block samples its own directions and distance, and the derivatives average the block.
    vec2 inBlock = mod(floor(gl_FragCoord.xy), 2.0);
    vec2 direction = mix(vec2(0.92, 0.38), vec2(0.38, 0.92), inBlock.x) * vec2(1.0 - 2.0 * inBlock.y, 1.0);
    float reach = 0.35 + 0.65 * abs(inBlock.x - inBlock.y);
    float occlusion = 2.0 * occlusionAlong(direction, max(radius * reach, 1.5), room, centre, perDepth);
#if QUALITY > 1
    occlusion += 2.0 * (occlusionAlong(direction.yx, radius * (0.7 + 0.7 * inBlock.y), room, centre, perDepth) +
                        occlusionAlong(direction + direction.yx * vec2(0.4, -0.4), radius * 0.55, room, centre, perDepth));
    occlusion /= 3.0;
#endif
    occlusion += dFdx(occlusion) * (0.5 - inBlock.x);
    occlusion += dFdy(occlusion) * (0.5 - inBlock.y);

    float strength = max(1.0 - 4.0 * max(own.a, max(max(a.a, b.a), max(c.a, d.a))), 0.0);
    float shade = (1.0 - 0.36 * valley + 0.22 * ridge) * (1.0 - 0.2 * clamp(occlusion, 0.0, 1.5));
    pixel = vec4(colour * mix(1.0, shade, strength), 1.0);
}
