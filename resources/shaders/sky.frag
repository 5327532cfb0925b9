in vec3 direction;
out vec4 pixel;

void main() {
    pixel = vec4(paint == paintLit ? sqrt(skyColour(normalize(direction))) : vec3(0.0), 1.0);
}
