#include "editing/pointer.h"

#include "volumes/volume_shape.h"

namespace sightline {

Ray Pointer::ray() const {
    const Vec2 picture(2.0f * at.x() / viewSize.x() - 1.0f, 1.0f - 2.0f * at.y() / viewSize.y());
    const float aspect = viewSize.x() / viewSize.y();
    if (orthoHeight > 0.0f) {
        const Vec3 offset = (pose.right() * picture.x() * aspect + pose.upward() * picture.y()) * orthoHeight / 2.0f;
        return {pose.eye + offset, pose.forward(), 10'000.0f};
    }
    return {pose.eye, pose.directionThrough(picture, aspect), 10'000.0f};
}

Vec3 Pointer::sightOf(const Vec3& point) const {
    return orthoHeight > 0.0f ? pose.forward() : Vec3((point - pose.eye).normalized());
}

Vec3 Pointer::atDepthOf(const Vec3& point) const {
    return ray().at(orthoHeight > 0.0f ? (point - pose.eye).dot(pose.forward()) : (point - pose.eye).norm());
}

std::optional<Vec2> Pointer::toScreen(const Vec3& point) const {
    if (orthoHeight > 0.0f) {
        const Vec3 offset = (point - pose.eye) / metresPerPixel(point);
        return viewSize / 2.0f + Vec2(offset.dot(pose.right()), -offset.dot(pose.upward()));
    }
    const Vec3 seen = pose.project(point, viewSize.x() / viewSize.y());
    return seen.z() > 0.05f ? std::optional(Vec2(Vec2(1.0f + seen.x(), 1.0f - seen.y()).cwiseProduct(viewSize) / 2.0f))
                            : std::nullopt;
}

float Pointer::metresPerPixel(const Vec3& point) const {
    if (orthoHeight > 0.0f) {
        return orthoHeight / viewSize.y();
    }
    return std::max((point - pose.eye).dot(pose.forward()), 0.1f) * 2.0f * std::tan(radians(pose.fov / 2.0f)) /
           viewSize.y();
}

float Pointer::pixelsFrom(std::span<const Vec3> path) const {
    constexpr float nearPlane = 0.1f;
    const Vec3 forward = pose.forward();
    const auto inFront = [&](const Vec3& point, const Vec3& other) {
        const float depth = (point - pose.eye).dot(forward);
        const float otherDepth = (other - pose.eye).dot(forward);
        return toScreen(orthoHeight <= 0.0f && depth < nearPlane && otherDepth > nearPlane
                            ? mix(point, other, (nearPlane - depth) / (otherDepth - depth))
                            : point);
    };
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec3& before = path[index > 0 ? index - 1 : 0];
        if (const auto from = inFront(before, path[index]), to = inFront(path[index], before); from && to) {
            nearest = std::min(nearest, distanceToSegment(at, *from, *to));
        }
    }
    return nearest;
}

Vec3 Pointer::onPlane(float height) const {
    const Ray sight = ray();
    if (orthoHeight > 0.0f) {
        return flat(sight.origin) + up(height); // From the front or the side, that is where the view cuts the level.
    }
    const float drop = height - sight.origin.y();
    const float farthest = std::max(40.0f * std::abs(drop), 30.0f);
    const float distance =
        drop * sight.direction.y() > 0.0f ? std::min(drop / sight.direction.y(), farthest) : farthest;
    return flat(sight.at(distance)) + up(height);
}

float Pointer::along(const Vec3& origin, const Vec3& direction) const {
    const Ray sight = ray();
    const Vec3 offset = sight.origin - origin;
    const float slant = sight.direction.dot(direction);
    return (offset.dot(direction) - offset.dot(sight.direction) * slant) / std::max(1.0f - slant * slant, 1e-3f);
}

} // namespace sightline
