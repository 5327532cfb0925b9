#include "c_api/handles.h"

using namespace sightline;

static_assert(SL_OBJECT_ACTOR == static_cast<int>(ObjectKind::Actor) &&
              SL_TRACE_RAMP == static_cast<int>(TraceKind::Ramp) &&
              SL_ENGINE_UNREAL == static_cast<int>(Engine::Unreal) && SL_MOST_SEGMENTS == 3 + maxRampSegments);

namespace sightline {

sl_status setError(sl_error* error, sl_status status, std::initializer_list<std::string_view> parts) {
    if (error != nullptr) {
        std::size_t length = 0;
        for (const std::string_view part : parts) {
            length += part.copy(error->message + length, sizeof(error->message) - 1 - length);
        }
        error->message[length] = '\0';
    }
    return status;
}

void copyShot(const Shot& shot, sl_shot& copy) {
    copy.result = static_cast<std::int32_t>(shot.result);
    copy.end = toC(shot.end);
    copy.has_hit = shot.hit ? 1 : 0;
    copy.hit = shot.hit ? sl_hit{shot.hit->distance, toC(shot.hit->point), toC(shot.hit->normal),
                                 static_cast<std::int32_t>(shot.hit->object.kind), shot.hit->object.index}
                        : sl_hit{};
    copy.segment_count = 0;
    for (const TraceSegment& segment : shot.segments) {
        copy.segments[copy.segment_count++] = {static_cast<std::int32_t>(segment.kind), toC(segment.from),
                                               toC(segment.to), segment.hit ? 1 : 0};
    }
}

std::optional<Hit> CallbackWorld::checked(std::int32_t found, const sl_hit& hit, float farthest) const {
    const Vec3 normal = fromC(hit.normal);
    const float square = normal.squaredNorm();
    if (found == 0 || !isValid(hit.distance) || !isValid(hit.point) || !isValid(square) || square < 1e-12f) {
        return std::nullopt;
    }
    const bool isKnown = hit.kind >= 0 && hit.kind <= (hasActors_ ? SL_OBJECT_ACTOR : SL_OBJECT_PROP);
    return Hit{std::clamp(hit.distance, 0.0f, farthest),
               fromC(hit.point),
               std::abs(square - 1.0f) < 1e-3f ? normal : normal.normalized(),
               {isKnown ? static_cast<ObjectKind>(hit.kind) : ObjectKind::Prop, hit.object}};
}

std::optional<Hit> CallbackWorld::castRay(const Ray& ray) const {
    const std::int32_t filter = ray.filter == RayFilter::IgnoreActors ? 1 : 0;
    const sl_ray asked{toC(ray.origin), toC(ray.direction), ray.length, ray.isSight ? SL_RAY_SIGHT : filter};
    sl_hit hit{};
    return checked(ray.length > 0.0f ? collision_.cast_ray(collision_.user, &asked, &hit) : 0, hit, ray.length);
}

std::optional<Hit> CallbackWorld::sweepCapsule(const Capsule& capsule, const Vec3& motion) const {
    const sl_capsule body = toC(capsule);
    const sl_vec3 way = toC(motion);
    sl_hit hit{};
    return checked(collision_.sweep_capsule(collision_.user, &body, &way, &hit), hit, motion.norm());
}

std::optional<Overlap> CallbackWorld::overlapCapsule(const Capsule& capsule) const {
    const sl_capsule body = toC(capsule);
    sl_hit hit{};
    const auto deepest =
        checked(collision_.overlap_capsule(collision_.user, &body, &hit), hit, capsule.height + capsule.radius);
    return deepest ? std::optional(Overlap{deepest->normal, deepest->distance}) : std::nullopt;
}

} // namespace sightline

const char* sl_version() noexcept { return SL_VERSION; }

uint32_t sl_version_number() noexcept { return SL_VERSION_NUMBER; }

const char* sl_status_text(sl_status status) noexcept {
    constexpr std::array texts{"no error", "an argument is not valid", "the data is not valid",
                               "the data is from a newer Sightline", "there is nothing of that name"};
    return status >= 0 && status < std::ssize(texts) ? texts[static_cast<std::size_t>(status)] : "an unknown status";
}

sl_vec3 sl_to_engine(sl_engine engine, sl_vec3 point) noexcept {
    return toC(toEngine(static_cast<Engine>(engine), fromC(point)));
}

sl_vec3 sl_from_engine(sl_engine engine, sl_vec3 point) noexcept {
    return toC(fromEngine(static_cast<Engine>(engine), fromC(point)));
}

sl_pose sl_pose_to_engine(sl_engine engine, sl_pose pose, float aspect) noexcept {
    return toC(
        toEngine(static_cast<Engine>(engine), CameraPose{fromC(pose.eye), pose.yaw, pose.pitch, pose.fov}, aspect));
}

sl_aim sl_aim_default() noexcept { return {Aim().yaw, Aim().pitch, Aim().height}; }
