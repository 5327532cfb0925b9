#include "level/scene/auto_spawn.h"

namespace sightline {
namespace {

constexpr int gridCells = 49; // It is odd, so that one column is at the exact centre.

/// A place where the character can stand.
struct Spot {
    Vec3 feet = Vec3::Zero();
    float slope = 0.0f;
    bool backFace = false;
    std::size_t parent = 0; ///< The union-find parent. Spots on one connected floor have the same root.
};

/// Returns the box that holds most of the triangles. A ground plane or a distant prop inflates the scene's bounds.
Box3 denseRegion(const CollisionScene& scene) {
    std::array<std::vector<float>, 3> coordinates;
    const auto sample = [&](const CollisionMesh& mesh, std::size_t maxSamples) {
        for (std::size_t triangle = 0; triangle < mesh.size(); triangle += mesh.size() / maxSamples + 1) {
            for (const Vec3& corner : mesh.corners(triangle)) {
                coordinates[0].push_back(corner.x());
                coordinates[1].push_back(corner.y());
                coordinates[2].push_back(corner.z());
            }
        }
    };
    if (scene.level()) {
        sample(*scene.level(), 20'000);
    }
    for (const SharedCollisionMesh& prop : scene.props()) {
        sample(*prop, 12);
    }
    Box3 region;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<float>& values = coordinates[static_cast<std::size_t>(axis)];
        const auto ranked = [&](std::size_t rank) {
            std::nth_element(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(rank), values.end());
            return values[rank];
        };
        const std::size_t tail = values.size() / 20;
        region.min()[axis] = ranked(tail);
        region.max()[axis] = ranked(values.size() - 1 - tail);
    }
    return region;
}

class FloorSurvey {
public:
    FloorSurvey(const CollisionScene& scene, const CharacterSettings& character, const Box3& region)
        : scene_(&scene), character_(character) {
        for (int row = 0; row < gridCells; ++row) {
            for (int column = 0; column < gridCells; ++column) {
                const Vec3 fraction = (Eigen::Vector3i(column, 0, row).cast<float>().array() + 0.5f) / gridCells;
                columnStarts_.push_back(spots_.size());
                addColumn(region.min() + region.sizes().cwiseProduct(fraction));
                const std::size_t here = columnStarts_.size() - 1;
                if (column > 0) {
                    connectTo(here - 1);
                }
                if (row > 0) {
                    connectTo(here - gridCells);
                }
            }
        }
    }

    [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }

    std::size_t findFloorRoot(std::size_t spot) {
        while (spots_[spot].parent != spot) {
            spot = spots_[spot].parent = spots_[spots_[spot].parent].parent;
        }
        return spot;
    }

private:
    void addColumn(Vec3 from) {
        constexpr int maxLayers = 64;
        from.y() = scene_->bounds().max().y() + 1.0f;
        for (int layer = 0; layer < maxLayers; ++layer) {
            const auto hit = scene_->castRay({from, up(-1.0f), from.y() - scene_->bounds().min().y() + 1.0f});
            if (!hit) {
                return;
            }
            const float slope = angleBetween(hit->normal, Vec3::UnitY());
            if (slope < character_.maxSlope && !scene_->overlapCapsule(character_.bodyAt(hit->point + up(0.2f)))) {
                spots_.push_back({hit->point, slope, hit->backFace, spots_.size()});
            }
            from = hit->point - up(0.02f);
        }
    }

    /// Connects the newest column's spots to the spots of an earlier column that can be reached on foot.
    void connectTo(std::size_t column) {
        for (std::size_t here = columnStarts_.back(); here < spots_.size(); ++here) {
            for (std::size_t there = columnStarts_[column]; there < columnStarts_[column + 1]; ++there) {
                const Vec3 way = spots_[there].feet - spots_[here].feet;
                if (std::abs(way.y()) <= std::max(character_.stepHeight, flat(way).norm() * 0.7f) &&
                    !scene_->castRay({spots_[here].feet + up(0.7f), way.normalized(), way.norm()})) {
                    const std::size_t floor = findFloorRoot(there);
                    spots_[findFloorRoot(here)].parent = floor;
                }
            }
        }
    }

