#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

bool canSee(const CameraRig& rig, const CameraScene& scene, const Subject& subject) {
    const Vec3 head = subject.body.feet + up(0.9f * subject.body.height);
    return scene.world == nullptr || !scene.world->castRay(rayBetween(rig.camera.chest, head, RayFilter::IgnoreActors));
}

/// Returns the visible enemy in range with the lowest cost. `costOf(subject)` is negative for one that does not count.
template <class Cost>
std::optional<SubjectId> bestTarget(const CameraRig& rig, const CameraScene& scene, const Cost& costOf) {
    std::optional<SubjectId> best;
    float lowest = std::numeric_limits<float>::max();
    for (const Subject& subject : scene.subjects) {
        if (subject.role != SubjectRole::Enemy ||
            (subject.centre() - rig.camera.chest).norm() > rig.mixed.camera.framing.lockRange) {
            continue;
        }
        if (const float cost = costOf(subject); cost >= 0.0f && cost < lowest && canSee(rig, scene, subject)) {
            lowest = cost;
            best = subject.id;
        }
    }
    return best;
}

const Subject* lockedSubject(const CameraRig& rig, const CameraScene& scene) {
    const auto found = std::ranges::find(scene.subjects, rig.framing.lock.target,
                                         [](const Subject& each) { return std::optional(each.id); });
    return found != scene.subjects.end() ? &*found : nullptr;
}

void pressLock(CameraRig& rig, const CameraScene& scene) {
    constexpr float degreesPerMetre = 3.0f; // A near enemy at the side wins over a far one ahead.
    const auto costOf = [&](const Subject& subject) {
        const Vec3 offset = subject.centre() - rig.camera.chest;
        return std::abs(wrapDegrees(yawOf(offset) - rig.camera.view.aim.yaw)) + degreesPerMetre * offset.norm();
    };
    rig.framing.lock = {rig.framing.lock.target ? std::nullopt : bestTarget(rig, scene, costOf)};
}

/// Goes to the next enemy on the right, and so round all of them.
void pressSwitch(CameraRig& rig, const CameraScene& scene) {
    const Subject* current = lockedSubject(rig, scene);
    if (current == nullptr) {
        return;
    }
    const auto costOf = [&](const Subject& subject) {
        const float angle =
            wrapDegrees(yawOf(subject.centre() - rig.camera.chest) - yawOf(current->centre() - rig.camera.chest));
        if (subject.id == current->id) {
            return -1.0f;
        }
        return angle > 0.0f || (angle == 0.0f && subject.id > current->id) ? angle : angle + 360.0f;
    };
    rig.framing.lock = {bestTarget(rig, scene, costOf).value_or(current->id)};
}

void startLockOn(CameraRig& rig, const CameraScene& /*scene*/, const CameraInput& /*input*/,
                 const CameraStart& /*start*/) {
    rig.framing.lock = {};
}

void tickLockOn(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    for (const Signal& signal : input.fired) {
        if (signal.name == SignalName::of(lockSignal)) {
            pressLock(rig, scene);
        } else if (signal.name == SignalName::of(switchSignal)) {
            pressSwitch(rig, scene);
        }
    }
    LockOn& lock = rig.framing.lock;
    if (!lock.target) {
        return;
    }
    constexpr std::uint32_t ticksPerRay = 4;
    const FramingSettings& settings = rig.mixed.camera.framing;
    const Subject* target = lockedSubject(rig, scene);
    if (target != nullptr && rig.ticks % ticksPerRay == 1) {
        lock.hiddenSeconds = canSee(rig, scene, *target) ? 0.0f : lock.hiddenSeconds + ticksPerRay * tickSeconds;
    }
    if (target == nullptr || lock.hiddenSeconds > settings.lockGrace ||
        (target->centre() - rig.camera.chest).norm() > 1.2f * settings.lockRange) {
        lock = {};
    }
}

} // namespace

/// Chooses the enemy that the player has locked on to, and lets it go when it is gone, far away or hidden for long.
const CameraStage lockOnStage{.start = startLockOn, .tick = tickLockOn};

} // namespace sightline
