#pragma once

#include "camera/circle.h"
#include "camera/constraints.h"
#include "camera/landing.h"
#include "camera/player_floor.h"
#include "camera/signal.h"
#include "character/player_state.h"
#include "math/smoothed.h"

#include <span>

namespace sightline {

struct CameraInput {
    Vec3 player = Vec3::Zero();              ///< The position of the player's feet.
    std::optional<float> ground{};           ///< The ground's height, or `std::nullopt` in the air.
    Vec2 look = Vec2::Zero();                ///< Degrees right and down since the last call, from the mouse or stick.
    float startYaw = 0.0f;                   ///< The yaw to take at the start and after a cut.
    PlayerState state = PlayerState::Ground; ///< Selects the state cameras that are active.
    /// The velocity of a moving platform that carries the player. It does not count as their speed.
    Vec3 platformVelocity = Vec3::Zero();
    std::span<const Signal> fired{}; ///< What has happened since the last call.
};

struct CameraState {
    CircleState circle;
    PlayerFloor floor;
    float floorGap = 0.0f;  ///< The part of a jump in the floor height that has not been eased out yet.
    float floorStep = 0.0f; ///< How far the smoothed floor rose on the last tick.
    Landing landing;
    float lookPitch = 0.0f; ///< Degrees that look input has added to the circles' pitch.
    Smoothed<float> runWeight{0.0f};
    Smoothed<float> floorHeight{0.0f};
    Smoothed<float> yawLag{0.0f}; ///< The camera's yaw minus the circle's. As a difference, it never wraps.
    Smoothed<float> tilt{0.0f};
    Smoothed<float> pan{0.0f};
    Smoothed<float> zoom{0.0f};
    Smoothed<Vec3> centreLag{Vec3::Zero()};
    Smoothed<Vec3> shift{Vec3::Zero()};
    Smoothed<Vec3> velocity{Vec3::Zero()};
    CameraConstraints constraints;
    VolumeTurn turn;
    float lookYaw = 0.0f; ///< See `CameraView::lookYaw`.
    /// Where the camera's arm starts. It is always inside the player's body, but it does not bob in a jump.
    Vec3 chest = Vec3::Zero();
    CameraView view;
};

/// Returns whether a step between these positions cuts the camera: it is long, and too fast to be a run.
[[nodiscard]] inline bool isTeleport(const CameraSettings& settings, const Vec3& from, const Vec3& to,
                                     float seconds = tickSeconds) {
    constexpr float fastestRun = 2.5f; // Times the run circle's speed.
    return (to - from).norm() > std::max(settings.teleportDistance, fastestRun * settings.runSpeed * seconds);
}

} // namespace sightline
