#pragma once

#include "base/text/json.h"
#include "base/text/numbers.h"
#include "camera/camera_view.h"

namespace sightline {

/// Returns the vector rounded to a tenth of a millimetre, which hides float noise.
[[nodiscard]] inline Json jsonVector(const Vec3& vector) {
    const auto rounded = [](float value) { return std::round(static_cast<double>(value) * 1e4) / 1e4 + 0.0; };
    return Json::array({rounded(vector.x()), rounded(vector.y()), rounded(vector.z())});
}

inline constexpr std::string_view cameraColumns =
    "centre_x,centre_z,circle_yaw,radius,eye_x,eye_y,eye_z,yaw,pitch,fov,roll";

[[nodiscard]] inline std::string cameraCells(const Vec2& centre, float circleYaw, float radius,
                                             const CameraPose& pose) {
    std::string cells;
    for (const float value : {centre.x(), centre.y(), circleYaw, radius, pose.eye.x(), pose.eye.y(), pose.eye.z(),
                              pose.yaw, pose.pitch, pose.fov, pose.roll}) {
        cells += (cells.empty() ? "" : ",") + formatRounded(value, 6);
    }
    return cells;
}

} // namespace sightline
