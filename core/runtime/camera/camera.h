#pragma once

#include "camera/circle.h"
#include "camera/guidance.h"
#include "camera/player_floor.h"
#include "character/player_state.h"
#include "math/smoothed.h"

namespace sightline {

struct CameraInput {
    Vec3 player = Vec3::Zero();              ///< The feet.
    std::optional<float> ground{};           ///< The height stood on. Nothing while in the air.
    Vec2 look = Vec2::Zero();                ///< Degrees right and down since the last call, from the mouse or stick.
    float startYaw = 0.0f;                   ///< The heading to take at the start and after a cut.
    PlayerState state = PlayerState::Ground; ///< For the volumes that go by a state.
};

struct CameraState {
    CircleState circle;
    PlayerFloor floor;
    float floorGap = 0.0f;  ///< What is left of a step in the floor that the feet did not take.
    float lookPitch = 0.0f; ///< What look input has added to the circles' pitch.
    Smoothed<float> runShare{0.0f};
    Smoothed<float> floorHeight{0.0f};
    Smoothed<float> yawLag{0.0f}; ///< The camera's yaw less the circle's. Being a difference, it never wraps.
    Smoothed<float> tilt{0.0f};
    Smoothed<float> pan{0.0f};
    Smoothed<float> zoom{0.0f};
    Smoothed<Vec3> centreLag{Vec3::Zero()};
    Smoothed<Vec3> shift{Vec3::Zero()};
    Smoothed<Vec3> velocity{Vec3::Zero()};
    Guidance guidance;
    CameraView view;
};

/// The camera at rest, with the circle centred on the player.
[[nodiscard]] CameraState startCamera(const CameraSettings& settings, const CameraInput& input, float runShare = 0.0f,
                                      const Guidance& guidance = {});

/// Whether a step from one place to the other should cut.
[[nodiscard]] bool isTeleport(const CameraSettings& settings, const Vec3& from, const Vec3& to);

/// One tick that follows the player however far they went.
void followPlayer(CameraState& camera, const CameraSettings& settings, const CameraInput& input,
                  const Guidance& guidance = {});

/// One tick, which cuts after a teleport. A host that does not run at 60 Hz uses `FrameCamera`.
void tickCamera(CameraState& camera, const CameraSettings& settings, const CameraInput& input);

} // namespace sightline
