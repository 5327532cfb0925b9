#include "level/scene/collision_scene.h"

#include "level/scene/embree.h"
#include "level/scene/neighbourhood.h"
#include "level/scene/triangle_distance.h"
#include <atomic>

namespace sightline {
namespace {

Box3 boxOf(const Capsule& capsule) {
    const Vec3 reach = Vec3::Constant(capsule.radius + 1e-3f);
    return {capsule.lowCentre() - reach, capsule.highCentre() + reach};
}

/// Calls `visit(index)` for the primitives near a box.
template <class Visit> void queryNear(RTCScene scene, const Box3& box, Visit visit) {
    const Vec3 centre = box.center();
    RTCPointQuery query{centre.x(), centre.y(), centre.z(), 0.0f, box.diagonal().norm() / 2.0f};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto relay = [](RTCPointQueryFunctionArguments* found) {
        (*static_cast<Visit*>(found->userPtr))(found->primID);
        return false;
    };
    rtcPointQuery(scene, &query, &context, relay, &visit);
}

} // namespace

CollisionScene::CollisionScene(SharedCollisionMesh level, std::vector<SharedCollisionMesh> props)
    : level_(std::move(level)), props_(std::move(props)) {
    static std::atomic<std::uint64_t> scenes = 0;
    serial_ = ++scenes;
    if (level_) {
        bounds_ = level_->bounds();
        trees_.push({level_->scene()});
        if (const InstanceTree* instances = level_->instanceTree()) {
            trees_.push({instances->scene(), instances});
        }
    }
    std::vector<InstanceTree::Instance> parts;
    for (TriangleKey index = 0; index < props_.size(); ++index) {
        const CollisionMesh& prop = *props_[index];
        const TriangleKey first = (index + 1) << 32U;
        if (prop.scene() != nullptr && prop.size() > 0) {
            parts.push_back({prop.scene(), nullptr, prop.bounds(), first});
        }
        for (const CollisionMesh::Instance& placed : prop.instances()) {
            parts.push_back(placed.inTree(first));
        }
        bounds_.extend(prop.bounds());
    }
    if (!parts.empty()) {
        propTree_ = std::make_unique<InstanceTree>(std::move(parts));
        trees_.push({propTree_->scene(), propTree_.get()});
    }
}

std::optional<Hit> CollisionScene::castRay(const Ray& ray) const {
    RTCRayHit query = embreeRay(ray);
    const Tree* nearest = nullptr;
    for (const Tree& tree : trees_) {
        embreeIntersect(tree.scene, query); // The ray ends at its last hit, so each hit is nearer.
        if (std::exchange(query.hit.geomID, RTC_INVALID_GEOMETRY_ID) != RTC_INVALID_GEOMETRY_ID) {
            nearest = &tree;
        }
    }
    if (nearest == nullptr) {
        return std::nullopt;
    }
    return hitOf(ray, query.ray.tfar, {query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z}, *nearest, query.hit.instID[0],
                 query.hit.primID);
}

template <class Visit> void CollisionScene::forTrianglesIn(const Box3& box, const Visit& visit) const {
    const auto meetsBox = [&](const std::array<Vec3, 3>& corners) {
        const Vec3 low = corners[0].cwiseMin(corners[1]).cwiseMin(corners[2]);
        const Vec3 high = corners[0].cwiseMax(corners[1]).cwiseMax(corners[2]);
        return (box.min() - high).cwiseMax(low - box.max()).maxCoeff() <= 0.0f;
    };
    const auto search = [&](RTCScene scene, const Box3& inScene, TriangleKey first) {
        const CollisionMesh& mesh = first >> 32U == 0 ? *level_ : *props_[(first >> 32U) - 1];
        queryNear(scene, inScene, [&](unsigned triangle) {
            if (meetsBox(mesh.corners(static_cast<std::uint32_t>(first + triangle)))) {
                visit(first + triangle);
            }
        });
    };
    for (const Tree& tree : trees_) {
        if (tree.instances == nullptr) {
            search(tree.scene, box, 0);
            continue;
        }
        queryNear(tree.instances->boundsScene(), box, [&](unsigned index) {
            if (const InstanceTree::Instance& part = (*tree.instances)[index]; part.bounds.intersects(box)) {
                search(part.scene, part.placement != nullptr ? box.transformed(part.placement->inverse()) : box,
                       part.firstTriangle);
            }
        });
    }
}

SceneTriangle CollisionScene::triangleOf(TriangleKey key) const {
    const auto triangle = static_cast<std::uint32_t>(key);
    const auto mesh = static_cast<std::uint32_t>(key >> 32U);
    return mesh == 0 ? SceneTriangle{level_->corners(triangle), {ObjectKind::Level, level_->ownerOf(triangle).object}}
                     : SceneTriangle{props_[mesh - 1]->corners(triangle), {ObjectKind::Prop, mesh - 1}};
}

template <class Visit> void CollisionScene::forObstaclesIn(const Box3& box, const Visit& visit) const {
    // One cache serves the player, and the rest serve other moving bodies.
    thread_local std::array<Neighbourhood, 4> recent;
    thread_local std::size_t oldest = 0;
    auto* found = std::find_if(recent.data(), recent.data() + recent.size(),
                               [&](const Neighbourhood& each) { return each.covers(serial_, box); });
    if (found == recent.data() + recent.size()) {
        found = &recent[oldest++ % recent.size()];
        const auto gather = [&](const Box3& wanted) {
            found->open();
            forTrianglesIn(wanted, [&](TriangleKey key) { found->add(key); });
            return found->close(serial_, wanted, [&](TriangleKey key) { return triangleOf(key); });
        };
        const Vec3 margin(0.5f, 0.45f, 0.5f);
        if (!gather({box.min() - margin, box.max() + margin}) && !gather(box)) {
            forTrianglesIn(box, [&](TriangleKey key) {
                Obstacle obstacle(triangleOf(key));
                visit(obstacle);
            });
            return;
        }
    }
    found->forEachIn(box, visit);
}

std::optional<Hit> CollisionScene::sweepCapsule(const Capsule& capsule, const Vec3& motion) const {
    const Vec3 direction = motion.normalized();
    float length = motion.norm();
    const Vec3 low = capsule.lowCentre() - capsule.feet;
    const Vec3 high = capsule.highCentre() - capsule.feet;
    const Box3 start = boxOf(capsule);
    SweptAxis swept(capsule, motion);
    std::optional<Hit> best;
    forObstaclesIn(start.merged(start.translated(motion)), [&](Obstacle& obstacle) {
        if (length <= 0.0f || obstacle.cannotPenetrate(swept)) {
            return;
        }
        if (auto hit = sweepAgainstConvex(capsule, direction, length, [&](const Vec3& feet) {
                return separationFromTriangle(obstacle.corners(), feet + low, feet + high);
            })) {
            hit->object = obstacle.object();
            best = hit;
            length = hit->distance;
            swept = {capsule, direction * length};
        }
    });
    return best;
}

std::vector<SceneTriangle> CollisionScene::trianglesIn(const Box3& box) const {
    std::vector<SceneTriangle> found;
    forTrianglesIn(box, [&](TriangleKey key) { found.push_back(triangleOf(key)); });
    // Duplicates are found by their corners, because levels often contain the same face twice.
    const auto key = [](const SceneTriangle& triangle) {
        const auto& [a, b, c] = triangle.corners;
        return std::array{a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()};
    };
    std::sort(found.begin(), found.end(),
              [&](const SceneTriangle& a, const SceneTriangle& b) { return key(a) < key(b); });
    found.erase(std::unique(found.begin(), found.end(),
                            [&](const SceneTriangle& a, const SceneTriangle& b) { return key(a) == key(b); }),
                found.end());
    return found;
}

std::optional<Overlap> CollisionScene::overlapCapsule(const Capsule& capsule) const {
    const SweptAxis still(capsule, Vec3::Zero());
    std::optional<Overlap> deepest;
    forObstaclesIn(boxOf(capsule), [&](Obstacle& obstacle) {
        if (!obstacle.cannotPenetrate(still)) {
            keepDeeper(deepest, overlapOf(capsule, separationFromTriangle(obstacle.corners(), capsule.lowCentre(),
                                                                          capsule.highCentre())));
        }
    });
    return deepest;
}

} // namespace sightline
