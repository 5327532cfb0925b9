#include "scene/collision_scene.h"

#include "scene/embree.h"
#include "scene/triangle_distance.h"

namespace sightline {
namespace {

Box3 boxOf(const Capsule& capsule) {
    const Vec3 reach = Vec3::Constant(capsule.radius + 1e-3f);
    return {capsule.lowCentre() - reach, capsule.highCentre() + reach};
}

/// Calls `visit(triangle, instance)` for the triangles near a box.
template <class Visit> void queryNear(RTCScene scene, const Box3& box, Visit visit) {
    const Vec3 centre = box.center();
    RTCPointQuery query{centre.x(), centre.y(), centre.z(), 0.0f, box.diagonal().norm() / 2.0f};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto relay = [](RTCPointQueryFunctionArguments* found) {
        (*static_cast<Visit*>(found->userPtr))(found->primID, found->context->instID[0]);
        return false;
    };
    rtcPointQuery(scene, &query, &context, relay, &visit);
}

} // namespace

CollisionScene::CollisionScene(SharedCollisionMesh level, std::vector<SharedCollisionMesh> props)
    : level_(std::move(level)), props_(std::move(props)) {
    if (level_) {
        bounds_ = level_->bounds();
    }
    if (props_.empty()) {
        return;
    }
    propScene_.reset(rtcNewScene(embreeDevice()));
    rtcSetSceneFlags(propScene_.get(), RTC_SCENE_FLAG_ROBUST);
    for (unsigned index = 0; index < props_.size(); ++index) {
        RTCGeometry instance = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(instance, props_[index]->scene());
        rtcCommitGeometry(instance);
        rtcAttachGeometryByID(propScene_.get(), instance, index);
        rtcReleaseGeometry(instance);
        bounds_.extend(props_[index]->bounds());
    }
    rtcCommitScene(propScene_.get());
}

std::optional<Hit> CollisionScene::castRay(const Ray& ray) const {
    RTCRayHit query = embreeRay(ray);
    if (level_) {
        embreeIntersect(level_->scene(), query);
    }
    if (propScene_) {
        embreeIntersect(propScene_.get(), query); // The ray now ends at the level's hit, so a prop must be nearer.
    }
    if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
        return std::nullopt;
    }
    const Vec3 face(query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z);
    const float facing = face.dot(ray.direction);
    const unsigned prop = query.hit.instID[0];
    return Hit{.distance = query.ray.tfar,
               .point = ray.at(query.ray.tfar),
               .normal = face * std::copysign(1.0f / face.norm(), -facing),
               .object = prop == RTC_INVALID_GEOMETRY_ID
                             ? ObjectId{ObjectKind::Level, level_->objectOf(query.hit.primID)}
                             : ObjectId{ObjectKind::Prop, prop},
               .backFace = facing > 0.0f};
}

template <class Visit> void CollisionScene::forTrianglesIn(const Box3& box, const Visit& visit) const {
    const auto meetsBox = [&](const std::array<Vec3, 3>& corners) {
        for (int axis = 0; axis < 3; ++axis) {
            const float a = corners[0][axis];
            const float b = corners[1][axis];
            const float c = corners[2][axis];
            if (std::min(a, std::min(b, c)) > box.max()[axis] || std::max(a, std::max(b, c)) < box.min()[axis]) {
                return false;
            }
        }
        return true;
    };
    if (level_) {
        queryNear(level_->scene(), box, [&](unsigned triangle, unsigned) {
            if (const auto corners = level_->corners(triangle); meetsBox(corners)) {
                visit(corners, ObjectId{ObjectKind::Level, level_->objectOf(triangle)});
            }
        });
    }
    if (propScene_) {
        queryNear(propScene_.get(), box, [&](unsigned triangle, unsigned prop) {
            if (const auto corners = props_[prop]->corners(triangle); meetsBox(corners)) {
                visit(corners, ObjectId{ObjectKind::Prop, prop});
            }
        });
    }
}

std::optional<Hit> CollisionScene::sweepCapsule(const Capsule& capsule, const Vec3& motion) const {
    const Vec3 direction = motion.normalized();
    const float length = motion.norm();
    const Vec3 low = capsule.lowCentre() - capsule.feet;
    const Vec3 high = capsule.highCentre() - capsule.feet;
    const Box3 start = boxOf(capsule);

    std::optional<Hit> best;
    forTrianglesIn(start.merged(start.translated(motion)), [&](const std::array<Vec3, 3>& corners, ObjectId object) {
        if (staysClearOfPlane(corners, capsule, best ? Vec3(direction * best->distance) : motion)) {
            return;
        }
        auto hit = sweepAgainstConvex(capsule, direction, length, [&](const Vec3& feet) {
            return separationFromTriangle(corners, feet + low, feet + high);
        });
        if (hit) {
            hit->object = object;
            keepNearer(best, hit);
        }
    });
    return best;
}

std::vector<SceneTriangle> CollisionScene::trianglesIn(const Box3& box) const {
    std::vector<SceneTriangle> found;
    forTrianglesIn(box, [&](const std::array<Vec3, 3>& corners, ObjectId object) {
        found.push_back({corners, object});
    });
    // Embree lists a triangle once for each part that it split it into.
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
    std::optional<Overlap> deepest;
    forTrianglesIn(boxOf(capsule), [&](const std::array<Vec3, 3>& corners, ObjectId) {
        if (staysClearOfPlane(corners, capsule, Vec3::Zero())) {
            return;
        }
        const Separation separation = separationFromTriangle(corners, capsule.lowCentre(), capsule.highCentre());
        keepDeeper(deepest, overlapOf(capsule, separation));
    });
    return deepest;
}

} // namespace sightline
