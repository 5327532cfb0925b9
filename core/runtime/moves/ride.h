#pragma once

#include "actors/actor_world.h"
#include "actors/boulder.h"
#include "character/character.h"

namespace sightline {

struct RideState {
    std::optional<std::uint32_t> boulder{};
    float seated = 0.0f;                 ///< How far the mount has got, from 0 to 1.
    float seconds = 0.0f;                ///< The whole mount's.
    Vec3 startOffset = Vec3::Zero();     ///< From the seat.
    Vec3 startVelocity = Vec3::Zero();   ///< Less the boulder's.
    std::optional<std::uint32_t> left{}; ///< It does not catch the player again until they have landed.
    float pushLeft = 0.0f;               ///< s
    Vec3 push = Vec3::Zero();            ///< m/s²
};

/// The boulder that a falling character is about to land on.
[[nodiscard]] std::optional<std::uint32_t> boulderBelow(const RideState& ride, const ActorWorld& world,
                                                        const CharacterState& character, const CharacterSettings& body);

/// Returns false if there is no room for a rider on it.
bool mount(RideState& ride, std::uint32_t boulder, const BoulderSettings& settings, const ActorWorld& world,
           const CharacterState& character, const CharacterSettings& body);

/// Rolls the boulder and carries the character. Returns false if something has swept the rider off.
[[nodiscard]] bool tickRide(RideState& ride, ActorState& boulder, const BoulderSettings& settings,
                            const ActorWorld& world, CharacterState& character, const CharacterSettings& body,
                            const Vec3& move);

/// Starts a hop toward `move`, or else to a side that has room.
void dismount(RideState& ride, const BoulderSettings& settings, const ActorWorld& world, CharacterState& character,
              const CharacterSettings& body, const Vec3& move);

/// On each tick off a boulder. It builds up the hop's speed, which a jump would give at once.
void pushOff(RideState& ride, CharacterState& character);

} // namespace sightline
