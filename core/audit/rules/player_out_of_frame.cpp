#include "audit/rule.h"

#include "base/text/numbers.h"
#include "project/document/project_properties.h"

namespace sightline {
namespace {

/// The runs that lose the player, of those that start at one cell.
struct LostRuns {
    float fraction = 0.0f;
    float seconds = 0.0f; ///< The longest time out of frame.
    std::size_t direction = 0;
    bool runs = false;
};

constexpr std::array runDirections{"away from the camera", "to the right", "toward the camera", "to the left"};

/// Moves the player to each edge of the circle and on, at both paces, under the volume blend that `rig` has.
LostRuns simulateRuns(const AuditContext& context, CameraRig rig, const Vec3& feet) {
    constexpr int ticks = 3 * ticksPerSecond / 2;
    const GameSetup& setup = context.stage.setup;
    CameraScene scene = setup.cameraScene();
    scene.holdVolumes = true;
    const float runSpeed = setup.settings.character.runSpeed;
    LostRuns lost;
    for (const bool runs : {false, true}) {
        const float speed = runs ? runSpeed : std::min(rig.mixed.camera.walkSpeed, runSpeed);
        for (std::size_t direction = 0; direction < runDirections.size(); ++direction) {
            startView(rig, scene, {.player = feet}, {.runWeight = runs ? 1.0f : 0.0f});
            const Vec3 step =
                forwardOf(rig.camera.view.aim.yaw + 90.0f * static_cast<float>(direction)) * speed * tickSeconds;
            float seconds = 0.0f;
            for (int tick = 1; tick <= ticks; ++tick) {
                previewCamera(rig, scene, {.player = feet + step * static_cast<float>(tick), .ground = feet.y()});
                seconds += rig.camera.view.pose.shows(scene.playerCentre(rig.camera.view)) ? 0.0f : tickSeconds;
            }
            lost.fraction += seconds > 0.0f ? 0.5f / runDirections.size() : 0.0f;
            if (seconds > lost.seconds) {
                lost = {lost.fraction, seconds, direction, runs};
            }
        }
    }
    return lost;
}

CameraRig blendAt(const CellBatch& batch, std::size_t cell) {
    CameraRig rig;
    startView(rig, batch.context().stage.setup.cameraScene(), {.player = batch.feet(cell)});
    return rig;
}

void checkFrame(const CellBatch& batch, RuleOutcome& outcome) {
    std::vector<float> fractions(batch.size());
    std::optional<std::pair<CameraRig, float>> last;
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        if (const std::size_t other = batch.representative(cell); other != cell) {
            fractions[cell] = fractions[other];
        } else {
            const CameraRig rig = blendAt(batch, cell);
            if (rig.constraints.hasRig) {
                continue; // A straight run would leave its volume. floor-unseen checks it instead.
            }
            if (!last || last->first.mixed != rig.mixed || last->first.constraints != rig.constraints) {
                last.emplace(rig, simulateRuns(batch.context(), rig, batch.feet(cell)).fraction);
            }
            fractions[cell] = last->second;
        }
        if (fractions[cell] > 0.0f) {
            outcome.violations.push_back({cell, fractions[cell]});
        }
    }
}

std::optional<Finding> describeFrame(const CellBatch& batch, const Violation& /*violation*/) {
    const CameraRig rig = blendAt(batch, 0);
    const LostRuns lost = simulateRuns(batch.context(), rig, batch.feet(0));
    if (lost.seconds <= 0.0f) {
        return std::nullopt;
    }
    Finding finding{.position = batch.feet(0),
                    .yaw = rig.camera.view.aim.yaw,
                    .runs = lost.runs,
                    .value = lost.seconds,
                    .message =
                        fmt::format("A player who {} {} leaves the picture for {} s.", lost.runs ? "runs" : "walks",
                                    runDirections[lost.direction], formatRounded(lost.seconds, 1))};
    if (batch.context().scenario.project.game.view.camera.frameLimit <= 0.0f) {
        finding.fix = {"Turn on the frame limit", [](Project& project) {
                           project.game.view.camera.frameLimit =
                               schemaOf<Project>().find("camera.frame_limit")->defaultValue.number;
                       }};
    }
    return finding;
}

} // namespace

Rule playerOutOfFrameRule() {
    return withSettings<&AuditSettings::playerOutOfFrame>(
        {.kind = AuditRule::PlayerOutOfFrame,
         .meaning = "A moving player leaves the picture at the edge of the circle.",
         .heatMeaning = "Fraction of runs that lose the player",
         .advice = "A volume turns the frame limit off here. Remove that override, or make the circle smaller than the "
                   "distance.",
         .check = checkFrame,
         .describe = describeFrame});
}

} // namespace sightline
