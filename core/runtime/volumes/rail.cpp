#include "volumes/rail.h"

namespace sightline {
namespace {

Vec3 squashed(const Vec3& offset) { return {offset.x(), 0.4f * offset.y(), offset.z()}; }

} // namespace

Rail::Rail(std::span<const Vec3> points) {
    for (const Vec3& point : points) {
        if (const float start = points_.empty() ? 0.0f : length() + (point - points_.back()).norm();
            points_.empty() || start > length() + 1e-3f) {
            points_.push_back(point);
            starts_.push_back(start);
        }
    }
    tangents_.resize(points_.size(), Vec3::Zero());
    for (std::size_t index = 0; index < points_.size() && points_.size() > 1; ++index) {
        const std::size_t before = std::max<std::size_t>(index, 1);
        const std::size_t after = std::min(index + 1, points_.size() - 1);
        const Vec3 in = points_[before] - points_[before - 1];
        const Vec3 out = points_[after] - points_[after - 1];
        // The shorter side counts for more, which keeps the curve from overshooting on it.
        tangents_[index] = mix(in.normalized(), out.normalized(), in.norm() / (in.norm() + out.norm()));
    }
}

Vec3 Rail::at(float place) const {
    if (points_.size() < 2) {
        return points_.empty() ? Vec3::Zero() : points_.front();
    }
    const auto to =
        static_cast<std::size_t>(std::upper_bound(starts_.begin() + 1, starts_.end() - 1, place) - starts_.begin());
    const float span = starts_[to] - starts_[to - 1];
    const float t = saturate((place - starts_[to - 1]) / span);
    return mix(points_[to - 1], points_[to], t * t * (3.0f - 2.0f * t)) +
           (tangents_[to - 1] * (1.0f - t) - tangents_[to] * t) * (span * t * (1.0f - t));
}

float Rail::nearest(const Vec3& point) const {
    float best = 0.0f;
    float shortest = std::numeric_limits<float>::max();
    for (std::size_t to = 1; to < points_.size(); ++to) {
        const Vec3 side = squashed(points_[to] - points_[to - 1]);
        const Vec3 offset = squashed(point - points_[to - 1]);
        const float t = saturate(offset.dot(side) / side.squaredNorm());
        if (const float distance = (offset - side * t).squaredNorm(); distance < shortest) {
            shortest = distance;
            best = mix(starts_[to - 1], starts_[to], t);
        }
    }
    for (int step = 0; step < 8; ++step) {
        best = stepToward(point, best, 1.0f);
    }
    return best;
}

float Rail::stepToward(const Vec3& point, float place, float maxStep) const {
    // This is a step of Newton's method on the squared distance, from three samples that lie on the rail.
    const float gap = std::min(0.5f, length() / 2.0f);
    if (gap <= 0.0f) {
        return 0.0f;
    }
    const float middle = std::clamp(place, gap, length() - gap);
    const auto distanceAt = [&](float where) { return squashed(at(where) - point).squaredNorm(); };
    const float before = distanceAt(middle - gap);
    const float after = distanceAt(middle + gap);
    // Inside a bend the distance hardly changes, and the plain step would be huge.
    const float curvature = std::max((before - 2.0f * distanceAt(middle) + after) / (gap * gap), 0.3f);
    const float wanted = middle - (after - before) / (2.0f * gap) / curvature;
    return std::clamp(place + std::clamp(wanted - place, -maxStep, maxStep), 0.0f, length());
}

} // namespace sightline
