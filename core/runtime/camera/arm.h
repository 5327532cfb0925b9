#pragma once

#include "camera/collision_settings.h"
#include "collision/collision_world.h"
#include "math/fixed_list.h"

#include <limits>

namespace sightline {

/// One ray of the camera's collision, kept for drawing. Its ends are relative to the player's chest.
struct Feeler {
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero(); ///< Where the ray stopped.
    bool isBlocked = false;
};

inline constexpr std::size_t maxFeelers = 9;
inline constexpr float unlimitedArm = std::numeric_limits<float>::infinity();

/// What the feelers found between the player and one position of the eye.
struct Clearance {
    float length = unlimitedArm;        ///< The longest arm that stops short of the walls.
    std::optional<ObjectId> obstacle{}; ///< What limits the arm, or else what was ignored.
};

using Feelers = FixedList<Feeler, maxFeelers>;

/// Casts one ray, which every obstacle stops.
[[nodiscard]] Clearance measureSpringArm(const CollisionWorld& world, const CameraCollisionSettings& settings,
                                         const Vec3& chest, const Vec3& eye, Feelers& feelers);

/// The feelers alternate between two fans, so that together they find narrower gaps than one tick's rays could.
enum class Fan : std::uint8_t { Wide, Narrow };

/// Casts up to `maxFeelers` rays, and ignores an obstacle that they find a way around. All rays lead away from the
/// player, so the result is the same whether or not the world reports back faces.
[[nodiscard]] Clearance measureCalmArm(const CollisionWorld& world, const CameraCollisionSettings& settings,
                                       const Vec3& chest, const Vec3& eye, Fan fan, Feelers& feelers);

/// A series of measurements, in which an obstacle counts only once both fans in a row have found no way around it.
struct ConfirmedClearance : Clearance {
    bool wasBlocked = false;

    void update(const Clearance& measured) {
        obstacle = measured.obstacle;
        length = unlimitedArm;
        if (wasBlocked) {
            length = measured.length;
        }
        wasBlocked = measured.length < unlimitedArm;
    }
};

/// Why the arm has the length that it has.
enum class ArmAction : std::uint8_t { Clear, Ignoring, PullingIn, Blocked, Holding, EasingOut };

/// The state of the arm, which runs from the player's chest to the eye.
struct ArmState {
    Vec3 chest = Vec3::Zero();
    Vec3 freeArm = Vec3::Zero(); ///< From the chest to where the eye would be without collision.
    Vec3 chestVelocity = Vec3::Zero();
    Vec3 freeArmVelocity = Vec3::Zero();
    ConfirmedClearance now;
    ConfirmedClearance ahead;   ///< The clearance at the predicted position.
    float limit = unlimitedArm; ///< The length that the arm is heading for.
    float holdLeft = 0.0f;      ///< Seconds until `limit` may grow.
    float speed = 0.0f;         ///< How fast the arm's length changes, in m/s.
    float correction = 0.0f;    ///< Metres by which collision has shortened the arm.
    Feelers feelers;

    [[nodiscard]] float length() const { return freeArm.norm() - correction; }
    [[nodiscard]] const Clearance& tightest() const { return ahead.length < now.length ? ahead : now; }
    [[nodiscard]] ArmAction action() const;
};

/// The state of the ground clearance.
struct GroundLift {
    float height = 0.0f;         ///< Metres by which the eye is raised.
    float holdLeft = 0.0f;       ///< Seconds for which that is kept while something hides the ground from the rays.
    float speed = 0.0f;          ///< Metres a tick at which the height is easing up, or down if negative.
    Vec3 freeEye = Vec3::Zero(); ///< The eye on the previous tick, without the lift.
};

} // namespace sightline
