#include "project/document/project_properties.h"

#include "project/properties/measures.h"

namespace sightline {
namespace {

template <class S> Schema<S> ruleSchema() {
    return Schema<S>().choice("severity", &S::severity, {severityNames.begin(), severityNames.end()},
                              "An error that is not accepted fails the audit. Off skips the rule.");
}

} // namespace

template <> const Schema<AuditSettings>& schemaOf() {
    using S = AuditSettings;
    static const auto schema =
        Schema<S>()
            .add("spacing", &S::spacing, metres(0.1f, 50),
                 "The distance between the places that are checked. A wide spacing can miss a doorway.")
            .add("headings", &S::headings, {"", 1, 72, 0.1f},
                 "The camera headings that are tried at each place, walking and running.")
            .add("min_area", &S::minArea, {"m²", 0, 1e6f, 0.05f},
                 "A problem on less floor than this is not reported. Findings about volumes are always reported.")
            .add("region.centre", &S::regionCentre, worldRange,
                 "The middle of the part that is audited. Auto is the spawn.")
            .add("region.radius", &S::regionRadius, {"m", 0, 100'000, 0.5f},
                 "The region's horizontal radius. 0 is the whole level.")
            .include("player_hidden.", &S::playerHidden,
                     ruleSchema<PlayerHiddenSettings>().add(
                         "min_visible", &PlayerHiddenSettings::minVisible, fractionRange,
                         "The fraction of the player above the knee that must be visible."))
            .include(
                "void_in_view.", &S::voidInView,
                ruleSchema<VoidInViewSettings>().add("max_share", &VoidInViewSettings::maxFraction, fractionRange,
                                                     "The fraction of the frame that may show the level's back faces."))
            .include("floor_cut.", &S::floorCut,
                     ruleSchema<FloorCutSettings>().add(
                         "max_share", &FloorCutSettings::maxFraction, fractionRange,
                         "The fraction of the floor around the player's feet that the cutout may remove."))
            .include("shot_stops_short.", &S::shortShot,
                     ruleSchema<ShortShotSettings>()
                         .add("distance", &ShortShotSettings::distance, metres(2, 200),
                              "Targets are tried up to this far ahead. Past trace.close_distance, every ramp and "
                              "platform stops a shot.")
                         .add("max_rise", &ShortShotSettings::maxRise, metres(0, 100),
                              "At a target that stands higher, or more than half as high as far, the player is "
                              "expected to aim up.")
                         .add("min_spread", &ShortShotSettings::minSpread, angles(0, 360),
                              "A place counts once the headings that fail add up to this much."))
            .include("camera_whip.", &S::cameraWhip,
                     ruleSchema<CameraWhipSettings>()
                         .add("max_yaw_rate", &CameraWhipSettings::maxYawRate, {"°/s", 1, 100'000, 1},
                              "How fast a volume may turn the camera.")
                         .add("max_acceleration", &CameraWhipSettings::maxAcceleration, {"m/s²", 1, 100'000, 1},
                              "How hard a volume may move the eye.")
                         .add("max_backward", &CameraWhipSettings::maxBackward, metres(0.01f, 1000),
                              "How far a volume may tug the eye backward while the player runs on."))
            .include("volume_conflict.", &S::volumeConflict, ruleSchema<VolumeConflictSettings>())
            .include("volume_unreachable.", &S::volumeUnreachable,
                     ruleSchema<VolumeUnreachableSettings>().add(
                         "min_weight", &VolumeUnreachableSettings::minWeight, fractionRange,
                         "The weight that a volume must reach somewhere on the floor."))
            .include(
                "surroundings_hidden.", &S::surroundingsHidden,
                ruleSchema<SurroundingsHiddenSettings>()
                    .add("radius", &SurroundingsHiddenSettings::radius, metres(1, 20),
                         "How far from the player the surroundings are checked.")
                    .add("min_visible", &SurroundingsHiddenSettings::minVisible, fractionRange,
                         "Of the places in the picture that the character can see, this fraction must be visible."))
            .include("player_out_of_frame.", &S::playerOutOfFrame, ruleSchema<PlainRuleSettings>())
            .include("floor_unseen.", &S::floorUnseen, ruleSchema<PlainRuleSettings>())
            .include("rail_in_geometry.", &S::railInGeometry, ruleSchema<PlainRuleSettings>())
            .include("subject_unframed.", &S::subjectUnframed, ruleSchema<PlainRuleSettings>());
    return schema;
}

} // namespace sightline
