#include "document/project_properties.h"

#include "properties/game_properties.h"
#include "properties/measures.h"

namespace sightline {
namespace {

Schema<Identity> identitySchema() {
    return Schema<Identity>().add("name", &Identity::name, "What the editor and the commands call it.");
}

Schema<LevelSource> levelSchema() {
    using S = LevelSource;
    return Schema<S>()
        .add("file", &S::file, "The level mesh. A project may have none.")
        .add("scale", &S::scale, {"", 1e-6f, 1e6f, 0.001f},
             "Metres per unit of the file, in place of what the file declares.")
        .choice("up", &S::up, {"y", "z"}, "The file's up axis, in place of what the file declares.");
}

Schema<Spawn> spawnSchema() {
    return Schema<Spawn>()
        .add("position", &Spawn::position, anywhere, "Where the player's feet start. Auto picks an open floor.")
        .add("yaw", &Spawn::yaw, anyHeading, "The way that the player and the camera face at the start.");
}

Schema<PropSettings> propSettingsSchema() {
    using S = PropSettings;
    return Schema<S>()
        .choice("shape", &S::shape, {"box", "pillar", "ramp", "stairs", "street_light"},
                "Ramps and stairs rise along their yaw.")
        .add("position", &S::position, anywhere, "The centre.")
        .add("size", &S::size, metres(0.001f, 100'000), "Width, height and depth.")
        .add("yaw", &S::yaw, anyHeading, "The turn about the upright axis.")
        .add("colour", &S::colour, "The colour that it is drawn in.")
        .add("never_cut", &S::neverCut, "The cutout leaves it whole.");
}

} // namespace

template <> const Schema<Project>& schemaOf() {
    static const auto schema = Schema<Project>()
                                   .include("level.", &Project::level, levelSchema())
                                   .include("spawn.", &Project::spawn, spawnSchema())
                                   .include("", &Project::game, schemaOf<GameSettings>());
    return schema;
}

template <> const Schema<Prop>& schemaOf() {
    static const auto schema = Schema<Prop>()
                                   .include("", &Prop::identity, identitySchema())
                                   .include("", &Prop::settings, propSettingsSchema());
    return schema;
}

template <> const Schema<Actor>& schemaOf() {
    static const auto schema =
        Schema<Actor>()
            .include("", &Actor::identity, identitySchema())
            .choice("kind", &Actor::kind, {"target"}, "A target is a capsule of 0.4 by 1.8 m to shoot at.")
            .add("position", &Actor::position, anywhere, "The feet.")
            .add("yaw", &Actor::yaw, anyHeading, "The way that it faces.")
            .add("health", &Actor::health, {"", 0.001f, 1e9f, 1}, "At 0 it falls, and soon stands up again.");
    return schema;
}

} // namespace sightline
