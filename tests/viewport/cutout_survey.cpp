#include "viewport/cutout_survey.h"
#include "simulation/cutout/visibility.h"
#include "support/tours.h"
#include "viewport/picture/cutout_pictures.h"

namespace sightline {

int strayCutPixels(Snapshots& snapshots, const Stage& stage, Picture picture) {
    picture.instances.clear();
    picture.quality = Quality::Low;
    picture.main.layer = ViewLayer::GameA; // This layer has no stump caps.
    const CutoutFrame frame = picture.main.cutout.value();
    const QImage cut = snapshots.take(picture).value();
    // A tiny openness cuts nothing but keeps the same shader, so that no pixel differs by rounding.
    picture.main.cutout->openness = 1e-6f;
    const QImage uncut = snapshots.take(picture).value();

    const CameraPose& pose = picture.main.pose;
    const Vec2 size(static_cast<float>(cut.width()), static_cast<float>(cut.height()));
    const auto mustNotBeCut = [&](const Vec2& pixel) {
        const Vec3 direction = pose.directionThrough(
            {2.0f * pixel.x() / size.x() - 1.0f, 1.0f - 2.0f * pixel.y() / size.y()}, size.x() / size.y());
        const auto hit = stage.drawn->castRay({pose.eye, direction, 5000.0f});
        const Vec3 toPlayer = flat(frame.centre - pose.eye).normalized();
        return !hit || hit->point.y() < frame.body.feet.y() + frame.settings.kneeHeight - 1e-3f ||
               (hit->point - frame.centre).dot(toPlayer) > 1e-3f;
    };
    int stray = 0;
    for (int row = 0; row < cut.height(); ++row) {
        for (int column = 0; column < cut.width(); ++column) {
            const Vec2 centre(static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f);
            const std::array nudges{Vec2(0.0f, 0.0f), Vec2(0.05f, 0.05f), Vec2(-0.05f, 0.05f), Vec2(0.05f, -0.05f),
                                    Vec2(-0.05f, -0.05f)};
            const bool differs = cut.pixel(column, row) != uncut.pixel(column, row);
            if (differs &&
                std::ranges::all_of(nudges, [&](const Vec2& nudge) { return mustNotBeCut(centre + nudge); })) {
                ++stray;
            }
        }
    }
    return stray;
}

SurroundingsSurvey surveySurroundings(Snapshots& snapshots, const Scenario& scenario, std::size_t places) {
    const Stage& stage = scenario.stage;
    SurroundingsSurvey survey;
    for (const auto& [feet, yaw] : reachableStances(scenario, places)) {
        const View view = gameView(stage.setup.settings.character, rigAtRest(stage, feet, yaw));
        const View uncut = withCutoutMode(view, CutoutMode::Off);
        const std::vector<Vec3> points = findSurroundings(stage, feet, 4.0f, 0.4f);
        survey.shown += snapshots.pointsVisible(view, points).value() / static_cast<double>(places);
        if (pointsVisibility(stage, *uncut.cutout, view.pose, points) < 1.0f ||
            playerVisibility(stage, *uncut.cutout) < 1.0f) {
            continue;
        }
        const QImage with = snapshots.take({.main = view, .quality = Quality::Low}).value();
        const QImage without = snapshots.take({.main = uncut, .quality = Quality::Low}).value();
        double changed = 0.0;
        for (int pixel = 0; pixel < with.width() * with.height(); ++pixel) {
            const QPoint at(pixel % with.width(), pixel / with.width());
            changed += std::abs(qGray(with.pixel(at)) - qGray(without.pixel(at))) > 1
                           ? 1.0 / (with.width() * with.height())
                           : 0.0;
        }
        survey.meanChanged += (changed - survey.meanChanged) / ++survey.clearViews;
        survey.worstChanged = std::max(survey.worstChanged, changed);
    }
    return survey;
}

} // namespace sightline
