#pragma once

#include "camera/camera.h"
#include "camera/frame_path.h"

namespace sightline {

/// The camera for a host that draws at any or an uneven rate. It still ticks at 60 Hz, on the player's path as rebuilt
/// from the frames, so every rate gives the same camera path, and the view has no lag.
class FrameCamera {
public:
    FrameCamera(const CameraSettings& settings, const CameraInput& input);

    /// Moves on by `seconds`, which may be 0. Input that is not finite is ignored.
    const CameraView& advance(const CameraSettings& settings, double seconds, const CameraInput& input);

    [[nodiscard]] const CameraView& view() const { return view_; }

private:
    /// The camera after a whole number of ticks.
    struct Progress {
        CameraState camera;
        FrameSample tick;

        void step(const CameraSettings& settings, const FrameSample& next);
        void runAlong(const CameraSettings& settings, const FrameLeg& leg);
    };

    void restart(const CameraSettings& settings, const CameraInput& input);
    void preview(const CameraSettings& settings);

    double clock_ = 0.0; ///< In ticks.
    /// Ticks are final only up to the start of the newest leg, because the next frame may show a corner in that leg.
    Progress settled_;
    FrameLeg newest_;
    Vec3 velocityBefore_ = Vec3::Zero();
    Vec3 velocityEarlier_ = Vec3::Zero();
    CameraView view_;
};

} // namespace sightline
