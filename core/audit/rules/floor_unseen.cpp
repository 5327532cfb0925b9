#include "audit/rule.h"
#include "base/text/encoding.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// How a placed camera misses a player.
struct BlindSpot {
    VolumeId volume = 0;
    CameraPose pose;
    std::optional<Hit> obstacle{}; ///< Without one, the player is outside the picture.
};

std::optional<BlindSpot> blindSpotAt(const Stage& stage, const Vec3& feet) {
    const VolumeSet& volumes = stage.setup.volumes;
    if (std::ranges::none_of(volumes.around(feet),
                             [&](std::uint32_t index) { return volumes.entries()[index].claims[rigSlot]; })) {
        return std::nullopt;
    }
    CameraRig rig;
    const CameraScene scene = stage.cameraScene();
    startView(rig, scene, {.player = feet});
    const PlacedCamera* camera =
        std::ranges::find_if(rig.placed.cameras, [](const PlacedCamera& each) { return each.influence > 0.99f; });
    if (camera == rig.placed.cameras.end()) {
        return std::nullopt;
    }
    BlindSpot miss{camera->volume, rig.camera.view.pose};
    const Vec3 centre = scene.playerCentre(rig.camera.view);
    if (!miss.pose.shows(centre)) {
        return miss;
    }
    // The cutout deals with a post or a low wall, so only something that hides the player's whole place counts.
    const Vec3 aside = rightOf(yawOf(centre - miss.pose.eye)) * 0.8f;
    for (const Vec3& offset : {aside, Vec3(-aside), up(0.45f * scene.player.height), up(0.0f)}) {
        miss.obstacle = stage.drawn->castRay(rayBetween(miss.pose.eye, centre + offset));
        if (!miss.obstacle || stage.cameraWorld->isCulled(*miss.obstacle)) {
            return std::nullopt;
        }
    }
    return miss;
}

void checkUnseen(const CellBatch& batch, RuleOutcome& outcome) {
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        if (const auto miss = blindSpotAt(batch.context().stage, batch.feet(cell))) {
            outcome.violations.push_back({cell, miss->obstacle ? 0.5f : 1.0f, {miss->volume}});
        }
    }
}

std::optional<Finding> describeUnseen(const CellBatch& batch, const Violation& /*violation*/) {
    const auto& [project, stage] = batch.context().scenario;
    const auto miss = blindSpotAt(stage, batch.feet(0));
    if (!miss) {
        return std::nullopt;
    }
    Finding finding{.position = batch.feet(0),
                    .yaw = miss->pose.yaw,
                    .value = 1.0f,
                    .message = fmt::format("The camera of {} cannot see this floor: it is {}.",
                                           inQuotes(nameOfVolume(project, miss->volume)),
                                           miss->obstacle
                                               ? "behind " + inQuotes(nameOf(miss->obstacle->object, project, stage))
                                               : "outside the picture")};
    if (!miss->obstacle) {
        finding.fix =
            makeVolumeFix("Let it pan", miss->volume, [](VolumeSettings& volume) { volume.rig.aim = RigAim::Pan; });
    }
    return finding;
}

} // namespace

Rule floorUnseenRule() {
    return withSettings<&AuditSettings::floorUnseen>(
        {.kind = AuditRule::FloorUnseen,
         .meaning = "A fixed or rail camera cannot see some of its volume's floor.",
         .heatMeaning = "Behind something (50%), or outside the picture (100%)",
         .advice = "Move the eye or the rail, or shrink the volume and give this floor a camera of its own.",
         .check = checkUnseen,
         .describe = describeUnseen});
}

} // namespace sightline
