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

    bool jump = false; ///< Held. It acts when pressed.
    bool fire = false; ///< Held.
    /// In the world. The game sees no more of the camera than this. Without it the aim is the character's facing.
    std::optional<Aim> aim{};
};

struct GameState {
    CharacterState character;

    std::vector<TargetState> targets; ///< One for each of the setup's. The host resizes it when it edits those.
    int reloadTicks = 0;
    bool jumpHeld = false;
};

enum class EventKind : std::uint8_t { Jump, Land, Fire, Hit, Respawn };

struct GameEvent {
    EventKind kind = EventKind::Jump;
    std::uint32_t actor = 0; ///< The target that was hit.
};

struct GameEvents {
    FixedList<GameEvent, 16> list{};
    std::optional<Shot> shot{};
    bool respawned = false;
};

struct GameStart {
    Vec3 feet = Vec3::Zero();
    float yaw = 0.0f;
    Vec3 velocity = Vec3::Zero();
};

/// At the spawn, unless told otherwise.
[[nodiscard]] GameState startGame(const GameSetup& setup, const CollisionWorld& level,
                                  const std::optional<GameStart>& start = {});

/// One tick of the character, the targets and the gun. The camera follows afterwards, and never acts on the game.
GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input);

/// Whether the same input plays out the same in both, which it does if only their cameras and cutouts differ.
[[nodiscard]] bool playTheSame(const GameSetup& a, const GameSetup& b);

} // namespace sightline
