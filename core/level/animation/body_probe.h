#pragma once

#include "level/mesh/level.h"

namespace sightline {

/// How a walk or a run covers the ground.
struct Gait {
    Vec3 velocity = Vec3::Zero(); ///< At this velocity, the feet stay planted. It is zero if they do not step.
    int cycles = 1;               ///< The number of times that each foot steps in the clip.
    float phase = 0.0f;           ///< The fraction of a cycle after which the left foot is furthest forward.
};

/// Measures a character's poses by its mesh, so that no joint needs a known name. Lengths are the file's own.
class BodyProbe {
public:
    /// `character` must outlive the probe.
    BodyProbe(const Level& character, const Pose& standing);

    /// The bounds of the standing pose.
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    /// Returns the centre of the mesh's surface.
    [[nodiscard]] Vec3 centre(const Pose& pose) const;
    /// Returns how far the lower foot is above the ground.
    [[nodiscard]] float clearance(const Pose& pose) const;
    /// The clip must run in place.
    [[nodiscard]] Gait gait(const Clip& clip) const;

private:
    using Soles = std::vector<Vec3>;

    [[nodiscard]] Soles soles(const Pose& pose) const;
    [[nodiscard]] Vec3 groundVelocity(std::span<const Soles> frames, float seconds) const;

    const Level* character_;
    Box3 bounds_;
    std::vector<Eigen::Vector4f> moments_; ///< For each bone, the weighted sum of its vertices, and of their weights.
    std::vector<std::size_t> soles_;       ///< A sample of the lowest vertices.
    Soles standingSoles_;
};

} // namespace sightline
