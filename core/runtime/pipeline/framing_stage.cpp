#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

constexpr float framingAspect = 16.0f / 9.0f;

/// Converts points to a pose's own axes: right, up and ahead.
struct ViewSpace {
    explicit ViewSpace(const CameraPose& pose)
        : eye(pose.eye), right(pose.right()), forward(pose.forward()), upward(right.cross(forward)) {}

    [[nodiscard]] Vec3 operator()(const Vec3& point) const {
        return {(point - eye).dot(right), (point - eye).dot(upward), (point - eye).dot(forward)};
    }

    Vec3 eye;
    Vec3 right;
    Vec3 forward;
    Vec3 upward;
};

/// Calls `visit(centre, radius)` for each subject. One that is only partly framed counts as partly at the player.
template <class Visit> void forEachFramed(const CameraRig& rig, const Visit& visit) {
    for (const TrackedSubject& each : rig.framing.tracked) {
        if (each.framed.value > 0.0f) {
            visit(mix(rig.camera.chest, each.subject.centre(), each.framed.value),
                  each.subject.framedRadius() * each.framed.value);
        }
    }
}

float strongestFraming(const CameraRig& rig) {
    float strongest = 0.0f;
    for (const TrackedSubject& each : rig.framing.tracked) {
        strongest = std::max(strongest, each.framed.value);
    }
    return strongest;
}

/// Returns the move of the eye (right, up and back) that fits the player and the subjects into the picture, with the
/// least backing off.
Vec3 moveToFit(const CameraRig& rig, const CameraScene& scene, const ViewSpace& toView) {
    constexpr float usedPart = 0.75f; // The rest of the picture covers the smoothing's lag.
    const float strength = strongestFraming(rig);
    if (strength <= 0.0f) {
        return Vec3::Zero();
    }
    const Eigen::Array2f slopes =
        Eigen::Array2f(framingAspect, 1.0f) * (usedPart * std::tan(radians(rig.camera.view.pose.fov / 2.0f)));
    const Eigen::Array2f padding = (1.0f + slopes.square()).sqrt();
    // Without backing off, the eye would have to move by at least `low` and at most `high`.
    Eigen::Array2f low = Eigen::Array2f::Constant(std::numeric_limits<float>::lowest());
    Eigen::Array2f high = -low;
    const auto include = [&](const Vec3& centre, float radius) {
        const Vec3 seen = toView(centre);
        const Eigen::Array2f room = slopes * seen.z() - padding * radius;
        low = low.max(seen.head<2>().array() - room);
        high = high.min(seen.head<2>().array() + room);
    };
    include(rig.camera.chest, 0.6f * scene.player.height);
    forEachFramed(rig, include);

    const float back =
        std::clamp(((low - high) / (2.0f * slopes)).maxCoeff(), 0.0f, rig.mixed.camera.framing.maxBackOff);
    const Eigen::Array2f between = (low + high) / 2.0f;
    const Eigen::Array2f centred =
        (toView(rig.framing.middle(rig.camera.chest)) - toView(rig.camera.chest)).head<2>().array() / 2.0f;
    const Eigen::Array2f slide =
        centred.max((low - slopes * back).min(between)).min((high + slopes * back).max(between));
    // A camera that is closer than the player needs is left alone until a subject counts.
    return Vec3(slide.x(), slide.y(), back) * smoothStep(0.0f, 0.5f, strength);
}

/// Returns how much farther the eye must back off at once, for a subject that has outrun the smoothing.
float overdueBackOff(const CameraRig& rig, const ViewSpace& toView) {
    const FramingState& framing = rig.framing;
    const float fov = std::min(rig.camera.view.pose.fov + framing.widening.value, 170.0f);
    const Eigen::Array2f slopes = Eigen::Array2f(framingAspect, 1.0f) * (0.95f * std::tan(radians(fov / 2.0f)));
    float overdue = 0.0f;
    for (const TrackedSubject& each : framing.tracked) {
        const Vec3 seen =
            toView(each.subject.centre()) - Vec3(framing.right.value, framing.upward.value, -framing.back.value);
        overdue = std::max(overdue, ((seen.head<2>().array().abs() / slopes).maxCoeff() - seen.z()) *
                                        smoothStep(0.98f, 1.0f, each.framed.value));
    }
    constexpr float maxStep = 0.3f; // Any more in one tick would be a pop.
    return std::min({overdue, maxStep, std::max(rig.mixed.camera.framing.maxBackOff - framing.back.value, 0.0f)});
}

