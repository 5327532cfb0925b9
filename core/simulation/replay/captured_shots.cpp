#include "simulation/replay/captured_shots.h"

#include "base/text/encoding.h"
#include "project/document/trace_names.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Physics engines differ by less than this, in metres.
constexpr float sameSurface = 0.05f;

/// The editor's level, with the points at which one shot hit the game's actors.
class LevelWithGameHits final : public CollisionWorld {
public:
    LevelWithGameHits(const CollisionWorld& level, const Shot& shot) : level_(&level), shot_(&shot) {}

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override {
        std::optional<Hit> nearest = level_->castRay(ray);
        for (const TraceSegment& segment : shot_->segments) {
            if (!segment.hit || !segment.hit->object.isActor() || ray.filter == RayFilter::IgnoreActors) {
                continue;
            }
            const float along = (segment.to - ray.origin).dot(ray.direction);
            if (along >= 0.0f && along <= ray.length && (ray.at(along) - segment.to).norm() < sameSurface) {
                keepNearer(nearest,
                           Hit{along, ray.at(along), segment.hit->normal, {segment.hit->object.kind, actorInGame}});
            }
        }
        return nearest;
    }
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override {
        return level_->sweepCapsule(capsule, motion);
    }
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override {
        return level_->overlapCapsule(capsule);
    }

private:
    const CollisionWorld* level_;
    const Shot* shot_;
};

/// Casts one of the game's traces through the editor's level, so the settings play no part.
std::optional<ShotDifference> compareTrace(const Project& project, const Stage& stage, const Vec3& feet,
                                           const TraceSegment& segment) {
    Ray ray = rayBetween(segment.from, segment.to);
    const float length = ray.length;
    if (length < sameSurface) {
        return std::nullopt;
    }
    const auto ahead = [&](const Vec3& point) { return formatRounded(flat(point - feet).norm(), 1); };
    // A ray that grazes a surface moves a long way along it for a small error across it.
    const auto slackAt = [&](const Hit& hit) {
        return sameSurface / std::max(std::abs(hit.normal.dot(ray.direction)), 0.05f);
    };
    const bool hitLevel = segment.hit && !segment.hit->object.isActor();
    ray.length += hitLevel ? slackAt(*segment.hit) : 0.0f;
    const std::optional<Hit> here = castSegment(*stage.scene, segment.kind, ray).hit;
    if (here && here->distance < length - slackAt(*here)) {
        return ShotDifference{fmt::format("this level has {} {} m ahead, which the game lacks",
                                          inQuotes(nameOf(here->object, project, stage)), ahead(here->point)),
                              here->point, true};
    }
    if (hitLevel && !here) {
        return ShotDifference{fmt::format("the game hit something {} m ahead that this level lacks", ahead(segment.to)),
                              segment.to, true};
    }
    return std::nullopt;
}

} // namespace

Shot retraceShot(const Stage& stage, const Capture::GameShot& game) {
    return traceShot(LevelWithGameHits(*stage.scene, game.shot), stage.setup.settings.trace, game.feet, game.aim);
}

std::optional<ShotDifference> compareShots(const Project& project, const Stage& stage, const Capture::GameShot& game,
                                           const Shot& here) {
    // The ground trace comes first but seldom decides, so it is looked at last.
    const auto& segments = game.shot.segments;
    for (std::size_t step = 1; step <= segments.size(); ++step) {
        if (auto difference = compareTrace(project, stage, game.feet, segments[step % segments.size()])) {
            return difference;
        }
    }
    constexpr float sameEnd = 0.25f;
    const float moved = (here.end - game.shot.end).norm();
    if (here.result == game.shot.result && moved <= sameEnd) {
        return std::nullopt;
    }
    const std::string change =
        here.result != game.shot.result
            ? fmt::format("here it is {} instead of {}", nameOf(here.result), nameOf(game.shot.result))
            : fmt::format("here it ends {} m away", formatRounded(moved, 1));
    return ShotDifference{change + ", because the settings differ, or the level does beside the game's traces",
                          here.end};
}

std::string nameInGame(const Hit& hit) {
    constexpr std::array<std::string_view, 4> kinds{"level", "prop", "target", "actor"};
    return fmt::format("{} {}", kinds[static_cast<std::size_t>(hit.object.kind)], hit.object.index);
}

} // namespace sightline
