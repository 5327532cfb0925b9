#pragma once

#include "frames/frame_cues.h"
#include "frames/frame_path.h"
#include "frames/physics_steps.h"
#include "pipeline/camera_pipeline.h"

namespace sightline {

/// Runs the camera for a host that draws at any rate, even or uneven. The pipeline still ticks at 60 Hz, along the
/// player's path as reconstructed from the frames, so every rate gives the same camera path with no added lag.
class FrameCamera {
public:
    /// The camera settles long before this many seconds, so simulating a longer pause would only cost time.
    static constexpr double longestFrame = 60.0;

    FrameCamera(const CameraScene& scene, const CameraInput& input) { restart(scene, input); }

    /// Advances by `seconds`, which may be 0. Input that is not finite is ignored.
    const CameraView& advance(const CameraScene& scene, double seconds, const CameraInput& input);

    /// Cuts, as a teleport does. If the scene has no world, the next `advance` that has one completes the cut.
    void restart(const CameraScene& scene, const CameraInput& input);

    /// These overloads are for a scene with no collision world.
    FrameCamera(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input)
        : FrameCamera(CameraScene{settings, volumes}, input) {}
    const CameraView& advance(const ViewSettings& settings, const VolumeSet& volumes, double seconds,
                              const CameraInput& input) {
        return advance(CameraScene{settings, volumes}, seconds, input);
    }
    void restart(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input) {
        restart(CameraScene{settings, volumes}, input);
    }

    /// Call this when the host shifts its world origin.
    void shift(const Vec3& offset);

    [[nodiscard]] const CameraView& view() const { return view_; }

    /// The state at the last tick that will not be simulated again, which can be one frame behind `view()`. Force a
    /// volume's weight on it, and take the cutout's settings from it.
    [[nodiscard]] CameraRig& rig() { return settled_.rig; }
    [[nodiscard]] const CameraRig& rig() const { return settled_.rig; }

private:
    /// The camera after a whole number of ticks.
    struct Progress {
        CameraRig rig;
        FrameSample tick;
        PlayerState state = PlayerState::Ground; ///< The player's state on the latest frame.
        Vec3 platformVelocity = Vec3::Zero();

        using Step = void (*)(CameraRig&, const CameraScene&, const CameraInput&);

        void stepTo(const FrameSample& next, CameraScene scene, const FrameCues& cues, Step step);
        void runAlong(const FrameLeg& leg, const CameraScene& scene, const FrameCues& cues, Step step);
    };

    void preview(const CameraScene& scene);

    bool startedWithoutWorld_ = false;
    double clock_ = 0.0; ///< The time since the start, in ticks.
    /// Ticks are final only up to the start of the newest leg, because the next frame may reveal a corner in that leg.
    Progress settled_;
    FrameLeg newest_;
    FrameCues cues_; ///< Its two frames are the ends of `newest_`.
    std::uint32_t cutsShown_ = 0;
    PhysicsSteps physicsSteps_;
    Vec3 velocityBefore_ = Vec3::Zero();
    Vec3 velocityEarlier_ = Vec3::Zero();
    CameraView view_;
};

} // namespace sightline
