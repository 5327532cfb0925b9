#pragma once

#include "camera/camera_view.h"
#include "trace/shot.h"

namespace sightline {

/// Works out where the player means to shoot, although the camera looks down at the ground.
[[nodiscard]] Shot traceShot(const CollisionWorld& world, const TraceSettings& settings, const Vec3& feet,
                             const Aim& aim);

} // namespace sightline
