// HIDDEN is defined for the pass that faintly draws shapes behind surfaces. FILLS is defined for the one that draws
// filled triangles, which are large and need only a short shader.

noperspective in vec2 within;
flat in vec3 look;
flat in vec4 colour;
out vec4 pixel;

uniform sampler2D labels;

// These must match `OverlayShape`.
const int markLine = 0;
const int markDot = 1;
const int markLabel = 2;
const int markHatched = 4;
const int markPuff = 5;

void main() {
    int mark = int(look.y + 0.5);
    pixel = colour;
#ifdef FILLS
    if (mark == markHatched) {
        // Either the light or the dark stripes show, whatever the colour behind them.
        pixel.rgb *= fract((gl_FragCoord.x - gl_FragCoord.y) / look.z) < 0.6 ? 1.0 : 0.3;
    }
#else
    if (mark == markPuff) {
        pixel.a *= clamp(2.0 - 2.0 * dot(within, within), 0.0, 1.0);
    } else if (mark == markLine) {
        bool gap = look.z > 0.0 && fract(within.x / look.z) > 0.6;
        pixel.a *= gap ? 0.0 : clamp(look.x + 0.5 - abs(within.y), 0.0, 1.0);
    } else if (mark == markDot) {
        float inside = look.x - length(within);
        pixel = vec4(colour.rgb * clamp(inside + 0.5, 0.1, 1.0), colour.a * clamp(inside + 1.8, 0.0, 1.0));
    } else if (mark == markLabel) {
        pixel *= texelFetch(labels, ivec2(within), 0);
    }
#endif
#ifdef HIDDEN
    pixel.a *= 0.3;
#endif
}
