// One of GRID, TEXTURE and FIGURE is defined. CUT adds the cutout and SLICE the height slice. MASK paints only whether
// this is the player.

in vec3 fromEye;
in vec3 normal;
in vec2 uv;
in vec3 tint;
out vec4 pixel;

uniform vec3 eye;
uniform float closed;
uniform float cuttable;
uniform sampler2D image;
uniform float sliceHeight;
uniform float flash;
uniform float isPlayer;
uniform float playerKnee;

// Lines a metre apart, which give an untextured surface its scale. They fade before they would shimmer.
float gridLines(vec3 point, vec3 face) {
    vec3 perPixel = max(fwidth(fromEye), 1e-5);
    vec3 toLine = abs(fract(point - 0.5) - 0.5) / perPixel;
    vec3 lines = clamp(1.2 - toLine, 0.0, 1.0) * clamp(1.0 - perPixel * 5.0, 0.0, 1.0) * step(abs(face), vec3(0.8));
    return max(lines.x, max(lines.y, lines.z));
}

void main() {
    vec3 point = eye + fromEye;
    vec3 facing = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    float side = gl_FrontFacing ? 1.0 : -1.0;

    vec3 albedo = tint;
#if defined(TEXTURE)
    vec3 texel = texture(image, uv).rgb;
    albedo *= texel * texel;
#elif defined(GRID)
    albedo = min(albedo, closed > 0.5 ? 0.7 : 0.42) * (1.0 - 0.22 * gridLines(point, facing));
#endif

#ifdef SLICE
    if (point.y > sliceHeight) {
        discard;
    }
#endif
#ifdef CUT
    if (cuttable * cutAmount(point, facing * side) > cutDitherThreshold(gl_FragCoord.xy)) {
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
#else
    vec3 shading = dot(normal, normal) > 0.01 ? normalize(normal) * side : facing;
    // Exporters often smooth across hard corners, which would smear a blockout's shape.
    shading = mix(facing, shading, smoothstep(0.8, 0.95, dot(shading, facing)));
    vec3 ambient = mix(vec3(0.17, 0.16, 0.15), vec3(0.36, 0.41, 0.50), shading.y * 0.5 + 0.5);
    vec3 light = ambient + vec3(0.70, 0.64, 0.54) * max(dot(shading, sunDirection), 0.0) +
                 vec3(0.16) * abs(dot(shading, normalize(fromEye))) - 0.05;
    vec3 colour = albedo * light;
    if (!gl_FrontFacing) {
        colour = closed > 0.5 ? tint * 0.2 : colour * 0.8;
    }
#ifdef SLICE
    // What the slice opens is dark and edged, like the solid parts of a floor plan.
    colour *= (gl_FrontFacing ? 1.0 : 0.4) * mix(0.25, 1.0, smoothstep(0.05, 0.25, sliceHeight - point.y));
#endif
#ifdef FIGURE
    colour = mix(colour + albedo * 0.15, vec3(1.0), flash);
#endif
    float distance = length(fromEye);
    pixel = vec4(sqrt(mix(colour, horizonColour, distance / (distance + 700.0))), 1.0);
#endif
}
