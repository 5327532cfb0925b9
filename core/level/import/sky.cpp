#include "level/import/sky.h"

#include "base/text/encoding.h"
#include "level/import/object_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Objects = std::vector<LevelObject*>;

constexpr std::size_t maxSkyObjects = 12; // A box may be six objects, and have clouds inside it.
constexpr float minLevelSize = 8.0f;      // m. What is smaller than this is a lamp in a room, not a level under a sky.
constexpr float clearance = 2.0f; // A sky with no telling name is this many times the level's size away from it.

float sizeOf(const Box3& box) { return box.sizes().maxCoeff(); }

Box3 boundsOf(std::span<LevelObject* const> objects) {
    Box3 bounds;
    for (const LevelObject* object : objects) {
        bounds.extend(object->bounds);
    }
    return bounds;
}

/// Returns whether the objects of `shell` pass over `inside`, and stay far away from it on every side.
bool enclosesFromAfar(const Level& level, std::span<LevelObject* const> shell, const Box3& inside) {
    const Vec3 centre = inside.center();
    const float reach = clearance * sizeOf(inside);
    const Vec3 corner(reach, 0.0f, reach);
    const Vec3 above = centre + up(reach);
    if (sizeOf(inside) < minLevelSize || !boundsOf(shell).contains(Box3(above - corner, above + corner))) {
        return false;
    }
    bool covers = false;
    for (const Surface& surface : level.surfaces) {
        if (std::ranges::find(shell, &level.objects[surface.object]) == shell.end()) {
            continue;
        }
        const Eigen::Affine3f placement = level.placementOf(surface);
        for (const Triangle& corners : level.trianglesOf(surface)) {
            const auto placed = [&](std::size_t index) {
                return Vec3(placement * level.mesh.vertices[corners[index]].position);
            };
            const Vec3 origin = placed(0);
            Box3 face(origin);
            face.extend(placed(1)).extend(placed(2));
            const float toPlane =
                std::abs((placed(1) - origin).cross(placed(2) - origin).normalized().dot(centre - origin));
            if (toPlane < reach && face.exteriorDistance(centre) < reach) {
                return false;
            }
            covers = covers ||
                     (face.max().y() > above.y() && face.exteriorDistance(flat(centre) + up(face.max().y())) < reach);
        }
    }
    return covers;
}

} // namespace

void leaveOutSky(Level& level) {
    Objects rest;
    Objects sky;
    for (LevelObject& object : level.objects) {
        if (!object.bounds.isEmpty()) {
            const bool isLarge = sizeOf(object.bounds) > sizeOf(level.bounds) / 4.0f;
            (isLarge && isNamedAsSky(object.name) ? sky : rest).push_back(&object);
        }
    }
    std::ranges::stable_sort(rest, std::greater(), [](const LevelObject* object) { return sizeOf(object->bounds); });
    for (std::size_t count = std::min(rest.size(), maxSkyObjects); count > 0; --count) {
        const auto shell = std::span(rest).first(count);
        if (enclosesFromAfar(level, shell, boundsOf(std::span(rest).subspan(count)))) {
            sky.insert(sky.end(), shell.begin(), shell.end());
            rest.erase(rest.begin(), rest.begin() + std::ssize(shell));
            break;
        }
    }
    if (rest.empty() || sky.empty()) {
        return;
    }
    level.bounds = boundsOf(rest);
    for (LevelObject* object : sky) {
        object->drawn = false;
        object->collides = false;
        level.skipped.push_back(
            fmt::format("The sky {}. Switch on level.keep_sky if it is part of the level", inQuotes(object->name)));
    }
}

} // namespace sightline
