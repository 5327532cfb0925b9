#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// Says on one line what collision and ground clearance are doing to the camera. It is empty if they do nothing.
[[nodiscard]] std::string explainArm(const CameraRig& rig, const Project& project, const Stage& stage);

/// Returns the pose that a spring arm would have in place of the rig's own collision.
[[nodiscard]] CameraPose springArmPose(const CameraRig& rig, const Stage& stage);

} // namespace sightline
