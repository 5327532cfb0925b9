#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// One thing that decides where the camera is: a rig, a subject or the shake.
struct RigSource {
    std::string name;
    std::string role;
    float influence = 0.0f; ///< From 0 to 1. For the shake it is the strength.
    VolumeId volume = 0;
};

/// Lists the placed cameras, the following camera, the subjects and the shake.
[[nodiscard]] std::vector<RigSource> rigSources(const CameraRig& rig, const Project& project, const Stage& stage);

/// Says on one line what placed cameras and subjects are doing to the camera. It is empty if they do nothing.
[[nodiscard]] std::string explainRig(const CameraRig& rig, const Project& project, const Stage& stage);

} // namespace sightline
