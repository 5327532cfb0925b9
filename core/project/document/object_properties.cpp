#include "project/document/objects.h"
#include "project/properties/schema.h"

namespace sightline {
namespace {

constexpr NumberRange priorityRange{"", -1e6f, 1e6f, 0.1f};

/// Starts the schema of a kind of object with its name.
template <class Object> Schema<Object> named(const char* help = "Its name in the editor and on the command line.") {
    return Schema<Object>().include("", &Object::identity, Schema<Identity>().add("name", &Identity::name, help));
}

Schema<Identity> outlinerFlags() {
    return Schema<Identity>()
        .editorFlag("hidden", &Identity::hidden, "Hides it in the editor's view. The game still has it.")
        .editorFlag("locked", &Identity::locked,
                    "Prevents picking, moving or deleting it, and editing it in the inspector.");
}

Schema<VolumeShape> shapeSchema() {
    using S = VolumeShape;
    return Schema<S>()
        .choice("shape", &S::kind, {"box", "sphere", "cylinder", "prism"}, "A prism is a drawn outline with a height.")
        .position("position", &S::position, "The centre.")
        .size("size", &S::size, 0.01f, "The width, height and depth. The player is inside when their feet are.")
        .yaw("yaw", &S::yaw, "The rotation about the vertical axis.")
        .add("outline", &S::outline, worldRange,
             "A prism's corners, in the volume's local space. They set its width and depth.");
}

Schema<RigSettings> rigSchema() {
    using S = RigSettings;
    return Schema<S>()
        .choice("rig", &S::kind, {"follow", "fixed", "rail"},
                "The camera follows the player, stays in one place, or slides along a rail.")
        .position("eye", &S::eye, "The position of a fixed camera, in world space.")
        .position("rail", &S::rail, "The eye slides along a smooth curve through these points, in world space.")
        .add("rail_lead", &S::railLead, metres(-1000, 1000),
             "How far along the rail the eye is from the place nearest to the player.")
        .add("rail_speed", &S::railSpeed, speeds(0.1f, 1000), "The eye's top speed along the rail.")
        .choice("aim", &S::aim, {"pan", "hold"}, "A fixed or rail camera pans to follow the player, or holds its aim.")
        .yaw("eye_yaw", &S::yaw,
             "The yaw that it holds or starts from. Auto holds on the volume's centre, or starts on the player.")
        .add("eye_pitch", &S::pitch, angles(-90, 90),
             "The pitch that it holds or starts from. Auto works as for the yaw.")
        .add("dead_zone", &S::deadZone, {"", 0, 0.9f},
             "The fraction of the picture in which the player moves without a pan.")
        .add("pan_time", &S::panTime, secondsUpTo(10), "The time for a pan, or a slide along the rail, to catch up.");
}

Schema<VolumeSettings> volumeSettingsSchema() {
    using S = VolumeSettings;
    return Schema<S>()
        .include("", &S::shape, shapeSchema())
        .add("priority", &S::priority, priorityRange,
             "Where volumes overlap, the highest priority gets its weight first. Equal priorities divide it.")
        .add("blend_distance", &S::blendDistance, metres(0, 1000), "How far outside the shape the weight eases to 0.")
        .add("blend_time", &S::blendTime, secondsUpTo(60), "The time for the weight to rise as the player enters.")
        .add("blend_out_time", &S::blendOutTime, secondsUpTo(60),
             "The time for the weight to fall as the player leaves. Auto uses the blend time.")
        .choice("easing", &S::easing, {"smooth", "linear", "ease-in", "ease-out"},
                "How the weight rises across the blend distance.")
        .choice("heading", &S::heading, {"free", "fixed", "line", "point"},
                "The camera's yaw: left to the player, fixed, along a drawn line, or toward a point of interest.")
        .yaw("fixed_yaw", &S::fixedYaw, "The yaw of a fixed heading, in world space.")
        .add("line", &S::line, worldRange,
             "The camera looks along these points, which are in the volume's local space.")
        .position("point", &S::point, "The point of interest, in world space. It is framed together with the player.")
        .add("yaw_range", &S::yawRange, angles(0, 180),
             "How far the camera may turn to either side of the heading. 0 locks it.")
        .add("min_pitch", &S::minPitch, angles(-90, 90), "How far up the camera may look in this volume.")
        .add("max_pitch", &S::maxPitch, angles(-90, 90), "How far down the camera may look in this volume.")
        .include("", &S::rig, rigSchema())
        .add("signal", &S::signal,
             "A signal or game event, such as DoorOpens or hit:Lever. With one, the volume acts after it, wherever the "
             "player is.")
        .add("duration", &S::duration, secondsUpTo(3600), "How long the volume acts after its signal.");
}

Schema<PropSettings> propSettingsSchema() {
    using S = PropSettings;
    return Schema<S>()
        .choice("shape", &S::shape, {"box", "pillar", "ramp", "stairs", "street_light", "mesh"},
                "Ramps and stairs rise along their yaw. A mesh comes from a file.")
        .add("file", &S::file, "A mesh prop's file. The mesh is stretched to the prop's size.")
        .position("position", &S::position, "The centre.")
        .size("size", &S::size, 0.001f, "The width, height and depth.")
        .yaw("yaw", &S::yaw, "The rotation about the vertical axis.")
        .add("colour", &S::colour, "The colour that it is drawn in.")
        .add("never_cut", &S::neverCut, "The cutout never cuts it.");
}

Schema<ActorSettings> actorSettingsSchema() {
    using S = ActorSettings;
    std::vector<std::string> kinds(actorTypes.size());
    std::transform(actorTypes.begin(), actorTypes.end(), kinds.begin(),
                   [](const ActorType* type) { return type->name; });
    return Schema<S>()
        .choice("kind", &S::kind, kinds, "What the actor is, and so how it behaves.")
        .position("position", &S::feet, "The position of its feet.")
        .yaw("yaw", &S::yaw, "The direction that it faces.")
        .add("health", &S::health, {"", 0.001f, 1e9f, 1},
             "A target's health. At 0 it falls over, and soon stands up again.")
        .add("steam_height", &S::steamHeight, metres(0, 500),
             "This turtle's steam height. Auto uses turtle.steam_height.")
        .add("attack_radius", &S::attackRadius, metres(0, 100),
             "This turtle's attack radius. Auto uses turtle.attack_radius.")
        .add("route", &S::route, worldRange, "A turtle walks a loop through these x and z offsets from its position.")
        .add("frame_weight", &S::frameWeight, {"", 0, 10},
             "While it is framed, how hard it pulls the middle of the picture. The player has 1.")
        .add("frame_radius", &S::frameRadius, metres(0, 100),
             "While it is framed, the radius around it that stays in view. Auto fits its body.");
}

} // namespace

Schema<Preset> Preset::schema() { return named<Preset>(); }

Schema<Volume> Volume::schema() {
    return named<Volume>()
        .add("preset", &Volume::preset,
             "The preset whose overrides it uses. The volume's own overrides replace the preset's.")
        .include("", &Volume::settings, volumeSettingsSchema())
        .add("frame", &Volume::frame, "The actors to keep in view with the player.")
        .include("", &Volume::identity, outlinerFlags());
}

Schema<StateCamera> StateCamera::schema() {
    using S = StateCamera;
    return named<S>()
        .choice("state", &S::state, {playerStateNames.begin(), playerStateNames.end()},
                "It applies wherever the player is in this state.")
        .add("priority", &S::priority, priorityRange,
             "Its priority among the volumes. The highest gets its weight first, and equal priorities divide it.")
        .add("blend_time", &S::blendTime, secondsUpTo(60), "The time for its weight to rise once the state begins.")
        .add("blend_out_time", &S::blendOutTime, secondsUpTo(60),
             "The time for its weight to fall once the state ends. Auto uses the blend time.");
}

Schema<Shake> Shake::schema() {
    using S = ShakeSettings;
    return named<Shake>().include(
        "", &Shake::settings,
        Schema<S>()
            .add("event", &S::event, "The signal or game event that starts it, such as explode, hard-land or hit:Boss.")
            .add("strength", &S::strength, {"", 0, 10}, "How hard it shakes. Shakes add up to camera.shake_limit.")
            .add("duration", &S::duration, secondsUpTo(60), "The time for it to die away.")
            .add("radius", &S::radius, metres(0, 10'000),
                 "It fades to nothing with the player this far from the event. 0 does not fade.")
            .add("roll", &S::roll, {"", 0, 1}, "How much it also rolls the camera."));
}

Schema<Prop> Prop::schema() {
    return named<Prop>()
        .include("", &Prop::settings, propSettingsSchema())
        .include("", &Prop::identity, outlinerFlags());
}

Schema<Actor> Actor::schema() {
    return named<Actor>()
        .include("", &Actor::settings, actorSettingsSchema())
        .include("", &Actor::identity, outlinerFlags());
}

Schema<ImportedObject> ImportedObject::schema() {
    using S = ImportedObject;
    return named<S>()
        .add("drawn", &S::drawn, "Switch this off to remove the object from the game's view.")
        .add("collides", &S::collides, "Switch this off to let the player and shots pass through.")
        .add("never_cut", &S::neverCut, "The cutout never cuts it.")
        .include("", &S::identity, outlinerFlags());
}

Schema<PinnedShot> PinnedShot::schema() {
    using S = PinnedShot;
    const auto aimSchema = Schema<Aim>()
                               .yaw("yaw", &Aim::yaw, "The aim's yaw.")
                               .add("pitch", &Aim::pitch, angles(-90, 90), "How far down it aims.")
                               .add("height", &Aim::height, metres(-10, 100),
                                    "The height above the feet at which the ground trace starts.");
    return named<S>()
        .position("position", &S::position, "The position of the shooter's feet.")
        .include("", &S::aim, aimSchema)
        .choice("result", &S::result, {"ground", "direct", "forward", "elevation", "ramp"},
                "The trace that should be the result.")
        .add("object", &S::object, "The name of the object that it should hit. Leave it empty for a miss.")
        .add("end", &S::end, metres(-1e6f, 1e6f), "Where it should stop.")
        .add("tolerance", &S::tolerance, metres(0, 100'000), "How far its end may move before the check fails.");
}

Schema<ProjectTake> ProjectTake::schema() {
    using S = ProjectTake;
    return named<S>()
        .add("file", &S::file, "The take's CSV file.")
        .add("teammate", &S::teammate, "It plays beside the player as a teammate. Up to three takes can.")
        .add("end", &S::end, metres(-1e6f, 1e6f),
             "Where the player should end up. Without it, the check only requires the take to run.")
        .add("events", &S::events,
             "The events that should happen, with their counts. Jumps, landings and misses are not listed.")
        .add("tolerance", &S::tolerance, metres(0, 100'000), "How far its end may move before the check fails.");
}

Schema<BoundProperty> BoundProperty::schema() {
    using S = BoundProperty;
    return named<S>()
        .add("property", &S::property, "The key of a numeric gameplay property, such as gun.damage.")
        .add("upgrade", &S::upgrade, "An upgrade's tag.")
        .add("power", &S::power, "One of the upgrade's powers, by name or by its index from 0.")
        .choice("operation", &S::operation, {"set", "add", "multiply"},
                "Bindings apply in this order, and do nothing at rank 0.");
}

Schema<OwnedUpgrade> OwnedUpgrade::schema() {
    return named<OwnedUpgrade>("An upgrade's tag.")
        .add("rank", &OwnedUpgrade::rank, {"", 0, highestRank, 1}, "The rank that the player has. 0 means not owned.");
}

Schema<Build> Build::schema() {
    return named<Build>().add("ranks", &Build::ranks, "The rank of each upgrade that it has.");
}

Schema<Enemy> Enemy::schema() {
    return named<Enemy>()
        .add("health", &Enemy::health, {"", 0.001f, 1e9f, 1}, "The damage that kills it.")
        .add("armour", &Enemy::armour, {"", 0, 1e9f, 1},
             "A number for metrics to use. The built-in figures ignore it.");
}

Schema<Metric> Metric::schema() {
    return named<Metric>().add(
        "formula", &Metric::formula,
        "Arithmetic over powers, properties and other figures, such as ceil(health / Upgrade.Sword.Edge.Damage).");
}

Schema<Bound> Bound::schema() {
    constexpr NumberRange anyFigure{"", -1e9f, 1e9f, 0.05f};
    return named<Bound>()
        .add("figure", &Bound::figure, "dps, shots_to_kill, time_to_kill, or a metric's name.")
        .add("build", &Bound::build, "The build that it applies to. Leave it empty for all.")
        .add("enemy", &Bound::enemy, "The enemy that it applies to. Leave it empty for all.")
        .add("min", &Bound::min, anyFigure, "The lowest value that passes. Auto has no limit.")
        .add("max", &Bound::max, anyFigure, "The highest value that passes. Auto has no limit.");
}

Schema<AuditStart> AuditStart::schema() {
    return named<AuditStart>().position("position", &AuditStart::position,
                                        "The audit also covers the floor that can be reached from here.");
}

Schema<AcceptedFinding> AcceptedFinding::schema() {
    using S = AcceptedFinding;
    return named<S>()
        .choice("rule", &S::rule, {auditRuleNames.begin(), auditRuleNames.end()}, "The rule that reported the finding.")
        .position("position", &S::position, "It accepts a finding that comes within 2 m of here.")
        .add("area", &S::area, {"m²", 0, 1e9f, 0.1f},
             "A finding that grows to 1.5 times this area is reported again. Auto accepts any size.")
        .add("reason", &S::reason, "Why the finding is acceptable.");
}

} // namespace sightline