    const CollisionScene* scene_;
    CharacterSettings character_;
    std::vector<Spot> spots_;
    std::vector<std::size_t> columnStarts_;
};

/// Scores the player's first view from a spot, from 0 to 1.
float scoreView(const CollisionScene& scene, const Spot& spot, float yaw) {
    constexpr int headings = 12;
    constexpr float sight = 40.0f;
    constexpr float roomWanted = 3.0f;
    const Vec3 eye = spot.feet + up(1.0f);
    float room = roomWanted;
    float fronts = 0.0f;
    float backs = 0.0f;
    float ledges = 0.0f;
    for (int heading = 0; heading < headings; ++heading) {
        const Vec3 direction = forwardOf(yaw + 360.0f * static_cast<float>(heading) / headings);
        const auto hit = scene.castRay({eye, direction, sight});
        if (hit) {
            room = std::min(room, hit->distance);
            if (hit->backFace) {
                backs += 1.0f / headings;
            } else {
                fronts += 1.0f / headings;
            }
        }
        if ((!hit || hit->distance > roomWanted) && !scene.castRay({eye + direction * roomWanted, up(-1.0f), 2.0f})) {
            ledges += 1.0f / headings;
        }
    }
    const auto clearFraction = [&](const Vec3& direction, float length) {
        const auto hit = scene.castRay({eye, direction, length});
        return hit ? hit->distance / length : 1.0f;
    };
    // Front faces all around suggest the play area. Back faces suggest being outside it, or inside a solid.
    return mix(0.15f, 1.0f, fronts) * mix(1.0f, 0.02f, saturate(2.0f * backs)) *
           mix(1.0f, 0.1f, saturate(2.0f * ledges)) * (room / roomWanted) *
           mix(0.3f, 1.0f, clearFraction(forwardOf(yaw), 12.0f)) *
           mix(0.3f, 1.0f, clearFraction(-directionOf(yaw, 24.0f), 8.0f)) * (spot.backFace ? 0.05f : 1.0f) /
           (1.0f + spot.slope / 5.0f);
}

std::optional<Vec3> bestSpawnIn(const CollisionScene& scene, const CharacterSettings& character, float yaw,
                                const Box3& region) {
    FloorSurvey survey(scene, character, region);
    const std::vector<Spot>& spots = survey.spots();
    std::vector<float> floorSizes(spots.size());
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        floorSizes[survey.findFloorRoot(spot)] += 1.0f;
    }

    std::optional<Vec3> best;
    float bestScore = -1.0f;
    const float reach = std::max(flat(region.sizes()).norm() / 2.0f, 1e-3f);
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        const float offCentre = flat(spots[spot].feet - region.center()).norm() / reach;
        const float atBest = std::sqrt(floorSizes[survey.findFloorRoot(spot)]) / (1.0f + 2.0f * offCentre);
        const float score = atBest > bestScore ? atBest * scoreView(scene, spots[spot], yaw) : 0.0f;
        if (score > bestScore) {
            bestScore = score;
            best = spots[spot].feet;
        }
    }
    return best;
}

} // namespace

std::optional<Vec3> findSpawn(const CollisionScene& scene, const CharacterSettings& character, float yaw) {
    if (scene.bounds().isEmpty()) {
        return std::nullopt;
    }
    // The margin stops one detailed object from narrowing the search to itself.
    const Box3 busy = denseRegion(scene);
    const Vec3 margin = Vec3::Constant(5.0f);
    const auto spawn =
        bestSpawnIn(scene, character, yaw, scene.bounds().intersection({busy.min() - margin, busy.max() + margin}));
    return spawn ? spawn : bestSpawnIn(scene, character, yaw, scene.bounds());
}

std::optional<Vec3> spawnAtMarker(const CollisionScene& scene, const CharacterSettings& character, const Vec3& marker) {
    constexpr float maxSunk = 0.5f;
    constexpr float maxDrop = 20.0f;
    const auto floor = scene.castRay({marker + up(maxSunk), up(-1.0f), maxDrop});
    if (!floor || angleBetween(floor->normal, Vec3::UnitY()) >= character.maxSlope ||
        scene.overlapCapsule(character.bodyAt(floor->point + up(0.2f)))) {
        return std::nullopt;
    }
    return floor->point;
}

} // namespace sightline
