#pragma once

#include "math/fixed_list.h"
#include "volumes/volume_set.h"

namespace sightline {

/// The state of one volume's fixed or rail camera.
struct PlacedCamera {
    VolumeId volume = 0;
    float influence = 0.0f;      ///< Its part of the mix, after priorities.
    Smoothed<float> eased{0.0f}; ///< What rounds off the changes of `influence`.
    Vec3 eye = Vec3::Zero();
    Smoothed<float> yaw{0.0f};
    Smoothed<float> pitch{0.0f};
    float yawOffset = 0.0f; ///< Its yaw minus the following camera's. It does not wrap, so a blend never changes sides.
    float nearest = 0.0f;   ///< The place on the rail that is nearest to the player.
    Smoothed<float> place{0.0f}; ///< The eye's place on the rail.
    bool isOnRail = false;
    bool isWanted = true; ///< Its volume still has some weight.
};

struct RigState {
    FixedList<PlacedCamera, 8> cameras;
    float weight = 0.0f;    ///< The part of the mix that is not the following camera.
    float yawOffset = 0.0f; ///< The mix of the cameras' own.
    float holdLeft = 0.0f;  ///< Seconds for which a held stick still keeps its direction.
    std::uint32_t cuts = 0;
};

/// What a placed camera looks at, and how.
struct PanGoal {
    Vec3 player = Vec3::Zero(); ///< A rail stays near this point.
    Vec3 target = Vec3::Zero();
    float fov = 60.0f;
    float maxTurnRate = 180.0f;
};

/// Returns the yaw and pitch that a rig holds, or starts to pan from, when it would otherwise look from `eye` at
/// `target`.
[[nodiscard]] Vec2 restingAim(const VolumeSettings& volume, const Vec3& eye, const Vec3& target);

[[nodiscard]] PlacedCamera startPlacedCamera(const VolumeSet::Entry& entry, const PanGoal& goal);
void tickPlacedCamera(PlacedCamera& camera, const VolumeSet::Entry& entry, const PanGoal& goal);

} // namespace sightline
