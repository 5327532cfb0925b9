#include "level/scene/collision_scene.h"
#include "level/scene/embree.h"

namespace sightline {
namespace {

constexpr std::size_t packetWidth = 16;

/// Coherent traversal is much faster, but in Embree 3.13 it can loop forever on an occlusion ray that enters an
/// instance. So it is used only for closest hits on the level's own triangles.
enum class Traversal : std::uint8_t { Plain, Coherent };

struct RayPacket {
    explicit RayPacket(std::span<const Ray> rays) : size(std::min(rays.size(), packetWidth)) {
        RTCRay16& lanes = query.ray;
        for (std::size_t lane = 0; lane < packetWidth; ++lane) {
            const Ray& ray = rays[std::min(lane, size - 1)];
            valid[lane] = lane < size ? -1 : 0;
            lanes.org_x[lane] = ray.origin.x();
            lanes.org_y[lane] = ray.origin.y();
            lanes.org_z[lane] = ray.origin.z();
            lanes.dir_x[lane] = ray.direction.x();
            lanes.dir_y[lane] = ray.direction.y();
            lanes.dir_z[lane] = ray.direction.z();
            lanes.tfar[lane] = ray.length;
        }
        std::fill_n(lanes.tnear, packetWidth, 0.0f);
        std::fill_n(lanes.time, packetWidth, 0.0f);
        std::fill_n(lanes.mask, packetWidth, ~0U);
        std::fill_n(lanes.flags, packetWidth, 0U);
        std::fill_n(query.hit.geomID, packetWidth, RTC_INVALID_GEOMETRY_ID);
        std::fill_n(query.hit.instID[0], packetWidth, RTC_INVALID_GEOMETRY_ID);
    }

#if SIGHTLINE_EMBREE_MAJOR >= 4
    void intersect(RTCScene scene, Traversal traversal) {
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.flags =
            traversal == Traversal::Coherent ? RTC_RAY_QUERY_FLAG_COHERENT : RTC_RAY_QUERY_FLAG_INCOHERENT;
        rtcIntersect16(valid.data(), scene, &query, &arguments);
    }

    void occlude(RTCScene scene) { rtcOccluded16(valid.data(), scene, &query.ray); }
#else
    void intersect(RTCScene scene, Traversal traversal) {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        context.flags = traversal == Traversal::Coherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT
                                                         : RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT;
        rtcIntersect16(valid.data(), scene, &context, &query);
    }

    void occlude(RTCScene scene) {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcOccluded16(valid.data(), scene, &context, &query.ray);
    }
#endif

    RTCRayHit16 query;
    alignas(64) std::array<int, packetWidth> valid;
    std::size_t size;
};

} // namespace

void CollisionScene::castRays(std::span<const Ray> rays, std::span<std::optional<Hit>> hits) const {
    for (std::size_t first = 0; first < rays.size(); first += packetWidth) {
        RayPacket packet(rays.subspan(first));
        RTCHit16& found = packet.query.hit;
        std::array<const Tree*, packetWidth> nearest{};
        for (const Tree& tree : trees_) {
            packet.intersect(tree.scene, tree.instances == nullptr ? Traversal::Coherent : Traversal::Plain);
            for (std::size_t lane = 0; lane < packetWidth; ++lane) {
                if (std::exchange(found.geomID[lane], RTC_INVALID_GEOMETRY_ID) != RTC_INVALID_GEOMETRY_ID) {
                    nearest[lane] = &tree;
                }
            }
        }
        for (std::size_t lane = 0; lane < packet.size; ++lane) {
            if (nearest[lane] == nullptr) {
                hits[first + lane].reset();
            } else {
                hits[first + lane] = hitOf(rays[first + lane], packet.query.ray.tfar[lane],
                                           {found.Ng_x[lane], found.Ng_y[lane], found.Ng_z[lane]}, *nearest[lane],
                                           found.instID[0][lane], found.primID[lane]);
            }
        }
    }
}

void CollisionScene::blockRays(std::span<const Ray> rays, std::vector<bool>& blocked) const {
    blocked.resize(rays.size());
    for (std::size_t first = 0; first < rays.size(); first += packetWidth) {
        RayPacket packet(rays.subspan(first));
        for (const Tree& tree : trees_) {
            packet.occlude(tree.scene);
        }
        for (std::size_t lane = 0; lane < packet.size; ++lane) {
            blocked[first + lane] = packet.query.ray.tfar[lane] < 0.0f;
        }
    }
}

} // namespace sightline
