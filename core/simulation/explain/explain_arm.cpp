#include "simulation/explain/explain_arm.h"

#include "base/text/encoding.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// A rig from a replay can be older than the latest edit, so its obstacle may be gone.
std::string obstacleName(std::optional<ObjectId> obstacle, const Project& project, const Stage& stage) {
    const std::size_t levelObjects = stage.level.level ? stage.level.level->objects.size() : 0;
    const bool exists =
        obstacle && obstacle->index < (obstacle->kind == ObjectKind::Prop ? project.props.size() : levelObjects);
    // The name of a level that is one mesh would say nothing.
    const bool isWholeLevel = obstacle && obstacle->kind == ObjectKind::Level && levelObjects == 1;
    return exists && !isWholeLevel ? inQuotes(nameOf(*obstacle, project, stage)) : "the level";
}

std::string explainAction(const CameraRig& rig, const std::string& obstacle) {
    const ArmState& arm = rig.arm;
    const CameraCollisionSettings& settings = rig.mixed.camera.collision;
    const std::string lengths = fmt::format("{:.1f} of {:.1f} m", arm.length(), arm.freeArm.norm());
    switch (arm.action()) {
    case ArmAction::Ignoring:
        return fmt::format("Camera stays out: there is a way around {}, so the cutout handles it.", obstacle);
    case ArmAction::PullingIn:
        return fmt::format("Camera pulling in, at {}: {} {} in the way.", lengths, obstacle,
                           arm.now.length < arm.length() ? "is" : "will soon be");
    case ArmAction::Blocked:
        if (settings.mode == CollisionMode::Calm && arm.length() < settings.minDistance + 0.05f) {
            return fmt::format("Camera at its minimum distance, {}: {} is nearer still.", lengths, obstacle);
        }
        return fmt::format("Camera pulled in to {}: {} is in the way.", lengths, obstacle);
    case ArmAction::Holding:
        return fmt::format("Camera holding at {} for {:.1f} s more, in case another wall follows.", lengths,
                           arm.holdLeft);
    case ArmAction::EasingOut:
        return fmt::format("Camera easing out, at {}: the way is clear.", lengths);
    case ArmAction::Clear:
        break;
    }
    return "";
}

} // namespace

std::string explainArm(const CameraRig& rig, const Project& project, const Stage& stage) {
    std::string text = explainAction(rig, obstacleName(rig.arm.tightest().obstacle, project, stage));
    if (rig.lift.height >= 0.05f) {
        text += fmt::format("{}Eye raised by {:.1f} m to clear the ground.", text.empty() ? "" : " ", rig.lift.height);
    }
    return text;
}

CameraPose springArmPose(const CameraRig& rig, const Stage& stage) {
    const ArmState& arm = rig.arm;
    Feelers feelers;
    const Clearance clear =
        measureSpringArm(*stage.cameraWorld, rig.mixed.camera.collision, arm.chest, arm.chest + arm.freeArm, feelers);
    CameraPose pose = rig.camera.view.pose;
    pose.eye = arm.chest + clampLength(arm.freeArm, clear.length);
    return pose;
}

} // namespace sightline
