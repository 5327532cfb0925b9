#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

/// The steps after which every result has been renewed.
constexpr std::size_t surveySteps = surveyDirections / 2;

/// Renews two directions, one spot of the body and one roof ray, with at most eight rays.
void survey(CameraRig& rig, const CameraScene& scene, std::size_t step) {
    const CutoutSettings& settings = rig.mixed.cutout;
    const CameraView& view = rig.camera.view;
    const Capsule body{view.player, scene.player.radius, scene.player.height};
    Surroundings& found = rig.surroundings;
    if (settings.darkOutside > 0.0f || adaptsHole(settings)) {
        found.roofHits[step % roofRays] = hitsRoof(*scene.world, body, step % roofRays);
    }
    if (adaptsHole(settings)) {
        const CutoutFrame frame = frameCutout(settings, view.pose.eye, body, view.kneeFloor);
        found.hiddenSpots[step % bodySpots] =
            isSpotHidden(*scene.world, frame.eye, body, settings.kneeHeight, step % bodySpots, true);
        for (const std::size_t direction : {step % surveySteps, step % surveySteps + surveySteps}) {
            found.neededRadii[direction] = radiusToShow(*scene.world, frame, view.pose, view.kneeFloor, direction);
        }
    }
}

/// Returns the radius that the hole needs, or 0 if nothing is in the way.
float neededRadius(const Surroundings& found, const CutoutSettings& settings) {
    // A pillar hides one direction and a wall several, so the second largest need decides.
    float largest = 0.0f;
    float second = 0.0f;
    for (const float radius : found.neededRadii) {
        second = std::max(second, std::min(largest, radius));
        largest = std::max(largest, radius);
    }
    if (second <= 0.0f && found.hiddenSpots.none()) {
        return 0.0f;
    }
    return std::max({std::min(second, 2.0f * settings.clearRadius), settings.playerRadius, 1e-3f});
}

/// The hole grows at once, but shrinks only after a pause. Otherwise it would flicker along a row of windows.
void holdRadius(Surroundings& found, float needed, const CutoutSettings& settings) {
    constexpr float tolerance = 0.85f;
    found.holdLeft = countDown(found.holdLeft);
    if (needed > tolerance * found.heldRadius) {
        found.heldRadius = std::max(found.heldRadius, needed);
        found.holdLeft = 1.5f * settings.closeTime;
    } else if (found.holdLeft <= 0.0f) {
        found.heldRadius = needed;
    }
}

void startSurroundings(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/,
                       const CameraStart& /*start*/) {
    if (scene.world == nullptr) {
        return;
    }
    Surroundings& found = rig.surroundings = {};
    for (std::size_t step = 0; step < surveySteps; ++step) {
        survey(rig, scene, step);
    }
    const CutoutSettings& settings = rig.mixed.cutout;
    holdRadius(found, neededRadius(found, settings), settings);
    found.radius = Smoothed(std::max(found.heldRadius, settings.playerRadius));
    found.narrowing = Smoothed(adaptsHole(settings) && found.heldRadius <= 0.0f ? 1.0f : 0.0f);
    found.roofed = Smoothed(isRoof(found.roofHits) ? 1.0f : 0.0f);
}

void tickSurroundings(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    constexpr float roofTime = 1.5f;
    const CutoutSettings& settings = rig.mixed.cutout;
    Surroundings& found = rig.surroundings;
    if (scene.world == nullptr || (settings.clearRadius <= 0.0f && settings.darkOutside <= 0.0f)) {
        return;
    }
    if (rig.ticks % 2 == 1) {
        survey(rig, scene, rig.ticks / 2);
    }
    holdRadius(found, adaptsHole(settings) ? neededRadius(found, settings) : 0.0f, settings);

    // The whole hole moves farther than its opacity does, so it takes twice as long.
    const float radius = std::max(found.heldRadius, settings.playerRadius);
    found.radius.settle(radius, 2.0f * (radius > found.radius.value ? settings.openTime : settings.closeTime));
    const bool isClear = adaptsHole(settings) && found.heldRadius <= 0.0f;
    found.narrowing.settle(isClear ? 1.0f : 0.0f, isClear ? settings.closeTime : settings.openTime);
    found.roofed.settle(isRoof(found.roofHits) ? 1.0f : 0.0f, roofTime);
}

} // namespace

/// Sizes the cutout's hole to show the player's surroundings, and notices a roof over them.
const CameraStage surroundingsStage{
    .start = startSurroundings, .tick = tickSurroundings, .movesCamera = false, .usesWorld = true};

} // namespace sightline
