#pragma once

#include "camera/arm.h"
#include "camera/camera.h"
#include "camera/placed_camera.h"
#include "camera/shake.h"
#include "camera/subject.h"
#include "cutout/surroundings.h"
#include "volumes/volume_weights.h"

#include <span>

namespace sightline {

/// Everything around the camera that a stage may read. It holds references, so make one for each call.
struct CameraScene {
    const ViewSettings& settings; ///< The base values, before volumes override them.
    const VolumeSet& volumes;
    /// The geometry that is drawn. Without it, stages that cast rays keep their last result.
    const CollisionWorld* world = nullptr;
    /// The player's capsule, which the camera keeps in view. Only its size is used: `CameraInput::player` is its
    /// position.
    Capsule player{};
    std::span<const Subject> subjects{}; ///< The other bodies that may have to be kept in view.
    /// Keeps the rig's current volume blend wherever the player is, to study the camera under one fixed blend.
    bool holdVolumes = false;
    std::span<const ShakeSettings> shakes{};

    [[nodiscard]] Vec3 playerCentre(const CameraView& view) const { return view.player + up(player.height / 2.0f); }
};

/// Optional values for a camera that starts at rest.
struct CameraStart {
    float runWeight = 0.0f;       ///< 0 starts on the walk circle, and 1 on the run circle.
    std::optional<float> pitch{}; ///< Replaces the pitch that the settings and volumes give.
};

/// The state of every stage. A copy of it is a complete snapshot of the camera.
struct CameraRig {
    CameraState camera;              ///< The follow stage's state. `camera.view` is the pipeline's result.
    VolumeWeights weights;           ///< The active volumes.
    ViewSettings mixed;              ///< The settings after volume blending, which all later stages use.
    Smoothed<float> openness{1.0f};  ///< How far the cutout is open, from 0 to 1.
    CameraConstraints constraints{}; ///< The volumes' limits on yaw and pitch.
    GroundLift lift{};
    ArmState arm{};
    Surroundings surroundings{};
    std::uint32_t ticks = 0; ///< Ticks since the last cut. Stages use it to take turns with their rays.
    FramingState framing{};
    RigState placed{};
    ShakeState shake{};
};

/// One step of the pipeline. It reads what earlier stages left in the rig, and writes its own part.
struct CameraStage {
    /// Puts the stage's state at rest, as at the start of play or after a cut. It may be null unless
    /// the stage moves the camera.
    void (*start)(CameraRig& rig, const CameraScene& scene, const CameraInput& input,
                  const CameraStart& start) = nullptr;
    /// Advances the stage's state by one tick.
    void (*tick)(CameraRig& rig, const CameraScene& scene, const CameraInput& input) = nullptr;
    bool movesCamera = true; ///< False if the stage never changes the view, so `previewCamera` can skip it.
    bool usesWorld = false;  ///< True if the stage queries `scene.world`.
};

extern const CameraStage volumeStage;
extern const CameraStage followStage;
extern const CameraStage lockOnStage;
extern const CameraStage subjectStage;
extern const CameraStage framingStage;
extern const CameraStage frameStage;
extern const CameraStage groundStage;
extern const CameraStage armStage;
extern const CameraStage feelerStage;
extern const CameraStage rigStage;
extern const CameraStage lensStage;
extern const CameraStage shakeStage;
extern const CameraStage surroundingsStage;
extern const CameraStage cutoutStage;

/// The stages in the order in which they run. Play, replay, the audit and the C API all go through this list.
inline constexpr std::array cameraStages{&volumeStage, &followStage, &lockOnStage,       &subjectStage, &framingStage,
                                         &frameStage,  &groundStage, &armStage,          &feelerStage,  &rigStage,
                                         &lensStage,   &shakeStage,  &surroundingsStage, &cutoutStage};

/// Cuts to the camera at rest over the player, with the volume weights settled. Forced weights stay forced.
void startCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start = {});

/// Like `startCamera`, for a rig of which only the view will be used.
void startView(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start = {});

/// Completes a `startCamera` whose scene had no world, now that there is one.
void startWorldStages(CameraRig& rig, const CameraScene& scene, const CameraInput& input);

/// Runs one tick, and cuts if the player has teleported. A host that does not run at 60 Hz uses `FrameCamera`.
void tickCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input);

/// Runs one tick that follows the player however far they moved.
void stepCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input);

/// Like `stepCamera`, for a rig of which only the view will be used.
void previewCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input);

/// Returns the cutout for a view of the rig, which may lie between two ticks.
[[nodiscard]] CutoutFrame cutoutOf(const CameraRig& rig, const CameraView& view, const Capsule& body);

} // namespace sightline
