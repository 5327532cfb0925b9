#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

/// Returns how much a subject should count in the framing, from 0 to 1.
float wantedFraming(const CameraRig& rig, const CameraScene& scene, const Subject& subject) {
    const FramingSettings& settings = rig.mixed.camera.framing;
    float wanted = 0.0f;
    if (rig.framing.lock.target == subject.id) {
        return 1.0f;
    }
    if (subject.role == SubjectRole::Framed || subject.role == SubjectRole::Teammate) {
        wanted = subject.role == SubjectRole::Framed || settings.team == TeamCamera::Shared ? 1.0f : 0.0f;
    } else {
        for (const ActiveVolume& active : rig.weights) {
            if (std::ranges::count(scene.volumes.entries()[active.index].settings.frame, subject.id) > 0) {
                wanted += active.weight.value;
            }
        }
    }
    return saturate(wanted) * (1.0f - smoothStep(settings.range, 1.2f * settings.range,
                                                 (subject.body.feet - rig.camera.view.player).norm()));
}

bool wantsHole(const CameraRig& rig, const Subject& subject, float framing) {
    return framing > 0.1f ||
           (subject.role == SubjectRole::Teammate &&
            (subject.body.feet - rig.camera.view.player).norm() < rig.mixed.camera.framing.teamHoleRange);
}

/// With a rate of zero, each weight takes its target at once.
void trackSubjects(CameraRig& rig, const CameraScene& scene, SmoothingRate rate) {
    auto& tracked = rig.framing.tracked;
    std::array<float, decltype(FramingState::tracked)::capacity> framing{};
    std::array<float, framing.size()> holes{};
    for (const Subject& subject : scene.subjects) {
        const float wanted = wantedFraming(rig, scene, subject);
        const bool hasHole = wantsHole(rig, subject, wanted);
        TrackedSubject* found =
            std::ranges::find(tracked, subject.id, [](const TrackedSubject& each) { return each.subject.id; });
        if (found == tracked.end() && (wanted > 0.0f || hasHole)) {
            tracked.push({.subject = subject, .floor = subject.body.feet.y()});
        }
        if (found != tracked.end()) {
            found->subject = subject;
            framing[static_cast<std::size_t>(found - tracked.begin())] = wanted;
            holes[static_cast<std::size_t>(found - tracked.begin())] = hasHole ? 1.0f : 0.0f;
        }
    }
    constexpr float floorRise = 0.03f; // The fraction of the gap that one tick closes. A jump is over before it shows.
    for (std::size_t index = 0; index < tracked.size(); ++index) {
        TrackedSubject& each = tracked[index];
        each.framed.approach(framing[index], rate);
        each.hole.approach(holes[index], rate);
        const float feet = each.subject.body.feet.y();
        each.floor = std::clamp(mix(each.floor, feet, floorRise), feet - rig.mixed.camera.jumpHeight, feet);
    }
    tracked.keepIf([](const TrackedSubject& each) {
        return each.framed.lead + each.framed.value + each.hole.lead + each.hole.value > 1e-4f;
    });
}

/// Returns the degrees by which the camera would have to turn to face its subjects.
float wantedTurn(const CameraRig& rig) {
    const FramingState& framing = rig.framing;
    Vec3 direction = Vec3::Zero();
    float total = 0.0f;
    for (const TrackedSubject& each : framing.tracked) {
        if (each.subject.role == SubjectRole::Teammate ||
            (framing.lock.target && framing.lock.target != each.subject.id)) {
            continue;
        }
        // A subject that is beside or above the player has no steady direction.
        const Vec3 offset = each.subject.centre() - rig.camera.chest;
        const float steadiness = smoothStep(1.0f, 4.0f, flat(offset).norm() - 0.5f * std::abs(offset.y()));
        const float weight = each.framed.value * (framing.lock.target ? 1.0f : each.subject.weight);
        direction += flat(offset).normalized() * (weight * steadiness);
        total += weight;
    }
    if (total <= 0.0f) {
        return 0.0f;
    }
    constexpr float lockedYawRange = 8.0f;
    const float range = framing.lock.target ? lockedYawRange : rig.mixed.camera.framing.yawRange;
    const float angle = wrapDegrees(yawOf(direction) - rig.camera.circle.yaw);
    const float strength = direction.norm() / std::max(total, 1.0f) * (1.0f - saturate(rig.constraints.yawWeight));
    return (angle - std::clamp(angle, -range, range)) * strength;
}

void startSubjects(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start) {
    rig.framing.tracked.clear();
    rig.framing.turnRate = Smoothed(0.0f);
    trackSubjects(rig, scene, {});
    if (const float turn = wantedTurn(rig); turn != 0.0f && rig.mixed.camera.framing.turnRate > 0.0f) {
        CameraInput turned = input;
        turned.startYaw = rig.camera.circle.yaw + turn;
        followStage.start(rig, scene, turned, start);
    }
}

void tickSubjects(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    FramingState& framing = rig.framing;
    if (scene.subjects.empty() && framing.tracked.empty() && framing.turnRate.value == 0.0f) {
        return;
    }
    const CameraSettings& settings = rig.mixed.camera;
    trackSubjects(rig, scene, SmoothingRate::settlingIn(settings.framing.time));

    // The circle itself turns, so the camera stays as it is when the subject goes.
    constexpr float turnsPerSecond = 4.0f;
    constexpr float turnEaseTime = 0.25f;
    const float fastest =
        std::min((framing.lock.target ? 2.0f : 1.0f) * settings.framing.turnRate, 0.9f * settings.maxTurnRate);
    framing.turnRate.settle(std::clamp(wantedTurn(rig) * turnsPerSecond, -fastest, fastest), turnEaseTime);
    if (framing.turnRate.value != 0.0f) {
        rig.camera.circle.yaw = wrapDegrees(rig.camera.circle.yaw + framing.turnRate.value * tickSeconds);
    }
}

} // namespace

/// Eases subjects into and out of the framing, and turns the camera toward them.
const CameraStage subjectStage{.start = startSubjects, .tick = tickSubjects};

} // namespace sightline
