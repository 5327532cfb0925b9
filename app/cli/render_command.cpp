#include "cli/inputs.h"
#include "cli/outputs.h"
#include "project/properties/game_properties.h"
#include "simulation/cutout/visibility.h"
#include "simulation/explain/explain_arm.h"
#include "viewport/picture/actor_instances.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/surface/graphics.h"
#include "viewport/surface/png_file.h"
#include "viewport/surface/snapshot.h"

#include <QGuiApplication>
#include <fmt/format.h>

namespace sightline {
namespace {

Result<QSize> parseSize(const std::string& text) {
    constexpr int largest = 8192;
    const QStringList sides = QString::fromStdString(text).toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > largest) {
        return fail("", "--size",
                    fmt::format("\"{}\" is not valid. Write it as 1280x720, with sides from 1 to {}.", text, largest));
    }
    return size;
}

Result<void> renderPlayerView(const PlacedPlayer& placed, QSize size, const Arguments& arguments) {
    const OpenedStage& opened = placed.opened;
    const CameraView& view = placed.rig.camera.view;
    Warnings warnings;
    Snapshots snapshots(size);
    snapshots.setStage(opened.stage, prepareMeshes(opened.stage.level, warnings));
    printWarnings(warnings);

    Picture picture{.main = gameView(opened.stage.setup.settings.character, placed.rig),
                    .instances = actorInstances(opened.stage, view.player, view.aim.yaw)};
    const auto visible = snapshots.playerVisible(picture);
    const float clearRadius = placed.rig.mixed.cutout.clearRadius;
    const float radius = clearRadius > 0.0f ? clearRadius : opened.project.audit.surroundingsHidden.radius;
    const auto surroundings = visible.and_then([&](float) {
        return snapshots.pointsVisible(picture.main,
                                       findSurroundings(opened.stage, view.player, radius, radius / 10.0f));
    });
    if (!surroundings) {
        return fail(surroundings.error());
    }
    Json modes = Json::object();
    if (arguments.has("--compare")) {
        const Property& mode = *schemaOf<ViewSettings>().find("cutout.mode");
        picture = modeComparison(picture, springArmPose(placed.rig, opened.stage), [&](const View& each) {
            const float fraction =
                snapshots.playerVisible({.main = each, .instances = picture.instances}).value_or(0.0f);
            const bool isSpringArm = modes.size() == allCutoutModes.size();
            modes[isSpringArm ? "spring-arm" : mode.format(Field<CutoutMode>::read(each.cutout->settings.mode))] =
                jsonNumber(fraction);
            return fraction;
        });
    }
    const std::string output = arguments.one("-o");
    return snapshots.take(picture)
        .and_then([&](const QImage& image) { return writePng(image, pathFromUtf8(output)); })
        .map([&] {
            if (arguments.has("--json")) {
                fmt::print("{}", formatJson({{"player_visible", jsonNumber(*visible)},
                                             {"width", size.width()},
                                             {"height", size.height()},
                                             {"eye", jsonVector(view.pose.eye)},
                                             {"modes", modes},
                                             {"yaw", jsonNumber(view.pose.yaw)},
                                             {"pitch", jsonNumber(view.pose.pitch)},
                                             {"fov", jsonNumber(view.pose.fov)},
                                             {"surroundings_visible", jsonNumber(*surroundings)}}));
            } else {
                fmt::print(
                    "Wrote {}. {}% of the player above the knee shows. So does {}% of what they can see within {} m.\n",
                    output, formatRounded(*visible * 100.0f, 1), formatRounded(*surroundings * 100.0f, 1),
                    formatNumber(radius));
            }
        });
}

Result<void> renderPicture(const Arguments& arguments) {
    const auto size = checkOutput(arguments, "-o", ".png").and_then([&] {
        return parseSize(arguments.has("--size") ? arguments.one("--size") : "1280x720");
    });
    const auto placed = size.and_then([&](QSize) { return openWithPlayer(arguments); });
    if (!placed) {
        return fail(placed.error());
    }
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0"); // The size is in pixels, whatever the desktop's scale.
    qunsetenv("QT_SCALE_FACTOR");
    return withApplication<QGuiApplication>([&] { return renderPlayerView(*placed, *size, arguments); });
}

} // namespace

Command renderCommand() {
    return {"render",
            "Save the game view as a picture, and measure how much of the player and their surroundings shows",
            "sightline render yard.sightline --player 0,0,4 --yaw 90 -o view.png --json",
            playerParameters(
                {{"--size", "In pixels; 1280x720 by default", ParameterKind::Optional, "WxH"},
                 {"--compare", "Show the five cutout modes and a spring arm side by side, each with its visibility",
                  ParameterKind::Flag},
                 {"-o", "The picture to write", ParameterKind::Required, "PNG"}}),
            renderPicture};
}

} // namespace sightline
