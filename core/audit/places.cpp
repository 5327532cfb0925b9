#include "audit/places.h"

#include "audit/storeys.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The best name found so far for a position.
struct Landmark {
    std::string text = "near the spawn";
    float cost = 0.0f; ///< Its distance in metres, plus a penalty for being large and so saying little.

    void consider(const std::string& name, float distance, float size, const char* whenInside) {
        if (const float candidate = distance + 0.1f * size; candidate < cost) {
            cost = candidate;
            text = fmt::format("{} {}", distance > 0.0f ? "near" : whenInside, inQuotes(name));
        }
    }

    void consider(const std::string& name, const Box3& bounds, const Vec3& position) {
        consider(name, bounds.exteriorDistance(position), toXZ(bounds.sizes()).norm() + 10.0f, "at");
    }
};

std::string landmarkAt(const Vec3& feet, const Scenario& scenario) {
    const auto& [project, stage] = scenario;
    Landmark best{.cost = std::numeric_limits<float>::max()};
    for (const Volume& volume : project.volumes) {
        const VolumeShape& shape = volume.settings.shape;
        constexpr float roomSize = 25.0f;
        best.consider(volume.identity.name, shape.distanceTo(feet),
                      3.0f * std::max(toXZ(shape.size).norm() - roomSize, 0.0f), "in");
    }
    for (std::size_t index = 0; index < project.props.size(); ++index) {
        best.consider(project.props[index].identity.name, stage.scene->props()[index]->bounds(), feet);
    }
    for (const Actor& actor : project.actors) {
        best.consider(actor.identity.name, Box3(actor.settings.feet), feet);
    }
    // The name of a level that is one mesh would say nothing.
    if (const auto& level = stage.level.level; level && level->objects.size() > 1) {
        for (const LevelObject& object : level->objects) {
            best.consider(object.name, object.bounds, feet);
        }
    }
    if (const Vec3 fromSpawn = flat(feet - stage.setup.spawn); best.cost > 25.0f && fromSpawn.norm() > 3.0f) {
        return fmt::format("{:.0f} m from the spawn", fromSpawn.norm());
    }
    return best.text;
}

} // namespace

void nameFindingPlaces(std::span<Finding> findings, const Scenario& scenario, const FloorMap& floor) {
    const std::vector<Storey> storeys = findings.empty() ? std::vector<Storey>() : splitIntoStoreys(floor);
    for (Finding& finding : findings) {
        const auto below = std::ranges::count_if(
            storeys, [&](const Storey& storey) { return storey.low <= finding.standPosition.y(); });
        finding.place = fmt::format("{}, storey {} of {}, height {} m", landmarkAt(finding.standPosition, scenario),
                                    std::max<std::ptrdiff_t>(below, 1), storeys.size(),
                                    formatRounded(finding.standPosition.y(), 0));
    }
}

} // namespace sightline
