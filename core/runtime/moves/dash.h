#pragma once

#include "actors/actor_world.h"
#include "character/character.h"

namespace sightline {

struct DashSettings {
    float distance = 6.0f;  ///< m, when it is not aimed.
    float duration = 0.2f;  ///< s for that distance. An aimed dash keeps the speed.
    float cooldown = 0.5f;  ///< s from its end.
    float airCount = 1.0f;  ///< Dashes between two landings. A number, so that an upgrade can be bound to it.
    float aimRange = 10.0f; ///< m. 0 turns auto-aim off.
    float aimAngle = 30.0f; ///< Degrees.
    float damage = 50.0f;
    float rebound = 6.0f; ///< m/s upward after a hit in the air, which leaves time for the next dash.

    bool operator==(const DashSettings&) const = default;
};

struct DashState {
    int ticksLeft = 0;
    int usedInAir = 0;
    float cooldown = 0.0f; ///< s
    float speed = 0.0f;
    Vec3 direction = -Vec3::UnitZ();
    std::optional<std::uint32_t> target{};
    /// Hit since the player last stood. It is neither chosen nor in the way, so that a chain goes on past it.
    std::optional<std::uint32_t> justHit{};

    [[nodiscard]] bool isActive() const { return ticksLeft > 0; }
};

/// The first test that a target fails, in the order in which they are made.
enum class AimVerdict : std::uint8_t { Down, JustHit, TooFar, TooWide, Hidden, Fit };

struct AimJudgement {
    AimVerdict verdict = AimVerdict::Fit;
    float distance = 0.0f; ///< From middle to middle.
    float angle = 0.0f;    ///< Degrees from the intended direction.
};

/// Where auto-aim looks from, and along.
struct DashIntent {
    Vec3 from = Vec3::Zero();
    Vec3 direction = -Vec3::UnitZ();
};

[[nodiscard]] AimJudgement judgeTarget(const DashState& dash, const DashSettings& settings, const ActorWorld& world,
                                       const DashIntent& intent, std::uint32_t target);
/// The fit target with the least angle.
[[nodiscard]] std::optional<std::uint32_t> chooseTarget(const DashState& dash, const DashSettings& settings,
                                                        const ActorWorld& world, const DashIntent& intent);

/// On each tick without a dash.
void restDash(DashState& dash, bool grounded);
/// Returns false while it cools down, or when the dashes in the air are used up.
bool startDash(DashState& dash, const DashSettings& settings, const ActorWorld& world, const CharacterState& character,
               const DashIntent& intent);
/// Moves the character, who runs on at `move` afterwards. Returns the target that was hit, which ends the dash.
[[nodiscard]] std::optional<std::uint32_t> tickDash(DashState& dash, const DashSettings& settings,
                                                    const ActorWorld& world, CharacterState& character,
                                                    const CharacterSettings& body, const Vec3& move);

} // namespace sightline
