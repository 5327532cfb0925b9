#include "panels/viewport/navigator.h"

#include "model/document.h"

#include <QMouseEvent>

namespace sightline {

bool Navigator::orbits(const QMouseEvent& event) {
    return event.buttons().testFlag(Qt::MiddleButton) ||
           (event.buttons().testFlag(Qt::LeftButton) && event.modifiers().testFlag(Qt::AltModifier));
}

void Navigator::focusOnViewCentre() {
    if (camera_.isOrthographic()) {
        return;
    }
    const CameraPose pose = camera_.pose();
    const Ray sight{pose.eye, pose.forward(), 10'000.0f};
    // If the player is in the middle of the view, orbit the player and not the wall behind.
    const CameraView& player = document_->workspace().liveRig().camera.view;
    const Vec3 pivot = player.player + up(player.aim.height);
    const auto surface = pickSurface(document_->stage(), document_->filter(), sight);
    if (angleBetween((pivot - pose.eye).normalized(), sight.direction) < 3.0f) {
        camera_.focusAtDepthOf(pivot);
    } else if (surface) {
        camera_.focusAtDepthOf(surface->point);
    }
}

void Navigator::drag(const QMouseEvent& event, const Vec2& pixels, float viewHeight) {
    const bool looks = event.buttons().testFlag(Qt::RightButton);
    if (camera_.isOrthographic() || (!looks && event.modifiers().testFlag(Qt::ShiftModifier))) {
        camera_.pan(pixels / viewHeight);
    } else if (looks) {
        camera_.look(pixels * degreesPerPixel);
    } else {
        camera_.orbit(pixels * degreesPerPixel);
    }
}

void Navigator::fly(HeldKeys& keys, float seconds) {
    const Vec3 direction(keys.axis(Qt::Key_A, Qt::Key_D), keys.axis(Qt::Key_Q, Qt::Key_E),
                         keys.axis(Qt::Key_S, Qt::Key_W));
    camera_.fly(direction * flySpeed_ * seconds * (keys.has(Qt::Key_Shift) ? 3.0f : 1.0f));
    keys.forgetTaps();
}

void Navigator::wheel(const QWheelEvent& event, const Pointer& pointer, bool flying) {
    const float notches = static_cast<float>(event.angleDelta().y()) / 120.0f;
    if (flying) {
        flySpeed_ = std::clamp(flySpeed_ * std::pow(1.25f, notches), 0.5f, 500.0f);
    } else if (camera_.isOrthographic()) {
        camera_.magnify(notches, pointer.ray().origin);
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        camera_.widen(-2.0f * notches);
    } else {
        if (const auto hit = pickSurface(document_->stage(), document_->filter(), pointer.ray())) {
            camera_.focusAtDepthOf(hit->point);
        }
        camera_.zoom(notches, pointer.ray().direction);
    }
}

void Navigator::setProjection(Projection projection) {
    if (const Box3 bounds = boundsOf(document_->selection(), document_->project(), document_->stage());
        !bounds.isEmpty() && projection != Projection::Perspective) {
        camera_.frame(bounds);
    } else {
        focusOnViewCentre();
    }
    camera_.setProjection(projection);
}

void Navigator::liftSliceAbove(float floor) {
    document_->workspace().change([&](WorkState& state) {
        // A volume's base is a little below its floor, so a slice just above the base would still hide that floor.
        if (state.slice && *state.slice < floor + 1.0f) {
            state.slice = floor + sliceHeadroom;
        }
    });
}

void Navigator::frameSelection() {
    if (const Box3 bounds = boundsOf(document_->selection(), document_->project(), document_->stage());
        !bounds.isEmpty()) {
        liftSliceAbove(bounds.min().y());
        camera_.frame(bounds);
    } else {
        const CameraView& view = document_->workspace().liveRig().camera.view;
        lookAtPlayer(view.player, view.aim.yaw);
    }
}

void Navigator::frameLevel() { camera_.frame(document_->stage().bounds()); }

void Navigator::bringIntoView(const Box3& box, float aspect) {
    liftSliceAbove(box.center().y());
    const Vec3 seen = camera_.pose().project(box.center(), aspect);
    if (camera_.isOrthographic() || seen.z() < box.diagonal().norm() / 2.0f || seen.z() > 60.0f ||
        seen.head<2>().cwiseAbs().maxCoeff() > 0.6f) {
        camera_.frame(box);
    }
}

void Navigator::lookAtPlayer(const Vec3& feet, float yaw) {
    liftSliceAbove(feet.y());
    // Indoors, stop short of the ceiling or the wall behind.
    constexpr float wanted = 17.0f;
    const Vec3 chest = feet + up(1.2f);
    float farthest = 0.0f;
    for (const float pitch : {30.0f, 18.0f, 8.0f, 60.0f, 85.0f}) {
        for (const float turn : {-28.0f, 28.0f, -60.0f, 60.0f}) {
            const auto wall =
                pickSurface(document_->stage(), document_->filter(), {chest, -directionOf(yaw + turn, pitch), wanted});
            if (const float distance = wall ? std::max(wall->distance - 0.8f, 0.7f * wall->distance) : wanted;
                distance > farthest * 1.25f) {
                farthest = distance;
                camera_.lookAt(chest, yaw + turn, pitch, distance);
            }
        }
    }
}

} // namespace sightline
