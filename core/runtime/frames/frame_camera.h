#pragma once

#include "frames/frame_path.h"
#include "volumes/camera_rig.h"

namespace sightline {

/// The camera for a host that draws at any or an uneven rate. It still ticks at 60 Hz, on the player's path as rebuilt
/// from the frames, so every rate gives the same camera path, and the view has no lag.
class FrameCamera {
public:
    FrameCamera(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input);

    /// Moves on by `seconds`, which may be 0. Input that is not finite is ignored.
    const CameraView& advance(const ViewSettings& settings, const VolumeSet& volumes, double seconds,
                              const CameraInput& input);

    /// Cuts, as a teleport does.
    void restart(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input);

    /// For a host that moves its whole world.
    void shift(const Vec3& offset);

    [[nodiscard]] const CameraView& view() const { return view_; }

    /// As of the last final tick. Force a volume's weight on it, and take the cutout's settings from it.
    [[nodiscard]] CameraRig& rig() { return settled_.rig; }
    [[nodiscard]] const CameraRig& rig() const { return settled_.rig; }

private:
    /// The camera after a whole number of ticks.
    struct Progress {
        CameraRig rig;
        FrameSample tick;
        PlayerState state = PlayerState::Ground; ///< As of the latest frame.

        void step(const ViewSettings& settings, const VolumeSet& volumes, const FrameSample& next);
        void runAlong(const ViewSettings& settings, const VolumeSet& volumes, const FrameLeg& leg);
    };

    void preview(const ViewSettings& settings, const VolumeSet& volumes);

    double clock_ = 0.0; ///< In ticks.
    /// Ticks are final only up to the start of the newest leg, because the next frame may show a corner in that leg.
    Progress settled_;
    FrameLeg newest_;
    Vec3 velocityBefore_ = Vec3::Zero();
    Vec3 velocityEarlier_ = Vec3::Zero();
    CameraView view_;
};

} // namespace sightline
