#pragma once

#include "actors/actor_world.h"
#include "character/player_state.h"
#include "game/events.h"
#include "moves/carry.h"
#include "moves/dash.h"
#include "moves/glide.h"
#include "moves/ride.h"
#include "pipeline/camera_pipeline.h"
#include "properties/setting.h"

#include <vector>

namespace sightline {

struct GunSettings {
    float damage = 25.0f;
    float interval = 0.25f;

    void declare(SettingDeclarer& out) const {
        out.number("damage", damage, damageRange, "The damage that one shot does to a target.");
        out.number("interval", interval, secondsUpTo(60), "The time between shots while fire is held.");
    }

    bool operator==(const GunSettings&) const = default;
};

struct GameSettings {
    ViewSettings view;
    TraceSettings trace;
    CharacterSettings character;
    GunSettings gun;
    DashSettings dash;
    GlideSettings glide;
    CarrySettings carry;
    BoulderSettings boulder;
    TurtleSettings turtle;

    void declare(SettingDeclarer& out) const {
        out.group("", view);
        out.group("trace.", trace);
        out.group("character.", character);
        out.group("gun.", gun);
        out.group("dash.", dash);
        out.group("", glide);
        out.group("carry.", carry);
        out.group("boulder.", boulder);
        out.group("turtle.", turtle);
    }

    bool operator==(const GameSettings&) const = default;
};

/// Everything that was authored for one level. It may change between ticks.
struct GameSetup {
    GameSettings settings;
    Vec3 spawn = Vec3::Zero();
    float spawnYaw = 0.0f;
    /// Below this height the player respawns, and an actor returns to where it was placed.
    float killHeight = -100.0f;
    std::vector<ActorSettings> actors;
    VolumeSet volumes;
    std::vector<ShakeSettings> shakes{};
    std::vector<std::uint64_t> actorNames{}; ///< The `hashName` of each actor's name, for signals such as `hit:Lever`.
    std::vector<std::uint32_t> framedActors{}; ///< The actors that any volume frames, in increasing order.

    [[nodiscard]] CameraScene cameraScene(const CollisionWorld* drawn = nullptr) const {
        return {settings.view, volumes, drawn, settings.character.bodyAt(Vec3::Zero()), {}, false, shakes};
    }
};

/// The input for one tick. Each flag says whether the button is held. Jump, dash and use act when first pressed.
struct GameInput {
    Vec3 move = Vec3::Zero(); ///< See `CharacterInput::move`.
    bool jump = false;
    bool dash = false;
    bool use = false;
    bool glide = false;
    bool fire = false;
    /// The aim in world space, which is all that the game knows of the camera. The default is the character's facing.
    std::optional<Aim> aim{};
    /// These two act when first pressed, and only on the camera.
    bool lock = false;
    bool switchTarget = false;
};

/// The game's state, apart from its actors.
struct Player {
    CharacterState character{};
    DashState dash{};
    GlideState glide{};
    CarryState carry{};
    RideState ride{};
    float damage = 0.0f;
    float reloadTicks = 0.0f; ///< While fire is held, the part of a tick that is left over carries to the next shot.
    bool hasThrown = false;   ///< Fire is still held from a throw, and does not shoot.
    GameInput lastInput{};

    [[nodiscard]] PlayerState state() const;
};

struct GameState : Player {
    std::vector<ActorState>
        actors{}; ///< One for each actor of the setup. The host calls `syncActors` after adding or removing any.
};

struct GameStart {
    Vec3 feet = Vec3::Zero();
    float yaw = 0.0f;
    Vec3 velocity = Vec3::Zero();
};

/// Starts a game at `start`, or else at the spawn.
[[nodiscard]] GameState startGame(const GameSetup& setup, const CollisionWorld& level,
                                  const std::optional<GameStart>& start = {});
/// Gives each of the setup's actors a state. It allocates only if there are more actors than before.
void syncActors(std::vector<ActorState>& actors, const GameSetup& setup);

/// Runs one tick of the player and the actors. The camera runs afterwards, and never affects the game.
GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input);
/// The same, with one player's own settings in place of the setup's.
GameEvents tickGame(GameState& game, const GameSetup& setup, const GameSettings& settings, const CollisionWorld& level,
                    const GameInput& input);

/// Call this when the host shifts its world origin.
void shiftGame(Player& player, std::span<ActorState> actors, const Vec3& offset);

/// Returns the dash's direction: along the move input, or else the aim. Like a shot, it is horizontal unless the player
/// aims up or steeply down.
[[nodiscard]] DashIntent dashIntentOf(const CharacterState& character, const GameSettings& settings,
                                      const GameInput& input);

/// Returns whether the setups differ only in their cameras and cutouts, so that the same input plays out the same, and
/// gives the camera the same subjects and signals.
[[nodiscard]] bool sameGameplay(const GameSetup& a, const GameSetup& b);

} // namespace sightline
