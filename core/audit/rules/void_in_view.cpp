#include "audit/rule.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t voidColumns = 6;
constexpr std::size_t voidRows = 4;
constexpr std::size_t voidRays = voidColumns * voidRows;
constexpr float maxBackFaceDistance = 40.0f;
constexpr float viewDistance = 5000.0f;

/// A camera with a surface between it and the player.
struct OccludedCamera {
    std::size_t cell = 0;
    CutoutFrame frame;
    Vec3 forward;
    Vec3 right;
    Vec3 upward;
    std::size_t voidHits = 0;
    bool isUnderRoof = false;
};

std::vector<OccludedCamera> findOccludedCameras(const CellBatch& batch, RayQueue& rays, std::size_t view) {
    for (const std::size_t cell : batch.order()) {
        const CutoutFrame& settled = batch.view(cell, view).frame;
        rays.add(rayBetween(batch.feet(cell) + settled.centre, batch.feet(cell) + settled.eye), cell);
    }
    std::vector<OccludedCamera> cameras;
    std::vector<std::optional<float>> grownRadii(batch.size());
    const SettledView* previousView = nullptr;
    for (const std::size_t cell : rays.takeBlocked()) {
        const SettledView& settled = batch.view(cell, view);
        if (std::exchange(previousView, &settled) == &settled) {
            const OccludedCamera& previous = cameras.back();
            cameras.push_back({cell, batch.frame(cell, view, rays), previous.forward, previous.right, previous.upward});
        } else {
            const float halfHeight = std::tan(radians(settled.pose.fov / 2.0f));
            cameras.push_back({cell, batch.frame(cell, view, rays), settled.pose.forward(),
                               settled.pose.right() * (halfHeight * 16.0f / 9.0f), settled.pose.upward() * halfHeight});
        }
        cameras.back().isUnderRoof =
            !batch.context().stage.drawsBackFaces && hitsRoof(rays, cameras.back().frame.body, 0);
        if (adaptsHole(settled.frame.settings)) {
            std::optional<float>& radius = grownRadii[batch.representative(cell)];
            if (!radius) {
                radius = batch.rig(batch.representative(cell), view).surroundings.radius.value;
            }
            cameras.back().frame.grownRadius = *radius;
        }
    }
    return cameras;
}

/// Measures the fraction of the frame that shows the void. That is any back face that is drawn. In a project that
/// leaves those out, it is the dark outside a roofed room, and emptiness that is seen through them below the horizon.
/// With a limit, a cell stops casting rays as soon as its result is certain to be above or below it.
void measureVoid(const CellBatch& batch, RayQueue& rays, std::size_t view, std::optional<float> limit,
                 std::span<float> fractions) {
    const auto toFraction = [](std::size_t count) { return static_cast<float>(count) / voidRays; };
    std::vector<OccludedCamera> cameras = findOccludedCameras(batch, rays, view);
    const auto isDecided = [&](const OccludedCamera& camera, std::size_t raysCast) {
        return limit &&
               (toFraction(camera.voidHits) > *limit || toFraction(camera.voidHits + voidRays - raysCast) <= *limit);
    };
    const Stage& stage = batch.context().stage;
    std::vector<bool> isVoid;
    for (std::size_t raysCast = 0; raysCast < voidRays && !cameras.empty();) {
        isVoid.clear();
        // Casting several directions at once keeps the packets full, and few cells are decided by fewer than ten.
        do {
            // Start with the bottom row, which usually shows ordinary floor and so decides a cell soonest.
            const std::size_t row = raysCast / voidColumns;
            const float across = (2.0f * static_cast<float>(raysCast % voidColumns) + 1.0f) / voidColumns - 1.0f;
            const float upward = (2.0f * static_cast<float>(row) + 1.0f) / voidRows - 1.0f;
            for (const OccludedCamera& camera : cameras) {
                const Vec3 direction = (camera.forward + camera.right * across + camera.upward * upward).normalized();
                rays.add({camera.frame.eye, direction, stage.drawsBackFaces ? maxBackFaceDistance : viewDistance},
                         isVoid.size());
                isVoid.push_back(camera.isUnderRoof);
            }
        } while (++raysCast < voidRays && (raysCast < 10 || raysCast % 2 != 0));
        rays.forEachHit([&](std::size_t ray, const Hit& hit) {
            const OccludedCamera& camera = cameras[ray % cameras.size()];
            const bool isCut = stage.cutAt(camera.frame, hit) >= 0.5f;
            if (!isCut) {
                isVoid[ray] = hit.backFace && !stage.cameraWorld->isCulled(hit); // A stump is not the void.
            } else if (stage.cameraWorld->isCulled(hit) && hit.point.y() < camera.frame.eye.y()) {
                isVoid[ray] = true; // Unless something is drawn farther on.
            }
            return isCut;
        });
        for (std::size_t ray = 0; ray < isVoid.size(); ++ray) {
            cameras[ray % cameras.size()].voidHits += isVoid[ray] ? 1U : 0U;
        }
        for (const OccludedCamera& camera : cameras) {
            fractions[camera.cell] = toFraction(camera.voidHits);
        }
        std::erase_if(cameras, [&](const OccludedCamera& camera) { return isDecided(camera, raysCast); });
    }
}

void checkVoid(const CellBatch& batch, RuleOutcome& outcome) {
    const AuditContext& context = batch.context();
    const float limit = context.settings.voidInView.maxFraction;
    RayQueue rays(*context.stage.drawn, outcome.queryBounds);
    findBadViews(batch, limit, outcome, [&](std::size_t view, std::span<float> fractions) {
        measureVoid(batch, rays, view, limit, fractions);
    });
}

std::optional<Finding> describeVoid(const CellBatch& batch, const Violation& violation) {
    const AuditContext& context = batch.context();
    Box3 queryBounds;
    RayQueue rays(*context.stage.drawn, queryBounds);
    auto finding =
        worstView(batch, context.settings.voidInView.maxFraction, [&](std::size_t view, std::span<float> fractions) {
            measureVoid(batch, rays, view, std::nullopt, fractions);
        });
    if (finding) {
        finding->message = fmt::format(
            "{} {} of the frame. The camera is behind a surface like this in {} of the views from here.",
            context.stage.drawsBackFaces ? "Back faces of the level fill" : "The outside of the level fills",
            percentText(finding->value), percentText(violation.heat));
    }
    return finding;
}

} // namespace

Rule voidInViewRule() {
    return withSettings<&AuditSettings::voidInView>(
        {.kind = AuditRule::VoidInView,
         .meaning = "The camera has gone through a surface, and back faces or emptiness fill the frame.",
         .heatMeaning = "Fraction of views filled by void",
         .advice = "Suggest can search for a camera that stays inside here.",
         .check = checkVoid,
         .describe = describeVoid});
}

} // namespace sightline
