#pragma once

#include "math/vec.h"

#include <cstdint>
#include <optional>

namespace sightline {

/// `Actor` means any solid actor other than a target.
enum class ObjectKind : std::uint8_t { Level, Prop, Target, Actor };

/// Identifies what was hit. The host decides what the index means; the runtime only distinguishes actors from the rest.
struct ObjectId {
    ObjectKind kind = ObjectKind::Level;
    std::uint32_t index = 0;

    [[nodiscard]] bool isActor() const { return kind >= ObjectKind::Target; }
    bool operator==(const ObjectId&) const = default;
};

enum class RayFilter : std::uint8_t { Everything, IgnoreActors };

struct Ray {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = -Vec3::UnitZ(); ///< Unit length.
    float length = 0.0f;
    RayFilter filter = RayFilter::Everything;
    /// The ray is a line of sight. A world that can should let it through the back of faces that are drawn one-sided.
    bool isSight = false;

    [[nodiscard]] Vec3 at(float distance) const { return origin + direction * distance; }
};

/// Returns the ray that starts at `from` and ends at `to`.
[[nodiscard]] inline Ray rayBetween(const Vec3& from, const Vec3& to, RayFilter filter = RayFilter::Everything) {
    const float length = (to - from).norm();
    return {from, length > 1e-6f ? Vec3((to - from) / length) : up(1.0f), length, filter};
}

/// An upright capsule.
struct Capsule {
    Vec3 feet = Vec3::Zero();
    float radius = 0.35f;
    float height = 1.8f; ///< From tip to tip. Below twice the radius, the capsule is a sphere.

    [[nodiscard]] Vec3 lowCentre() const { return feet + up(radius); }
    [[nodiscard]] Vec3 highCentre() const { return feet + up(std::max(height - radius, radius)); }
};

struct Hit {
    float distance = 0.0f; ///< How far the ray or capsule travelled.
    Vec3 point = Vec3::Zero();
    Vec3 normal = Vec3::UnitY(); ///< Unit length, toward the side that the ray or capsule came from.
    ObjectId object;
    bool backFace = false; ///< The ray hit the face from behind, judging by its winding.
    bool twoSided = false; ///< The face's material is drawn from both sides.
};

/// Returns the rest of a ray, from just past one of its hits.
[[nodiscard]] inline Ray rayPast(Ray ray, const Hit& hit) {
    const float skipped = std::min(hit.distance + 1e-3f + 1e-6f * hit.point.norm(), ray.length);
    ray.origin = ray.at(skipped);
    ray.length -= skipped;
    return ray;
}

struct Overlap {
    Vec3 normal = Vec3::UnitY(); ///< The direction that resolves the overlap.
    float depth = 0.0f;
};

/// The queries that the runtime needs from the host's physics. Surfaces block from both sides.
class CollisionWorld {
public:
    virtual ~CollisionWorld() = default;

    [[nodiscard]] virtual std::optional<Hit> castRay(const Ray& ray) const = 0;

    /// Returns the first contact. A surface that the capsule touches at the start counts only if the motion goes into
    /// it.
    [[nodiscard]] virtual std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const = 0;

    /// Returns the deepest overlap.
    [[nodiscard]] virtual std::optional<Overlap> overlapCapsule(const Capsule& capsule) const = 0;
};

/// Keeps the nearer of two hits in `best`.
inline void keepNearer(std::optional<Hit>& best, const std::optional<Hit>& other) {
    if (other && (!best || other->distance < best->distance)) {
        best = other;
    }
}

/// Keeps the deeper of two overlaps in `best`.
inline void keepDeeper(std::optional<Overlap>& best, const std::optional<Overlap>& other) {
    if (other && (!best || other->depth > best->depth)) {
        best = other;
    }
}

} // namespace sightline
