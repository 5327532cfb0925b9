#pragma once

#include "camera/camera.h"
#include "volumes/volume_mix.h"

namespace sightline {

/// The camera together with the volumes that act on it.
struct CameraRig {
    CameraState camera;
    VolumeWeights weights;
    ViewSettings mixed;             ///< What the camera ran on last, and what the cutout should use.
    Smoothed<float> openness{1.0f}; ///< Of the cutout.
};

/// At rest, with the weights already settled. Weights that `forced` holds stay forced.
[[nodiscard]] CameraRig startRig(const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input,
                                 float runShare = 0.0f, const VolumeWeights& forced = {});

/// As `followPlayer`, on the volumes' mix.
void followWithRig(CameraRig& rig, const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input);

/// As `tickCamera`, on the volumes' mix.
void tickRig(CameraRig& rig, const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input);

/// After the rig's own tick. `seen` is what is drawn, and is asked only if the cutout opens when the player is hidden.
void tickOpenness(CameraRig& rig, const CollisionWorld& seen, const Capsule& body);

[[nodiscard]] CutoutFrame cutoutOf(const CameraRig& rig, const CameraView& view, const Capsule& body);

} // namespace sightline
