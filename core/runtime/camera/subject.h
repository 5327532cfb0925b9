#pragma once

#include "collision/collision_world.h"
#include "math/fixed_list.h"
#include "math/smoothed.h"

#include <bitset>

namespace sightline {

/// An actor's id is its index. The host chooses the others.
using SubjectId = std::uint32_t;

enum class SubjectRole : std::uint8_t {
    Actor,   ///< It is framed while a volume names it.
    Enemy,   ///< The same, and the player can lock on to it.
    Framed,  ///< It is always framed.
    Teammate ///< A shared camera frames it. Otherwise it gets a hole while it is near.
};

/// A body that the camera may have to keep in view. One that has died or left is simply not given any more.
struct Subject {
    SubjectId id = 0;
    Capsule body;
    SubjectRole role = SubjectRole::Actor;
    float weight = 1.0f; ///< How hard it pulls the middle of the picture, where the player has 1.
    float radius = 0.0f; ///< The sphere around its centre that must be in view. 0 fits its body.

    [[nodiscard]] Vec3 centre() const { return body.feet + up(body.height / 2.0f); }
    [[nodiscard]] float framedRadius() const {
        return radius > 0.0f ? radius : std::max(body.radius, body.height / 2.0f);
    }
};

inline constexpr std::size_t maxSubjects = 16;
using Subjects = FixedList<Subject, maxSubjects>;

/// A subject that the camera frames or cuts a hole for, or is letting go of.
struct TrackedSubject {
    Subject subject;              ///< As it was last seen.
    Smoothed<float> framed{0.0f}; ///< From 0 to 1: how much it counts in the framing.
    Smoothed<float> hole{0.0f};   ///< How far its hole is open.
    Smoothed<float> hidden{0.0f}; ///< How far that hole has widened, because something is in the way.
    std::bitset<8> hiddenSpots{};
    float floor = 0.0f; ///< Its knee line stands on this, which drops at once and rises slowly.
};

struct LockOn {
    std::optional<SubjectId> target{};
    float hiddenSeconds = 0.0f;
};

struct FramingState {
    FixedList<TrackedSubject, 6> tracked;
    LockOn lock;
    Smoothed<float> turnRate{0.0f};
    Smoothed<float> right{0.0f}; ///< These three move the eye in its own axes, in metres.
    Smoothed<float> upward{0.0f};
    Smoothed<float> back{0.0f};
    Smoothed<float> widening{0.0f}; ///< Degrees that are added to the field of view.

    /// Returns the weighted middle of the player and the framed subjects.
    [[nodiscard]] Vec3 middle(const Vec3& player) const {
        Vec3 sum = Vec3::Zero();
        float total = 1.0f;
        for (const TrackedSubject& each : tracked) {
            sum += (each.subject.centre() - player) * (each.framed.value * each.subject.weight);
            total += each.framed.value * each.subject.weight;
        }
        return player + sum / total;
    }
};

} // namespace sightline
