#pragma once

#include "camera/camera_view.h"
#include "level/mesh/mesh.h"

#include <string>

namespace sightline {

struct Pen {
    Colour colour = white;
    float width = 2.0f; ///< The line's width in pixels.
    float dash = 0.0f;  ///< The length of one dash and its gap, in pixels. 0 draws a solid line.
    bool onTop = false; ///< If false, the parts behind a surface are drawn faintly.
};

struct OverlayLine {
    Vec3 from;
    Vec3 to;
    Pen pen;
};

struct OverlayFill {
    std::array<Vec3, 3> corners;
    Colour colour = white;
    bool hatched = false; ///< It has dark stripes, so that it shows on a surface of its own colour.
};

/// A soft disc that faces the camera, for steam and sparks.
struct OverlayPuff {
    Vec3 centre;
    float radius = 0.0f;
    Colour colour = white;
    float fadeDistance = 0.0f; ///< It fades out nearer to the eye than this, so that it cannot fill the view.
};

/// A dot with a fixed size on the screen.
struct OverlayDot {
    Vec3 position;
    Colour colour = white;
    float size = 8.0f; ///< The diameter in pixels.
};

/// Plain text, centred above a point.
struct OverlayLabel {
    Vec3 position;
    std::string text;
    Colour colour = white;
};

/// World-space lines, shapes and labels that are drawn over the level.
struct Overlay {
    std::vector<OverlayFill> fills;
    std::vector<OverlayLine> lines;
    std::vector<OverlayDot> dots;
    std::vector<OverlayLabel> labels;
    std::vector<std::string> notes; ///< Lines of text in the top left corner.
    std::vector<OverlayPuff> puffs{};

    /// Adds a horizontal circle.
    void addCircle(const Vec3& centre, float radius, const Pen& pen);
    void addDisc(const Vec3& centre, float radius, Colour colour);
    void addPath(const std::vector<Vec3>& points, const Pen& pen);
    void addArrow(const Vec3& from, const Vec3& to, const Pen& pen);
    /// Adds the edges of a 16:9 view, `depth` metres long.
    void addFrustum(const CameraPose& pose, Colour colour, float depth = 1.3f);
};

[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
    colour[3] = static_cast<std::uint8_t>(static_cast<float>(colour[3]) * saturate(opacity));
    return colour;
}

} // namespace sightline
