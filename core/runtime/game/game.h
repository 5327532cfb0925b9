#pragma once

#include "actors/target.h"
#include "character/character.h"
#include "trace/shot.h"
#include "volumes/camera_rig.h"

#include <vector>

namespace sightline {

struct GunSettings {
    float damage = 25.0f;
    float interval = 0.25f; ///< s between shots while fire is held.

    bool operator==(const GunSettings&) const = default;
};

struct GameSettings {
    ViewSettings view;
    TraceSettings trace;
    CharacterSettings character;
    GunSettings gun;

    bool operator==(const GameSettings&) const = default;
};

/// All that was authored for one level. It may change between ticks.
struct GameSetup {
    GameSettings settings;
    Vec3 spawn = Vec3::Zero();
    float spawnYaw = 0.0f;
    float killHeight = -100.0f; ///< Below this the player respawns.
    std::vector<TargetSettings> targets;
    VolumeSet volumes;
};

struct GameInput {
    Vec3 move = Vec3::Zero(); ///< As `CharacterInput::move`.
    Vec2 look = Vec2::Zero(); ///< As `CameraInput::look`.
    bool jump = false;        ///< Held. It acts when pressed.
    bool fire = false;        ///< Held.
};

struct GameState {
    CharacterState character;
    CameraRig rig;
    std::vector<TargetState> targets; ///< One for each of the setup's. The host resizes it when it edits those.
    int reloadTicks = 0;
    bool jumpHeld = false;
};

struct GameEvents {
    std::optional<Shot> shot{};
    bool respawned = false;
};

[[nodiscard]] GameState startGame(const GameSetup& setup, const CollisionWorld& level);

/// One tick of the character, the targets, the gun and the camera.
GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input);

} // namespace sightline
