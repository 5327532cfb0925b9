#pragma once

#include "actors/actor.h"
#include "camera/camera_view.h"

namespace sightline {

struct CarrySettings {
    float speedShare = 0.85f; ///< Of the run speed, with full hands.
    float liftTime = 0.25f;   ///< s from the floor to the hands.
    float throwSpeed = 13.0f; ///< m/s
    float throwLift = 38.0f;  ///< Degrees above the aim, because the camera looks down.
    float damage = 40.0f;     ///< Of a throw that strikes a target.

    bool operator==(const CarrySettings&) const = default;
};

struct CarryState {
    std::optional<std::uint32_t> pickup{};
    float lifted = 0.0f;      ///< From 0 to 1.
    Vec3 from = Vec3::Zero(); ///< Where its middle lay, from the character's feet.
};

[[nodiscard]] CarryState pickUp(std::uint32_t index, const ActorState& pickup, const BodyState& character);
/// Brings it toward the hands. It is swept out from inside the body, so a wall presses it back and never holds it.
void holdPickup(CarryState& carry, ActorState& pickup, const CarrySettings& settings, const CollisionWorld& level,
                const Capsule& body, float yaw);
/// Without an aim it is put down.
void letGo(CarryState& carry, ActorState& pickup, const CarrySettings& settings, const BodyState& character,
           const std::optional<Aim>& aim);

} // namespace sightline
