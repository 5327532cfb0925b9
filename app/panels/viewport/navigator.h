#pragma once

#include "editing/pointer.h"
#include "model/input/held_keys.h"
#include "panels/viewport/editor_camera.h"

#include <QPointF>

class QMouseEvent;
class QWheelEvent;

namespace sightline {

class Document;

inline constexpr float degreesPerPixel = 0.25f;

/// Steers the editor's camera by mouse and keyboard.
class Navigator {
public:
    explicit Navigator(Document& document) : document_(&document) {}

    [[nodiscard]] EditorCamera& camera() { return camera_; }
    [[nodiscard]] const EditorCamera& camera() const { return camera_; }
    [[nodiscard]] float flySpeed() const { return flySpeed_; }

    /// Returns whether the pressed buttons mean orbiting or panning.
    [[nodiscard]] static bool orbits(const QMouseEvent& event);
    /// Moves the orbit centre to whatever is in the middle of the view.
    void focusOnViewCentre();
    void drag(const QMouseEvent& event, const Vec2& pixels, float viewHeight);
    void fly(HeldKeys& keys, float seconds);
    void wheel(const QWheelEvent& event, const Pointer& pointer, bool flying);

    /// An orthographic view starts on the selection, or else on what was in the middle of the view.
    void setProjection(Projection projection);
    /// These lift the slice if it hides what they are asked to show.
    void frameSelection();
    void frameLevel();
    void bringIntoView(const Box3& box, float aspect);
    void lookAtPlayer(const Vec3& feet, float yaw);

private:
    void liftSliceAbove(float floor);

    Document* document_;
    EditorCamera camera_;
    float flySpeed_ = 10.0f;
};

} // namespace sightline
