#pragma once

#include "actors/actor_world.h"

namespace sightline {

/// One tick of a pickup that nobody holds. Returns the target that it struck, if it was thrown.
[[nodiscard]] std::optional<std::uint32_t> tickPickup(ActorState& pickup, const ActorWorld& world,
                                                      const CharacterSettings& character);

} // namespace sightline