bool isAtRest(const Smoothed<float>& number) { return number.value == 0.0f && number.lead == 0.0f; }

void fitSubjects(CameraRig& rig, const CameraScene& scene, float time) {
    FramingState& framing = rig.framing;
    if (framing.tracked.empty() && isAtRest(framing.right) && isAtRest(framing.upward) && isAtRest(framing.back)) {
        return;
    }
    const ViewSpace toView(rig.camera.view.pose);
    const Vec3 move = moveToFit(rig, scene, toView);
    framing.right.settle(move.x(), 0.6f * time);
    framing.upward.settle(move.y(), 0.6f * time);
    framing.back.settle(move.z(), move.z() > framing.back.value ? 0.6f * time : 1.5f * time);
    framing.back.value += overdueBackOff(rig, toView);
    rig.camera.view.pose.eye +=
        toView.right * framing.right.value + toView.upward * framing.upward.value - toView.forward * framing.back.value;
}

void startFraming(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/,
                  const CameraStart& /*start*/) {
    rig.framing.right = rig.framing.upward = rig.framing.back = Smoothed(0.0f);
    fitSubjects(rig, scene, 0.0f);
}

void tickFraming(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    fitSubjects(rig, scene, rig.mixed.camera.framing.time);
}

/// Returns the field of view that shows every framed subject from the final pose.
float fovToFit(const CameraRig& rig) {
    constexpr float usedPart = 0.88f;
    const ViewSpace toView(rig.camera.view.pose);
    float slope = 0.0f;
    forEachFramed(rig, [&](const Vec3& centre, float radius) {
        const Vec3 seen = toView(centre);
        slope = std::max(slope, std::max((std::abs(seen.x()) + radius) / framingAspect, std::abs(seen.y()) + radius) /
                                    std::max(seen.z(), 0.1f));
    });
    return 2.0f * degrees(std::atan(slope / usedPart));
}

void widenToFit(CameraRig& rig, float time) {
    FramingState& framing = rig.framing;
    if (framing.tracked.empty() && isAtRest(framing.widening)) {
        return;
    }
    CameraView& view = rig.camera.view;
    const float needed = std::max(std::min(fovToFit(rig), rig.mixed.camera.framing.maxFov) - view.pose.fov, 0.0f) *
                         smoothStep(0.0f, 0.5f, strongestFraming(rig));
    framing.widening.settle(needed, needed > framing.widening.value ? 0.4f * time : 1.5f * time);
    view.pose.fov = std::min(view.pose.fov + framing.widening.value, 170.0f);
    for (const TrackedSubject& each : framing.tracked) {
        if (const Vec3 offset = flat(each.subject.body.feet - view.player);
            framing.lock.target == each.subject.id && offset.norm() > 0.1f) {
            view.aim.yaw = yawOf(offset);
        }
    }
}

void startLens(CameraRig& rig, const CameraScene& /*scene*/, const CameraInput& /*input*/,
               const CameraStart& /*start*/) {
    rig.framing.widening = Smoothed(0.0f);
    widenToFit(rig, 0.0f);
}

void tickLens(CameraRig& rig, const CameraScene& /*scene*/, const CameraInput& /*input*/) {
    widenToFit(rig, rig.camera.view.cut ? 0.0f : rig.mixed.camera.framing.time);
}

} // namespace

/// Slides the following camera and backs it off, until the subjects are in the picture with the player.
const CameraStage framingStage{.start = startFraming, .tick = tickFraming};

/// Widens the view if the subjects still do not fit, whatever placed the eye. It also aims at a locked target.
const CameraStage lensStage{.start = startLens, .tick = tickLens};

} // namespace sightline
