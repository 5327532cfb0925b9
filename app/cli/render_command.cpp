#include "cli/inputs.h"
#include "cli/log_options.h"
#include "cli/outputs.h"
#include "cli/take_input.h"
#include "project/properties/game_properties.h"
#include "simulation/cutout/visibility.h"
#include "simulation/explain/explain_arm.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/picture/game_picture.h"
#include "viewport/surface/graphics.h"
#include "viewport/surface/png_file.h"
#include "viewport/surface/snapshot.h"
#include "viewport/video/take_video.h"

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

Result<void> renderPlayerView(const PlacedPlayer& placed, QSize size, Quality quality, const Arguments& arguments) {
    const OpenedStage& opened = placed.opened;
    const CameraView& view = placed.rig.camera.view;
    Warnings warnings;
    Snapshots snapshots(size);
    snapshots.setStage(opened.stage, prepareMeshes(opened.stage.level, warnings));
    printWarnings(warnings);

    Picture picture = standInPicture(opened.stage, placed.rig);
    picture.quality = quality;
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

Result<Quality> parseQuality(const Arguments& arguments) {
    const std::string name = arguments.has("--quality") ? arguments.one("--quality") : "medium";
    for (const auto& [known, quality] :
         {std::pair("low", Quality::Low), {"medium", Quality::Medium}, {"high", Quality::High}}) {
        if (name == known) {
            return quality;
        }
    }
    return fail("", "--quality", fmt::format("\"{}\" is not valid. Write low, medium or high.", name));
}

/// A picture needs a place for the player, and a take has its own.
Result<void> checkRenderOptions(const Arguments& arguments) {
    if (arguments.has("--take")) {
        for (const char* option : {"--player", "--yaw", "--pitch", "--run", "--compare"}) {
            if (arguments.has(option)) {
                return fail("", option, "this option is for a single picture, and cannot be used with --take.");
            }
        }
        return videoFormatOf(pathFromUtf8(arguments.one("-o"))).and_then([](VideoFormat format) {
            return format == VideoFormat::Pictures ? Result<void>() : findFfmpeg().map([](const QString&) {});
        });
    }
    for (const std::string& option :
         {std::string("--fps"), std::string("--beside"), givenLogOption(arguments).value_or("--fps")}) {
        if (arguments.has(option)) {
            return fail("", option, "this option needs --take.");
        }
    }
    for (const char* option : {"--player", "--yaw"}) {
        if (!arguments.has(option)) {
            return fail("", "", fmt::format("{} is required, unless --take gives a take to render.", option));
        }
    }
    return checkOutput(arguments, "-o", ".png");
}

/// Returns the take's run, after that of the `--beside` project if there is one.
Result<std::vector<Run>> runsToRender(const Arguments& arguments) {
    const auto run = openStage(arguments).and_then(
        [&](const OpenedStage& opened) { return runTake(arguments.one("--take"), arguments, opened); });
    if (!run || !arguments.has("--beside")) {
        return run.map([](const Run& only) { return std::vector{only}; });
    }
    return openStage({{{"FILE", arguments.all("--beside")}, {"--set", {}}}}).map([&](const OpenedStage& a) {
        return std::vector{*simulate(std::make_shared<const Scenario>(Scenario{a.project, a.stage}), run->take), *run};
    });
}

Result<void> writeVideo(const VideoSettings& settings, const std::vector<Run>& runs, const Arguments& arguments) {
    Warnings warnings;
    PreparedMeshes meshes;
    for (const Run& run : runs) {
        meshes.merge(prepareMeshes(run.scenario->stage.level, warnings));
    }
    auto video = TakeVideo::open(settings, runs, meshes);
    if (!video) {
        return fail(video.error());
    }
    while (!video->isDone()) {
        if (auto written = video->writeNextFrame(warnings); !written) {
            return written;
        }
        if (video->framesWritten() % 300 == 0) {
            fmt::print(stderr, "{} of {} frames\n", video->framesWritten(), video->frames());
        }
    }
    printWarnings(warnings);
    if (arguments.has("--json")) {
        fmt::print("{}", formatJson({{"frames", video->frames()},
                                     {"fps", settings.framesPerSecond},
                                     {"width", settings.size.width() * static_cast<int>(runs.size())},
                                     {"height", settings.size.height()}}));
    } else {
        fmt::print("Wrote {} frames to {}.\n", video->frames(), arguments.one("-o"));
    }
    return {};
}

Result<void> renderTake(QSize size, Quality quality, const Arguments& arguments) {
    const auto rate = parseArgument(arguments, {.key = "--fps", .range = {"", 1.0f, 240.0f}});
    return rate.and_then([&](const PropertyValue&) { return runsToRender(arguments); })
        .and_then([&](const std::vector<Run>& runs) {
            const VideoSettings settings{.file = pathFromUtf8(arguments.one("-o")),
                                         .size = size,
                                         .framesPerSecond =
                                             rate->automatic ? 30.0 : std::round(rate->number * 1000.0) / 1000.0,
                                         .quality = quality,
                                         .toTick = runs.back().ticks()};
            return withApplication<QGuiApplication>([&] { return writeVideo(settings, runs, arguments); });
        });
}

Result<void> render(const Arguments& arguments) {
    const auto size = checkRenderOptions(arguments).and_then(
        [&] { return parseSize(arguments.has("--size") ? arguments.one("--size") : "1280x720"); });
    const auto quality = size.and_then([&](QSize) { return parseQuality(arguments); });
    if (!quality) {
        return fail(quality.error());
    }
    qputenv("QT_ENABLE_HIGHDPI_SCALING", "0"); // The size is in pixels, whatever the desktop's scale.
    qunsetenv("QT_SCALE_FACTOR");
    if (arguments.has("--take")) {
        return renderTake(*size, *quality, arguments);
    }
    return openWithPlayer(arguments).and_then([&](const PlacedPlayer& placed) {
        return withApplication<QGuiApplication>([&] { return renderPlayerView(placed, *size, *quality, arguments); });
    });
}

} // namespace

Command renderCommand() {
    std::vector<Parameter> parameters = playerParameters(withLogParameters(
        {{"--size", "In pixels, of each view; 1280x720 by default", ParameterKind::Optional, "WxH"},
         {"--quality", "low, medium or high; medium by default", ParameterKind::Optional, "QUALITY"},
         {"--compare", "Show the five cutout modes and a spring arm side by side, each with its visibility",
          ParameterKind::Flag},
         {"-o", "The picture to write. For a take: an .mp4, .webm or .gif, or a name such as frame-%04d.png",
          ParameterKind::Required, "OUT"},
         {"--take", "Render a take, in place of --player and --yaw: a file, or the name of one of the project's takes",
          ParameterKind::Optional, "TAKE"},
         {"--fps", "Frames a second; 30 by default", ParameterKind::Optional, "N"},
         {"--beside", "Show the take in this project too, on the left as A. --set changes only B",
          ParameterKind::Optional, "PROJECT"}}));
    for (Parameter& parameter : parameters) {
        if (parameter.name == "--player" || parameter.name == "--yaw") {
            parameter.kind = ParameterKind::Optional;
        }
    }
    return {
        "render", "Save the game view as a picture and measure how much of the player shows, or save a take as a video",
        "sightline render yard.sightline --player 0,0,4 --yaw 90 -o view.png --json", std::move(parameters), render};
}

} // namespace sightline
