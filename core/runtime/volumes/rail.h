#pragma once

#include "math/vec.h"

#include <span>
#include <vector>

namespace sightline {

/// A smooth curve through some points. A place on it is the distance from its start, measured along the straight lines
/// between the points.
class Rail {
public:
    Rail() = default;
    explicit Rail(std::span<const Vec3> points);

    [[nodiscard]] float length() const { return starts_.empty() ? 0.0f : starts_.back(); }
    /// A place beyond either end gives that end. A rail without points gives the origin.
    [[nodiscard]] Vec3 at(float place) const;

    /// Searches the whole rail for the place nearest to a point. Height counts for less than horizontal distance.
    [[nodiscard]] float nearest(const Vec3& point) const;
    /// Returns a place nearer to the point, at most `maxStep` from this one. It never crosses to another stretch.
    [[nodiscard]] float stepToward(const Vec3& point, float place, float maxStep) const;

private:
    std::vector<Vec3> points_;
    std::vector<Vec3> tangents_;
    std::vector<float> starts_;
};

} // namespace sightline
