#include "audit/rule.h"

#include "base/text/encoding.h"
#include "cutout/sight.h"
#include "editing/selection.h"
#include "simulation/cutout/visibility.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t sightRows = 4;
constexpr std::size_t sightColumns = 3;

/// The lines of sight from the camera to the player's body in one view.
struct SightLines {
    const SettledView* view = nullptr;
    FixedList<Ray, sightRows * sightColumns> rays{};
    bool areFullyCut = true; ///< Whether the cutout fully removes every cuttable surface on the lines.
};

SightLines buildSightLines(const SettledView& view) {
    const CutoutFrame& frame = view.frame;
    // The fully cut region is convex and contains the eye, so a line is inside it if its end is.
    SightLines sights{.view = &view,
                      .areFullyCut = frame.settings.mode >= CutoutMode::Cone &&
                                     frame.settings.opens == CutoutOpens::Always && frame.settings.depthMargin <= 0.0f};
    for (std::size_t row = 0; row < sightRows; ++row) {
        for (const float across : {-0.62f, 0.0f, 0.62f}) {
            if (const auto ray = sightTo(frame.eye, frame.body, frame.settings.kneeHeight, across,
                                         (static_cast<float>(row) + 0.5f) / sightRows)) {
                sights.rays.push(*ray);
                sights.areFullyCut =
                    sights.areFullyCut && cutAmount(frame, ray->at(ray->length), Vec3::UnitX()) >= 1.0f;
            }
        }
    }
    return sights;
}

void measureHidden(const CellBatch& batch, RayQueue& rays, Box3& queryBounds, std::size_t view,
                   std::span<float> fractions) {
    const AuditContext& context = batch.context();
    std::vector<SightLines> sights;
    struct Viewpoint {
        std::size_t cell;
        std::size_t sights;
        CutoutFrame frame;
    };
    std::vector<Viewpoint> viewpoints;
    for (const std::size_t cell : batch.order()) {
        const SettledView& settled = batch.view(cell, view);
        if (sights.empty() || sights.back().view != &settled) {
            sights.push_back(buildSightLines(settled));
        }
        const Vec3 radius = Vec3::Constant(settled.frame.body.radius);
        const Box3 sightBounds =
            Box3(-radius, up(settled.frame.body.height) + radius).extend(settled.pose.eye).translated(batch.feet(cell));
        queryBounds.extend(sightBounds);
        // No rays are needed if the cutout removes everything that could be in the way.
        if (!sights.back().areFullyCut ||
            std::any_of(context.neverCut.begin(), context.neverCut.end(),
                        [&](const Box3& bounds) { return bounds.intersects(sightBounds); })) {
            viewpoints.push_back({cell, sights.size() - 1, batch.frame(cell, view, rays)});
        }
    }
    constexpr std::size_t lines = sightRows * sightColumns;
    for (std::size_t line = 0; line < lines; ++line) {
        for (std::size_t index = 0; index < viewpoints.size(); ++index) {
            if (const auto& lineRays = sights[viewpoints[index].sights].rays; line < lineRays.size()) {
                rays.add({lineRays[line].origin + batch.feet(viewpoints[index].cell), lineRays[line].direction,
                          lineRays[line].length},
                         index * lines + line);
            }
        }
    }
    std::vector<float> visibility(viewpoints.size() * lines, 1.0f);
    rays.forEachHit([&](std::size_t tag, const Hit& hit) {
        visibility[tag] = std::min(visibility[tag], context.stage.cutAt(viewpoints[tag / lines].frame, hit));
        return visibility[tag] > 0.0f;
    });
    for (std::size_t tag = 0; tag < visibility.size(); ++tag) {
        const Viewpoint& viewpoint = viewpoints[tag / lines];
        fractions[viewpoint.cell] += (1.0f - visibility[tag]) /
                                     static_cast<float>(std::max<std::size_t>(sights[viewpoint.sights].rays.size(), 1));
    }
}

void checkHidden(const CellBatch& batch, RuleOutcome& outcome) {
    const AuditContext& context = batch.context();
    RayQueue rays(*context.stage.drawn, outcome.queryBounds);
    findBadViews(batch, 1.0f - context.settings.playerHidden.minVisible, outcome,
                 [&](std::size_t view, std::span<float> fractions) {
                     measureHidden(batch, rays, outcome.queryBounds, view, fractions);
                 });
}

std::optional<Finding> describeHidden(const CellBatch& batch, const Violation& /*spot*/) {
    const AuditContext& context = batch.context();
    const Stage& stage = context.stage;
    Box3 queryBounds;
    RayQueue rays(*stage.drawn, queryBounds);
    auto finding = worstView(batch, 1.0f - context.settings.playerHidden.minVisible,
                             [&](std::size_t view, std::span<float> fractions) {
                                 measureHidden(batch, rays, queryBounds, view, fractions);
                             });
    if (!finding) {
        return finding;
    }
    const CameraRig rig = rigAtRest(stage, finding->position, finding->yaw, {}, finding->runs ? 1.0f : 0.0f);
    const CutoutFrame frame = cutoutOf(rig, rig.camera.view, stage.setup.settings.character.bodyAt(finding->position));
    finding->value = playerVisibility(stage, frame);
    if (finding->value >= context.settings.playerHidden.minVisible) {
        return std::nullopt;
    }
    std::optional<ObjectId> blocker;
    for (const Ray& ray : buildSightLines({rig.camera.view.pose, {}, frame}).rays) {
        rays.add(ray, 0);
    }
    rays.forEachHit([&](std::size_t, const Hit& hit) {
        if (!blocker && stage.cutAt(frame, hit) < 1.0f) {
            blocker = hit.object;
        }
        return !blocker;
    });
    const std::string name = blocker ? inQuotes(nameOf(*blocker, context.scenario.project, stage)) : "The level";
    const bool isNeverCut = blocker && stage.isNeverCut(*blocker);
    finding->message =
        fmt::format("{} hides the player, who is only {} visible. {}", name, percentText(finding->value),
                    isNeverCut                               ? "It is marked never cut."
                    : frame.settings.mode == CutoutMode::Off ? "The cutout is off here."
                                                             : "The cutout does not remove enough of it.");
    if (isNeverCut) {
        finding->fix = {"Allow the cutout to cut " + name,
                        [ref = refOf(*blocker, context.scenario.project, stage)](Project& project) {
                            forSelected<Prop>(project, {ref}, [](Prop& prop) { prop.settings.neverCut = false; });
                            forSelected<ImportedObject>(project, {ref},
                                                        [](ImportedObject& object) { object.neverCut = false; });
                        }};
    }
    return finding;
}

} // namespace

Rule playerHiddenRule() {
    return withSettings<&AuditSettings::playerHidden>(
        {.kind = AuditRule::PlayerHidden,
         .meaning = "The player is hidden, even with the cutout.",
         .heatMeaning = "Fraction of views that hide the player",
         .advice = "Turn the cutout on here, widen it, or use calm collision.",
         .check = checkHidden,
         .describe = describeHidden});
}

} // namespace sightline
