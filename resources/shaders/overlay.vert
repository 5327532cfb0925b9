in vec3 vertexPosition; // Pixels from the top left, and the depth in metres; 0 is on top of everything.
in vec4 markShape;
in vec2 markStyle; // The dash length, and the index of the view that shows it.
in vec4 markColour;

noperspective out vec2 within;
flat out vec3 look; // The shape's size, kind and dash length.
flat out vec4 colour;

uniform mat4 projectionMatrix;
uniform vec2 viewSize;
uniform int viewIndex;

const int markSolid = 3; // This must match `OverlayShape`.

void main() {
    within = markShape.xy;
    look = vec3(markShape.zw, markStyle.x);
    colour = markColour;
    // Bias the depth toward the camera, so that a shape lying on a surface is visible.
    bool isOrthographic = projectionMatrix[3][3] > 0.5;
    float biased = isOrthographic ? vertexPosition.z - 0.05 : vertexPosition.z * 0.99;
    vec4 clip = projectionMatrix * vec4(0.0, 0.0, -biased, 1.0);
    float depth = vertexPosition.z > 0.0 ? min(clip.z / clip.w, 0.999999) : -0.999999;
    gl_Position = vec4((vertexPosition.xy / viewSize - 0.5) * vec2(2.0, -2.0), depth, 1.0);
    bool isFill = int(markShape.w) >= markSolid;
    bool isShown = int(markStyle.y) == viewIndex;
#if defined(FILLS)
    isShown = isShown && isFill;
#elif !defined(EFFECTS)
    isShown = isShown && !isFill;
#endif
    if (!isShown) {
        gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    }
}
