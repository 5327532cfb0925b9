#include "audit/rule.h"

#include "base/text/numbers.h"
#include "simulation/cutout/visibility.h"

namespace sightline {
namespace {

/// Measures the hidden fraction of the surroundings of one cell.
class SurroundingsCheck {
public:
    SurroundingsCheck(const CellBatch& batch, std::size_t cell) : batch_(&batch), cell_(cell) {}

    /// A few points and the plain cutout clear most views. Only the rest get the fine grid and the grown cutout.
    float hiddenIn(std::size_t view) {
        constexpr float coarseSteps = 2.3f;
        constexpr float fineSteps = 6.0f;
        const Stage& stage = batch_->context().stage;
        const float minVisible = batch_->context().settings.surroundingsHidden.minVisible;
        CutoutFrame frame = batch_->frame(cell_, view, *stage.drawn);
        CameraPose pose = batch_->view(cell_, view).pose;
        pose.eye = frame.eye;
        float visible = pointsVisibility(stage, frame, pose, pointsOf(coarse_, coarseSteps));
        if (visible < minVisible && adaptsHole(frame.settings)) {
            const CameraRig rig = batch_->rig(cell_, view);
            frame = cutoutOf(rig, rig.camera.view, frame.body);
            visible = pointsVisibility(stage, frame, pose, pointsOf(coarse_, coarseSteps));
        }
        if (visible >= minVisible) {
            return 1.0f - visible;
        }
        // A sliver of floor in the picture's corner is no place for a fight, however much of it is hidden.
        constexpr std::ptrdiff_t fewestPoints = 12;
        const std::span<const Vec3> points = pointsOf(fine_, fineSteps);
        if (std::ranges::count_if(points, [&](const Vec3& point) { return pose.shows(point); }) < fewestPoints) {
            return 0.0f;
        }
        return 1.0f - pointsVisibility(stage, frame, pose, points);
    }

private:
    std::span<const Vec3> pointsOf(std::optional<std::vector<Vec3>>& points, float steps) const {
        if (!points) {
            const float radius = batch_->context().settings.surroundingsHidden.radius;
            points = findSurroundings(batch_->context().stage, batch_->feet(cell_), radius, radius / steps);
        }
        return *points;
    }

    const CellBatch* batch_;
    std::size_t cell_;
    std::optional<std::vector<Vec3>> coarse_;
    std::optional<std::vector<Vec3>> fine_;
};

ViewTest surroundingsTest(const CellBatch& batch, Box3& queryBounds) {
    std::vector<SurroundingsCheck> checks;
    const Vec3 reach = Vec3::Constant(batch.context().settings.surroundingsHidden.radius);
    for (std::size_t cell = 0; cell < batch.size(); ++cell) {
        checks.emplace_back(batch, cell);
        queryBounds.extend(batch.feet(cell) - reach).extend(batch.feet(cell) + reach);
    }
    return [&batch, &queryBounds, checks = std::move(checks)](std::size_t view, std::span<float> fractions) mutable {
        for (std::size_t cell = 0; cell < batch.size(); ++cell) {
            const std::size_t other = batch.representative(cell);
            fractions[cell] = other == cell ? checks[cell].hiddenIn(view) : fractions[other];
            queryBounds.extend(batch.feet(cell) + batch.view(cell, view).pose.eye);
        }
    };
}

void checkSurroundings(const CellBatch& batch, RuleOutcome& outcome) {
    findBadViews(batch, 1.0f - batch.context().settings.surroundingsHidden.minVisible, outcome,
                 surroundingsTest(batch, outcome.queryBounds));
}

std::optional<Finding> describeSurroundings(const CellBatch& batch, const Violation& /*violation*/) {
    const AuditContext& context = batch.context();
    const SurroundingsHiddenSettings& settings = context.settings.surroundingsHidden;
    Box3 queryBounds;
    auto finding = worstView(batch, 1.0f - settings.minVisible, surroundingsTest(batch, queryBounds));
    if (finding) {
        finding->value = 1.0f - finding->value;
        finding->message = fmt::format("The picture shows only {} of what the character can see within {} m.",
                                       percentText(finding->value), formatNumber(settings.radius));
    }
    return finding;
}

std::optional<QuickFix> showSurroundings(const AuditContext& context, const Finding& /*finding*/) {
    const CutoutSettings& base = context.scenario.project.game.view.cutout;
    const float radius = context.settings.surroundingsHidden.radius;
    if (base.mode != CutoutMode::Full || base.clearRadius >= radius) {
        return std::nullopt;
    }
    return QuickFix{"Let the cutout show " + formatNumber(radius) + " m around the player",
                    [radius](Project& project) { project.game.view.cutout.clearRadius = radius; }};
}

} // namespace

Rule surroundingsHiddenRule() {
    return withSettings<&AuditSettings::surroundingsHidden>(
        {.kind = AuditRule::SurroundingsHidden,
         .meaning = "The picture hides places near the player that the character can see, and any enemy there.",
         .heatMeaning = "Fraction of views that hide the surroundings",
         .advice = "What is in the way is marked never cut or lies beyond the player, or the cutout is off here. "
                   "Suggest can search for a camera that sees past it.",
         .check = checkSurroundings,
         .describe = describeSurroundings,
         .suggestFix = showSurroundings});
}

} // namespace sightline
