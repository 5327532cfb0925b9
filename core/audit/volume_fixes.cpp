#include "audit/rule.h"

#include "base/text/numbers.h"
#include "editing/creation.h"
#include "editing/object_edits.h"
#include "project/document/presets.h"
#include "project/properties/game_properties.h"

namespace sightline {
namespace {

/// Returns a box around the finding's cells on the storey of its worst cell. It is a single box, because the weights of
/// overlapping volumes add up and make the blend end abruptly.
VolumeShape boxAroundFinding(const FloorMap& floor, const Finding& finding) {
    const Vec3 reach(25.0f, 2.0f, 25.0f);
    const Box3 searchBounds(finding.position - reach, finding.position + reach);
    Box3 box(finding.position);
    for (const std::uint32_t cell : finding.cells) {
        if (const Vec3& feet = floor.cells()[cell].feet; searchBounds.contains(feet)) {
            box.extend(feet);
        }
    }
    const Vec3 margin = flat(Vec3::Constant(std::max(floor.spacing(), 1.0f)));
    return drawnVolume(ShapeKind::Box, box.min() - margin, box.max() + margin);
}

VolumeSettings volumeAround(const FloorMap& floor, const Finding& finding) {
    return {.shape = boxAroundFinding(floor, finding), .blendDistance = 2.5f, .blendTime = 3.0f};
}

} // namespace

std::optional<QuickFix> makeIndoorFix(const AuditContext& context, const Finding& finding) {
    // The volume gets the lowest priority, so it would change nothing where another one sets the distance.
    const CameraSettings& base = context.stage.setup.settings.view.camera;
    const CameraSettings here = rigAtRest(context.stage, finding.position, finding.yaw).mixed.camera;
    if (here.collision.mode != CollisionMode::Off ||
        std::abs(here.walk.distance - base.walk.distance) > 0.25f * base.walk.distance) {
        return std::nullopt;
    }
    const VolumeSettings settings = volumeAround(context.floor, finding);
    return QuickFix{"Add a volume with the Indoor preset", [settings](Project& project) {
                        Volume volume{{indoorPresetName}, settings};
                        volume.preset = indoorPresetName;
                        for (const Volume& other : project.volumes) {
                            volume.settings.priority =
                                std::min(volume.settings.priority, other.settings.priority - 1.0f);
                        }
                        addObject(project.volumes, volume);
                        adoptBuiltInPresets(project);
                    }};
}

QuickFix makePitchFix(const AuditContext& context, const Finding& finding, float pitch) {
    VolumeSettings settings = volumeAround(context.floor, finding);
    for (const char* key : {"camera.walk.pitch", "camera.run.pitch"}) {
        setOverride(settings.overrides, slotOf(*schemaOf<ViewSettings>().find(key)), pitch);
    }
    return {"Add a volume that looks down at " + formatNumber(pitch) + "°", [settings](Project& project) {
                Volume volume{{"From above"}, settings};
                for (const Volume& other : project.volumes) {
                    volume.settings.priority = std::max(volume.settings.priority, other.settings.priority + 1.0f);
                }
                addObject(project.volumes, volume);
            }};
}

} // namespace sightline
