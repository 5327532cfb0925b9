#include "level/scene/miniature.h"

#include "base/file.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
namespace {

float quantile(std::vector<float>& values, float fraction) {
    const auto at = values.begin() + std::lround(fraction * static_cast<float>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// Handles, frames and cupboard doors have such names too, so this is the height of the taller ones.
std::optional<float> doorHeight(const Level& level) {
    std::vector<float> heights;
    for (const LevelObject& object : level.objects) {
        const std::string name = lowerCase(object.name);
        const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
        const Vec3 size = object.bounds.sizes();
        if (has("door") && !has("indoor") && !has("outdoor") && !object.bounds.isEmpty() &&
            size.y() >= std::max(size.x(), size.z())) {
            heights.push_back(size.y());
        }
    }
    return heights.size() >= 2 ? std::optional(quantile(heights, 0.9f)) : std::nullopt;
}

/// Returns the height of the taller rooms, if a good part of the level has a floor with a ceiling over it.
std::optional<float> ceilingHeight(const Level& level, const CollisionScene& scene) {
    constexpr int side = 24;
    const float gap = 1e-4f * level.bounds.sizes().maxCoeff();
    std::vector<float> heights;
    for (int index = 0; index < side * side; ++index) {
        const Vec3 cell = Eigen::Vector3i(index % side, 0, index / side).cast<float>() + Vec3::Constant(0.47f);
        Vec3 from = flat(level.bounds.min() + level.bounds.sizes().cwiseProduct(cell) / side) +
                    up(level.bounds.max().y() + 1.0f);
        float tallest = 0.0f;
        bool isUnderCeiling = false;
        for (int face = 0; face < 16; ++face) {
            const auto hit = scene.castRay({from, up(-1.0f), 1e6f});
            if (!hit) {
                break;
            }
            if (isUnderCeiling && !hit->backFace && hit->normal.y() > 0.9f) {
                tallest = std::max(tallest, hit->distance + gap);
            }
            isUnderCeiling = hit->backFace;
            from = hit->point - up(gap);
        }
        if (tallest > 0.1f * level.bounds.sizes().y()) {
            heights.push_back(tallest);
        }
    }
    return heights.size() > side * side / 5 ? std::optional(quantile(heights, 0.9f)) : std::nullopt;
}

} // namespace

std::optional<std::string> signOfMiniature(const Level& level, const CollisionScene& scene, float playerHeight) {
    const auto describe = [&](const char* what, float height, float usual) {
        return fmt::format(
            "its {} are about {} m high, and the player is {} m. It may be a miniature: try a level.scale of {:.2g}.",
            what, formatRounded(height, 2), formatRounded(playerHeight, 2),
            level.metresPerUnit * usual * playerHeight / height);
    };
    const auto ceilings = ceilingHeight(level, scene);
    if (const auto doors = doorHeight(level);
        doors && *doors < 0.9f * playerHeight && ceilings.value_or(0.0f) < 1.4f * playerHeight) {
        return describe("doors", *doors, 1.25f);
    }
    if (ceilings && *ceilings < playerHeight) {
        return describe("ceilings", *ceilings, 1.7f);
    }
    return std::nullopt;
}

} // namespace sightline
