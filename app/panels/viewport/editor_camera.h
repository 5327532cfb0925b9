#pragma once

#include "camera/camera_view.h"

namespace sightline {

/// Front looks along -Z and Side along -X. Both cut the level just in front of the camera's focus, as a section does.
enum class Projection : std::uint8_t { Perspective, Top, Front, Side };

/// The free camera that a designer flies and orbits.
class EditorCamera {
public:
    [[nodiscard]] CameraPose pose() const;
    [[nodiscard]] Projection projection() const { return projection_; }
    [[nodiscard]] bool isOrthographic() const { return projection_ != Projection::Perspective; }
    /// Returns the metres from the bottom of an orthographic view to its top, or 0 in perspective.
    [[nodiscard]] float orthoHeight() const { return isOrthographic() ? heightAtFocus() : 0.0f; }
    /// Keeps the focus in the middle of the view, and at the same size.
    void setProjection(Projection projection) { projection_ = projection; }
    [[nodiscard]] Vec3 focus() const { return pose_.eye + pose_.forward() * focusDistance_; }

    void lookAt(const Vec3& point, float yaw, float pitch, float distance);
    void frame(const Box3& box);
    void adopt(const CameraPose& pose, float focusDistance);
    /// Changes the field of view, in degrees.
    void widen(float by);

    /// Turns right and down, in degrees.
    void look(const Vec2& turn);
    void orbit(const Vec2& turn);

    /// Makes orbiting, panning and zooming work at the depth of `point`, without changing the view.
    void focusAtDepthOf(const Vec3& point);

    /// Pans by a fraction of the view's height.
    void pan(const Vec2& shift);
    void zoom(float notches, const Vec3& direction);
    /// Zooms an orthographic view, and keeps the point `fixed` in its place on the screen.
    void magnify(float notches, const Vec3& fixed);

    /// Moves right, up and forward, in metres.
    void fly(const Vec3& direction);

private:
    [[nodiscard]] float heightAtFocus() const;

    CameraPose pose_{.fov = 55.0f}; ///< The perspective pose. An orthographic view is derived from it.
    Projection projection_ = Projection::Perspective;
    float focusDistance_ = 10.0f;
};

} // namespace sightline
