#include "project/document/project_properties.h"

#include "project/document/migration.h"
#include "project/properties/game_properties.h"

namespace sightline {
namespace {

Schema<LevelSource> levelSchema() {
    using S = LevelSource;
    return Schema<S>()
        .add("file", &S::file, "The level mesh. A project may have none.")
        .add("scale", &S::scale, {"", 1e-6f, 1e6f, 0.001f},
             "Metres per unit of the level file. It overrides the unit that the file declares.")
        .choice("up", &S::up, {"y", "z"}, "The level file's up axis. It overrides the axis that the file declares.")
        .add("keep_sky", &S::keepSky,
             "Keeps what looks like a sky dome or box. Otherwise it is not drawn, does not collide, and does not count "
             "toward the level's size.")
        .add("texture_budget", &S::textureBudget, {"MB", 16, 65'536, 8},
             "The memory that the textures of the level and the props may take. The largest are scaled down to fit.");
}

Schema<ExportSettings> exportSchema() {
    using S = ExportSettings;
    return Schema<S>()
        .choice("engine", &S::engine, {engineNames.begin(), engineNames.end()},
                "The engine decides the export's axes, units and curve format.")
        .add("folder", &S::folder, "The folder that exports are written to.")
        .choice("turn", &S::turn, {"0", "90", "180", "270", "engine"},
                "Degrees to the right by which the engine's importer rotated the level. Volumes and actors are rotated "
                "to match. With engine, it is 270 for Unreal, 180 for Unity and 0 for Godot.")
        .add("collision", &S::collision, "Also exports the collision mesh, for checking a port of the runtime.")
        .add("on_save", &S::onSave, "The editor exports after every save.")
        .add("live", &S::live, "The editor exports after every edit, for a running game to reload.")
        .add("captures", &S::captures,
             "The folder in which the editor looks for a game's new captures. If it is empty, that is captures in the "
             "export folder.");
}

Schema<Spawn> spawnSchema() {
    return Schema<Spawn>()
        .position("position", &Spawn::position,
                  "Where the player's feet start. Auto uses the level's own marker, or picks an open floor.")
        .yaw("yaw", &Spawn::yaw, "The direction that the player and the camera face at the start.");
}

Schema<CharacterLook> characterLookSchema() {
    using S = CharacterLook;
    constexpr ByMotion<const char*> uses{
        {"standing still and riding", "walking", "running", "rising in a jump", "falling", "dashing", "gliding"}};
    Schema<S> schema;
    schema.add("model", &S::model, "A rigged glTF or FBX file to draw as the player. It has no effect on the game.")
        .add("model_yaw", &S::yaw, anyYaw, "Turns the model to the right, if it does not face the way that it runs.");
    for (const Motion motion : allMotions) {
        schema.element("clips." + std::string(motionNames[motion]), &S::clips, motion,
                       std::string("The model's clip for ") + uses[motion] +
                           ". If it is empty, a clip is matched by name. With none, another motion's clip stands in.");
    }
    return schema;
}

/// The inspector and the reference page show the defaults of a new project.
Schema<Project> withChangedDefaults(Schema<Project> schema) {
    for (const ChangedDefault& change : changedDefaults()) {
        schema.setDefault(change.key, {change.value});
    }
    return schema;
}

} // namespace

template <> const Schema<Project>& schemaOf() {
    static const auto schema =
        withChangedDefaults(Schema<Project>()
                                .include("level.", &Project::level, levelSchema())
                                .add("level.back_faces", &Project::drawsBackFaces,
                                     "Whether the game view draws one-sided faces from behind. Engines do not. Such a "
                                     "face still collides, casts its shadow and leaves its stump.")
                                .include("spawn.", &Project::spawn, spawnSchema())
                                .include("", &Project::game, schemaOf<GameSettings>())
                                .include("character.", &Project::character, characterLookSchema())
                                .gather("character.")
                                .include("audit.", &Project::audit, schemaOf<AuditSettings>())
                                .include("export.", &Project::exporting, exportSchema()));
    return schema;
}

} // namespace sightline
