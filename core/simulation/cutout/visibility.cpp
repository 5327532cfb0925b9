#include "simulation/cutout/visibility.h"

#include "cutout/sight.h"
#include "simulation/cutout/cut_region.h"

namespace sightline {
namespace {

/// All surfaces on one pixel use the same dither threshold, so the one that is cut least decides.
float shownAlong(const Stage& stage, const CutoutFrame& frame, Ray ray) {
    constexpr int maxSurfaces = 64;
    float shown = 1.0f;
    for (int surface = 0; surface < maxSurfaces && shown > 0.0f && ray.length > 0.0f; ++surface) {
        const auto hit = stage.drawn->castRay(ray);
        if (!hit) {
            break;
        }
        shown = std::min(shown, stage.cutAt(frame, *hit));
        ray = rayPast(ray, *hit);
    }
    return shown;
}

} // namespace

float playerVisibility(const Stage& stage, const CutoutFrame& frame, int across) {
    const auto middleOf = [](int cell, int cells) {
        return (static_cast<float>(cell) + 0.5f) / static_cast<float>(cells);
    };
    float shown = 0.0f;
    int rays = 0;
    for (int row = 0; row < 2 * across; ++row) {
        for (int column = 0; column < across; ++column) {
            if (const auto ray = sightTo(frame.eye, frame.body, frame.settings.kneeHeight,
                                         2.0f * middleOf(column, across) - 1.0f, middleOf(row, 2 * across))) {
                shown += shownAlong(stage, frame, *ray);
                ++rays;
            }
        }
    }
    return rays > 0 ? shown / static_cast<float>(rays) : 1.0f;
}

std::vector<Vec3> findSurroundings(const Stage& stage, const Vec3& feet, float radius, float spacing) {
    constexpr float maxStep = 0.8f; // The floor under a point may be this much higher or lower than the player's.
    const Capsule body = stage.setup.settings.character.bodyAt(feet);
    const auto steps = static_cast<int>(radius / spacing);
    std::vector<Vec3> points;
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const Vec3 offset = Eigen::Vector3i(column, 0, row).cast<float>() * spacing;
            if (offset.norm() > radius || offset.norm() <= body.radius) {
                continue;
            }
            const auto floor = stage.scene->castRay({feet + offset + up(maxStep), up(-1.0f), 2.0f * maxStep});
            if (floor && !stage.drawn->castRay(rayBetween(eyesOf(body), floor->point + up(surroundingsHeight)))) {
                points.emplace_back(floor->point + up(surroundingsHeight));
            }
        }
    }
    return points;
}

float pointsVisibility(const Stage& stage, const CutoutFrame& frame, const CameraPose& pose,
                       std::span<const Vec3> points) {
    const ConvexRegion picture = regionSeenBy(pose, 16.0f / 9.0f);
    float shown = 0.0f;
    int inPicture = 0;
    for (const Vec3& point : points) {
        if (picture.meets(Box3(point))) {
            shown += shownAlong(stage, frame, rayBetween(frame.eye, point));
            ++inPicture;
        }
    }
    return inPicture > 0 ? shown / static_cast<float>(inPicture) : 1.0f;
}

} // namespace sightline
